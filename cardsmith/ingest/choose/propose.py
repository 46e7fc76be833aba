"""The readings that are worth scoring for a table: one small proposer for each kind of answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile

from cardsmith.ingest.apply.choice_cells import MOST_CHOICES, inside, trailing
from cardsmith.ingest.apply.gather import KEY_INSIDE, gather, headed_so
from cardsmith.ingest.apply.keys import KEY_STYLES, is_mark, named_by
from cardsmith.ingest.cells import Cell, Row
from cardsmith.ingest.choose.explanations import borne_out
from cardsmith.ingest.choose.profile import Profile, only_lists
from cardsmith.ingest.choose.score import evidence, unlike
from cardsmith.ingest.headers import ANSWERS, MAPPED
from cardsmith.ingest.names import fold
from cardsmith.ingest.table import EMPTY, Table, texts_in
from cardsmith.ingest.weights import LIMITS
from cardsmith.model.reading import Reading

Columns = tuple[int, ...]
_MOST_QUESTIONS, _MOST_ANSWERS, _MOST_UNNAMED, _LONGEST_RUN = 3, 8, 14, 8
_LETTER = re.compile(r"^(?:\w+: )?\(?([A-H])(?:[).] | \()| \(([A-H])\)$")
_MOST_FIGURES = 10  # columns: with more, and no worded questions, a table is a grid of results


def propose(table: Table, profiles: Mapping[int, Profile], kin: Sequence[Row]) -> Iterator[Reading]:
    ranked = sorted((-evidence(p, "question"), column) for column, p in profiles.items())
    for score, question in ranked[:_MOST_QUESTIONS]:
        if score - ranked[0][0] < LIMITS["hopeless"]:
            yield from _Proposer(table, profiles, question, kin).readings()


class _Proposer:
    """Proposes the readings that have their questions in one column."""

    def __init__(
        self, table: Table, profiles: Mapping[int, Profile], question: int, kin: Sequence[Row]
    ) -> None:
        self.table, self.question, self.kin = table, question, kin
        self.others = {column: p for column, p in profiles.items() if column != question}
        self.asks = profiles[question].traits.get("asks", 0) > 0.5
        self.worded = self.asks or profiles[question].size > 8
        self.answers, self.runs = self._best("answer"), profiles[question].choices_in_rows()
        self.series = self._series()

    def readings(self) -> Iterator[Reading]:
        for answer in self.answers:
            yield self._reading({"answer": (answer,)})
        yield from self._answer_and_wrong_ones()
        for where, columns in self._places_of_choices():
            yield from self._marked(where, columns)
            yield from self._keyed(where, columns)

    def _reading(
        self, roles: Mapping[str, Columns], where: str = "", key: str = "apart"
    ) -> Reading:
        by_column = {column: role for role, columns in roles.items() for column in columns}
        return Reading(self.table.region, by_column | {self.question: "question"}, where, key)

    def _best(self, role: str) -> list[int]:
        scores = {
            c: evidence(p, role, c, self.question)
            for c, p in self.others.items()
            if p.size or p.header.field
        }
        ranked = sorted(scores, key=lambda c: (-scores[c], -self.others[c].traits["mark"]))
        reach = max(scores.values(), default=0) - 2 * LIMITS["hopeless"]
        return [column for column in ranked[:_MOST_ANSWERS] if scores[column] > reach]

    def _headed(self, *fields: str) -> Columns:
        """The columns under these headers. One header may stand over the next columns too."""
        found: list[int] = []
        for column, profile in self.others.items():
            if profile.header.field in fields:
                after = range(column + 1, column + (0 if profile.header.label else MOST_CHOICES))
                untitled = takewhile(self._is_untitled, after)
                found += [column, *(() if profile.header.strength == MAPPED else untitled)]
        return tuple(sorted(set(found)))

    def _is_untitled(self, column: int) -> bool:
        """A column that few rows reach is rather what a stray comma left."""
        used = column in self.others and self.others[column].traits["empty"] < 0.8
        return used and column not in self.table.titles

    def _series(self) -> list[Columns]:
        """The columns whose headers differ only by a letter or a number."""
        series, seen = defaultdict(list), Counter[object]()
        for column, profile in self.others.items():
            if (header := profile.header).label:
                seen[header.stem, header.label] += 1
                series[header.stem, seen[header.stem, header.label]].append(column)
        return [*map(tuple, series.values())]

    def _sets(self) -> list[Columns]:
        """Columns that may be one question's choices: by their headers, or else as neighbours."""
        named = self._headed("choices")
        labels = [label for column in named if (label := self.others[column].header.label)]
        one = len(labels) < len({*labels}) + 2  # 'Option 1' and 'Opt 1' are of two series
        sets = [named if one else (), *self.series]
        mapped = any(self.others[c].header[:2] == ("answer", MAPPED) for c in self.answers)
        figures = sum(p.traits.get("number", 0) > 0.5 for p in self.others.values())
        if len(named) < 2 and not mapped and (self.worded or figures < _MOST_FIGURES):
            free = [
                column
                for column, p in self.others.items()
                if not (p.header.field or p.traits["series"] or p.traits.get("counter"))
            ][:_MOST_UNNAMED]
            sets += [
                tuple(run)
                for start in range(len(free))
                for end in range(start + 2, min(start + _LONGEST_RUN, len(free)) + 1)
                if (run := free[start:end])[-1] - run[0] == len(run) - 1
            ]
            flags = [column for column in free if self._is_flag(column)]
            woven_in = all(b == a + 2 for a, b in pairwise(flags))
            if flags[2:] and woven_in and flags[0] <= self.question + 2:  # one for every choice
                beside = (tuple(column + side for column in flags) for side in (-1, 1))
                return [columns for columns in beside if {*columns} <= {*free}]
            # Each choice may have a flag or a remark beside it.
            differ = {
                a for a, b in pairwise(free) if unlike(self.others[a], [self.others[b]]) > 0.5
            }
            woven = [run for run in sets if len(run) > 3 and differ.issuperset(run[:-1:2])]
            sets += [run[start::2] for run in woven for start in (0, 1)]
        return [columns for columns in dict.fromkeys(sets) if 1 < len(columns) <= MOST_CHOICES]

    def _lists(self) -> list[int]:
        held = {
            column: p.traits
            for column, p in self.others.items()
            if p.size and not p.traits["series"]
        }
        return [c for c, own in held.items() if own["list"] > 0.3 or own["wrapped"]][:4]

    def _answer_and_wrong_ones(self) -> Iterator[Reading]:
        """The right answer has a column of its own, or is always the same one of the choices."""
        for answer in self.answers:
            sets = [self._headed("wrong"), self._headed("choices")]
            run = self._headed("right", "correct")  # one header may stand over the first of several
            sets += [run] if run[2:] and all(map(self._is_untitled, run[1:])) else []
            sets += [
                columns
                for columns in self._sets()
                if answer in columns or self.others[columns[0]].traits["series"]
            ]
            for columns in dict.fromkeys(sets):
                wrong = tuple(column for column in columns if column != answer)
                unfilled = answer in columns and not any(self.others[c].size for c in wrong)
                if 0 < len(wrong) <= MOST_CHOICES and not unfilled:
                    own = self.others[wrong[0]]
                    alone = len(wrong) == 1 and own.header.field and not own.header.label
                    where = "cell" if alone and own.traits.get("list", 0) > 0.3 else "columns"
                    roles = {"answer": (answer,), "wrong": wrong}
                    yield self._reading(roles, where)
                    if alone and wrong[0] in self.runs:
                        yield self._reading(roles, "rows")

    def _places_of_choices(self) -> Iterator[tuple[str, Columns]]:
        sets = [*self._sets(), self._headed("answer")]
        yield from (("columns", columns) for columns in sets if 1 < len(columns) <= MOST_CHOICES)
        named = self._headed("choices")
        cells = dict.fromkeys([*self._lists(), *named[: len(named) == 1]])
        yield from (("cell", (column,)) for column in cells)
        asked = [] if named else [*map(Cell, texts_in(self.table.sample[:40], self.question))]
        if 3 * sum(bool(inside(cell)[1]) for cell in asked) >= len(asked) > 0:
            yield "question", ()
        elif asked[1:] and sum(not trailing(x, True)[1] for x in asked[:10]) < len(asked[:10]) / 4:
            yield "after", ()
        yield from (("rows", (column,)) for column in self.answers if column in self.runs)

    def _marked(self, where: str, columns: Columns) -> Iterator[Reading]:
        """The right choice bears a mark, has a flag beside it, or has a fixed place in its list."""
        yield self._reading({"choices": columns}, where, "mark")
        if all(map(KEY_INSIDE.search, texts_in(self.table.sample[:3], self.question))):
            yield self._reading({"choices": columns}, where, "inside")
        flags = [c for c in self.others if self._is_flag(c) and c not in columns]
        if where == "rows":
            for flag in flags[:4]:
                yield self._reading({"choices": columns, "flag": (flag,)}, where, "mark")
        elif where == "columns":
            for beside in self._beside(columns):
                held = [c for c in beside if c in self.others and self.others[c].size]
                fixed = all(self.others[c].traits["constant"] for c in held)
                if (
                    fixed
                    and self._is_flag(columns[0])
                    and not self.others[columns[0]].traits["constant"]
                ):
                    continue  # the choices True and False are no flags for their own flags
                if len(held) > 1 and all(map(self._is_flag, held)):
                    yield self._reading({"choices": columns, "flag": beside}, where, "mark")
                elif len(held) > 1 and all(map(self._is_id, beside[:2])):
                    for key in self._best("key")[:3]:
                        roles = {"choices": columns, "flag": beside, "answer": (key,)}
                        if key not in (*columns, *beside):
                            yield self._reading(roles, where, "id")
        for place in self._fixed_places(where, columns):
            yield self._reading({"choices": columns}, where, place)

    def _fixed_places(self, where: str, columns: Columns) -> Sequence[str]:
        """Unmarked choices may have the right one first or last. Answers may all be right."""
        field = self.table.header(columns[0]).field if columns else "question"
        if where == "columns":
            return ["all"] * (field in ANSWERS)
        if field == "choices":
            return "first", "last"
        if where == "rows":
            # A question with two answers is a conflict, and one that is typed again a repeat.
            cells = (self.question, *columns)
            rows = {
                tuple(row.cells.get(c, EMPTY).text for c in cells): row for row in self.table.sample
            }
            asked = texts_in([*rows.values()], self.question)
            listed = len({*asked}) > 2 and not len({*asked}) < len(asked) < 2.5 * len({*asked})
        elif columns and self.others[columns[0]].traits.get("wrapped"):
            return ["all"]
        else:
            listed = not columns or only_lists(self.table, self.question, columns[0])
        answers = field in ANSWERS or (self.asks and not field)
        return ("first", "last", "all") if listed and answers else ()

    def _beside(self, columns: Columns) -> Iterator[Columns]:
        """Each further series with a column for every choice, or for those that its labels name."""
        labels = [self.table.header(column).label for column in columns]
        steps = [
            c - columns[0] for c, p in self.others.items() if p.header.label == labels[0] != ""
        ]
        gapped = [x for x in self.series if {self.others[c].header.label for c in x} < {*labels}]
        for step in dict.fromkeys([1, -1, len(columns), *steps]):
            beside = tuple(column + step for column in columns)
            beside = next((each for each in gapped if each[1:] and {*each} < {*beside}), beside)
            if {*beside}.isdisjoint(columns):
                yield beside

    def _is_flag(self, column: int) -> bool:
        traits = self.others[column].traits
        return bool(traits.get("flag") or traits.get("points"))

    def _is_id(self, column: int) -> bool:
        own, title = self.others.get(column), fold(self.table.titles.get(column, ""))
        return bool(own and (own.header.field == "label" or "value" in title.split()))

    def _keyed(self, where: str, columns: Columns) -> Iterator[Reading]:
        """Another column names the right choice, in the style that explains most of it."""
        for key in self._best("key"):
            profile = self.others[key]
            if key in columns or not (profile.size or profile.header.field in ANSWERS):
                continue
            roles = {"choices": columns, "answer": self._with_fellows(key, columns)}
            flags = (c for c in roles["answer"] if self.others[c].traits.get("flag"))
            if any(self._is_for_each(flag, where, columns) for flag in flags):
                continue  # it is no key, though the choices be True and False
            given = texts_in(self.table.sample[:6], key) * (profile.traits["mark"] < 0.9)
            if not all(map(is_mark, given)) and all(
                headed_so(self.table, x, columns) for x in given
            ):
                yield self._reading(roles, where, "id")
            for style in self._styles(self._reading(roles, where, "text"), profile):
                yield self._reading(roles, where, style)

    def _is_for_each(self, flag: int, where: str, choices: Columns) -> bool:
        """Whether every choice has a flag like this one, in its own row or its own column."""
        if where == "rows":
            return bool(self.others[flag].traits["constant"])
        return any(flag in each and len(each) >= len(choices) > 1 for each in self.series)

    def _with_fellows(self, key: int, choices: Columns) -> Columns:
        """A key's column, and those of further keys, or of the answers that have no choices."""
        own, others = self.others[key], {c: p for c, p in self.others.items() if c not in choices}
        if own.traits["series"] and own.header.field in ANSWERS:
            return tuple(c for c in self._headed(own.header.field) if c in others)

        def is_spilt(column: int) -> bool:  # 'A,C' with no quotation marks
            traits = others[column].traits if column in others else {"mark": 0}
            spare = own.traits["mark"] > 0.9 and column not in self.table.titles
            return spare and traits["mark"] == 1 and traits["empty"] > 0.3

        def takes_turns(column: int) -> bool:
            named = {own.header.field, others[column].header.field} <= {*ANSWERS}
            both = (len(texts_in([row], key) + texts_in([row], column)) > 1 for row in rows)
            return named and bool(own.size and others[column].size) and not any(both)

        rows, spilt = self.table.rows, takewhile(is_spilt, range(key + 1, key + MOST_CHOICES))
        return key, *spilt, *filter(takes_turns, others.keys() - {key})

    def _styles(self, reading: Reading, key: Profile) -> Sequence[str]:
        mapped = (
            key.header.field if key.header.strength == MAPPED or key.header.field == "key0" else ""
        )
        styles = {"key": ["letter", "alphabet", "from 1"], "key0": ["letter", "from 0"]}.get(
            mapped, [*KEY_STYLES]
        )
        sample, whole = self.table.sample, [*self.table.rows, *self.kin]
        column = reading.column("answer")
        if not key.traits.get("mark") and not key.header.field:  # as in 'B) Iron' or 'Iron (B)'
            letters = [_LETTER.search(text) for text in texts_in(sample[:12], column)]
            worded = all(letters) and len({x[x.lastindex or 0] for x in letters if x}) > 1
            styles = ["text", "letter", *["worded"] * worded]
        # A few rows rule most columns out, and only the whole column and its kin can break a tie.
        start = next((n for n, row in enumerate(sample) if texts_in([row], column)), 0)
        for rows in (sample[start:][:12], sample, whole):
            items = gather(self.table, reading, rows)
            keyed = [item for item in items if item.key.text and item.choices]
            fits = {s: sum(bool(named_by(i.key.text, i.choices, s)) for i in keyed) for s in styles}
            most = max(fits.values())
            if most <= len(keyed) / 4 and key.header.field not in ANSWERS:
                return []
            if len(rows) >= len(sample) or most > 5:
                spare = 0 if len(rows) >= len(sample) else 2
                styles = [style for style in styles if fits[style] >= most - spare]
                if len(styles) == 1 or not most or (mapped and "text" in styles and not spare):
                    return styles[:1]
        # With no 0 among them, people count from 1; but a program may well count from 0.
        # Where the explanations suggest that, both styles stay, and the editor is asked.
        title = fold(self.table.titles.get(column, ""))
        coded = self.table.sheet.unit == "record" or title.endswith(("index", "idx"))
        zero = any(item.key.text == "0" for item in items)
        if {"from 0", "from 1"} <= set(styles) and not (coded or zero):
            others = self.others.keys() - reading.roles.keys()
            if not key.traits["constant"] and borne_out(items, "from 0", others) > 0.5:
                return styles
            zero = any(self.table.header(c).label == "0" for c in reading.columns("choices"))
            styles.remove("from 1" if zero else "from 0")
        return styles
