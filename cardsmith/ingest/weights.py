"""Every weight and threshold by which the importer decides.

A candidate is described by traits, each from 0 to 1, and its score is their weighted sum. A trait
that a table below does not list counts for nothing there.
"""

from collections.abc import Mapping

Traits = Mapping[str, float]


def weigh(traits: Traits, weights: Traits) -> float:
    return sum(weight * traits.get(name, 0) for name, weight in weights.items())


# A reading wins without a question when it leads every one that differs by this much.
CLEAR_LEAD = 2
# A sheet beside better ones is read only if its reading scores this much.
SURE = 10
# If it is also unclear, it needs this share of the best one's score to be asked about.
DOUBTFUL = 0.6
# A sheet is a working copy when this share of its questions stands on other sheets.
COPIED = 0.7
# An escape is undone when at least this many rows have it, and fewer are about it.
ESCAPED_ROWS = 2

# A column in a role. The traits are those of `choose.profile`; "headed otherwise" is a header
# that names a field which the role does not list. "after" and "next" place it by the question.
ROLES: Mapping[str, Traits] = {
    "question": {
        **{"column": 1, "headed question": 8, "headed otherwise": -4, "letter header": -2},
        **{"asks": 6, "long": 2, "repeats": -4, "empty": -6, "known": -6, "code": -6},
        **{"number": -8, "counter": -8, "mark": -4, "flag": -4},
    },
    "answer": {
        **{"column": 1, "headed answer": 8, "headed right": 9, "headed correct": 6},
        **{"headed key": 5, "headed key0": 5, "headed choices": -1, "headed otherwise": -8},
        **{
            "letter header": -3,
            "after": 4,
            "next": 2.5,
            "empty": -5,
            "counter": -8,
            "flag": -1,
            "rolls": -2,
        },
        **{"asks": -3, "long": -1.5, "repeats": -3, "known": -3, "level": -4, "code": -3},
    },
    "key": {
        **{"headed answer": 8, "headed right": 9, "headed correct": 8, "headed key": 9},
        **{"headed key0": 9, "headed choices": -2, "headed count": -8, "headed otherwise": -14},
        **{"after": 4, "next": 0.5, "counter": -7, "empty": -3},
    },
    "choices": {
        **{"headed choices": 5, "headed answer": 2, "headed wrong": -2, "headed otherwise": -9},
        **{"series": 2, "asks": -3, "code": -3, "flag": -2, "repeats": -2},
    },
    "wrong": {
        **{"headed wrong": 6, "headed choices": 5, "headed answer": -1, "headed otherwise": -9},
        **{"series": 2, "asks": -3, "code": -3, "empty": -3},
    },
}

# How a reading's columns fit together. `choose.score` says what each trait is.
FIT: Traits = {
    **{
        "choice": 0.7,
        "left out": -2.5,
        "unlike": -2.5,
        "never right": -1.5,
        "two unnamed": -5,
        "inside": 5,
    },
    **{
        "pointing": -6.5,
        "fits": 14.5,
        "letter": 2,
        "marked": 8,
        "confirmed": 3,
        "like a level": -7,
    },
    **{"first": 5, "last": 4.5, "among the wrong": -10, "key beside the wrong": -12},
    **{"answer unused": -5, "choices unused": -5, "few rows": -1.5, "named sheet": 3},
    **{"rearranged": -1, "remembered": 8, "picked": 1000},
}

# A column that no header names, in a table whose header says little. It needs over 0.
UNNAMED: Mapping[str, Traits] = {
    "difficulty": {"column": -5, "level": 9},
    "roll": {"column": -1, "rolls": 8},
    "number": {"column": -4, "number": 6, "after": -9},
    "category": {
        **{"column": 1, "after": -3, "known": 8, "repeats": 4, "long": -4},
        **{"number": -12, "code": -6, "flag": -9, "mark": -9},
    },
    "note": {"column": -2, "after": 1, "longer than the answer": 2},
}

# A row as the header of the rows below it. The traits are in `choose.header_row`.
HEADER: Traits = {
    **{"question and answer": 8, "question or answer": 3, "known words": 4, "series": 3},
    **{"mapped": 20, "bold": 4, "short over long": 3, "words over figures": 2},
    **{"asks": -7, "wordy": -3, "figures": -4, "as below": -4},
}
IS_HEADER, SURE_HEADER = 2.5, 5

# A lone text among the questions as a heading, and not a question that lacks its answer.
HEADING: Traits = {
    **{"merged": 20, "above a header": 10, "known": 10, "round": 10, "stands out": 6},
    **{"like the first": 4, "emphasised": 3.5, "regular": 4, "gap above": 3.5, "opens": 1.5},
    **{"one word": 3.5, "two words": 2, "no name": -12, "not alone": -2.5, "word list": -6},
}
IS_HEADING, SURE_HEADING = 5.5, 7.25

# Where a table's bands or categories stand. The best source that scores over 0 is taken.
GROUP_SOURCE: Traits = {
    **{"mapped": 400, "quiz column": 200, "band column": 100, "bands": 50},
    **{"known column": 30, "known sheets": 24, "known": 14, "fills a game": 12},
    **{"category": 20, "roll": 3.4, "band": 3.3, "colour": 3.2, "round": 3.1},
    **{"header": 6, "heading": 5, "one of several sheets": 4, "place": 2, "rows": 2, "leads": 1},
}
