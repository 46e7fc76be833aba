"""How much a row looks like the header of the rows below it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from cardsmith.ingest.apply.choice_cells import truth
from cardsmith.ingest.cells import Row
from cardsmith.ingest.choose.profile import is_number, size_of
from cardsmith.ingest.groups.names import KnownNames
from cardsmith.ingest.headers import ANSWERS, CHOICES, PLAIN, read_header, read_headers
from cardsmith.ingest.names import asks, fold, is_picture_name, words
from cardsmith.ingest.table import filled, is_all, texts_in, texts_of
from cardsmith.ingest.weights import Traits


def word_traits(row: Row, mapped: Collection[str] = ()) -> Traits:
    """What a row's own words say. `mapped` holds the headers that --map names."""
    texts = texts_of(row)
    queries = {c: read_header(text, False) for c, text in texts.items() if asks(text)}
    # 'What is your question?' beside 'What is the answer?', or else 'True or false?'
    prompts = (
        read_header(x, False).field for x in texts.values() if x.count(" ") > 1 > x.count(":")
    )
    form = any(header.field == "answer" for header in queries.values()) and "question" in prompts
    asking = {c for c, header in queries.items() if header.subject or header.field != "answer"}
    headers = read_headers({c: text for c, text in texts.items() if form or c not in asking})
    spelt = [h for c, h in headers.items() if sum(map(str.isalpha, texts[c])) > 1]

    def strongest(*fields: str) -> float:
        return max((h.strength for h in headers.values() if h.field in fields), default=0)

    answers = [h for h in spelt if h.field == "answer" and len(h.label) < 2]
    partnered = [h for h in answers if h.subject in texts.values()]  # 'Art', 'Art answer'
    pairs = sum(h.strength == PLAIN or h in partnered for h in answers)
    by_turns = all(headers.get(c) in answers for c in [*texts][1::2])  # 'Who am I?', 'Answer', ...
    paired = (by_turns or not asking) and (pairs > 1 if len(texts) > 3 else bool(partnered))
    named = max(min(strongest("question"), strongest(*ANSWERS, *CHOICES)), paired, form)
    stems = Counter(header.stem for header in headers.values() if header.label)
    titles = named == PLAIN and len(spelt) > 1  # a template's hints may be long, and may ask
    return {
        "question and answer": named,
        "question or answer": any(
            h.field in ("question", "answer", "right") or (h.field == "wrong" and h.label)
            for h in spelt
            if h.strength == PLAIN
        ),
        "known words": sum(header.strength for header in spelt) / len(texts),
        "series": max(stems.values(), default=0) > 2
        or sum(h.field in CHOICES and bool(h.label) and h.strength == PLAIN for h in spelt) > 1,
        "mapped": any(fold(text) in mapped for text in texts.values()),
        "asks": not titles and bool(asking),
        "wordy": not titles and any(size_of(t) > 30 or t.count(" ") > 3 for t in texts.values()),
    }


def contrast_traits(row: Row, below: Sequence[Row], known: KnownNames, top: bool) -> Traits:
    """How a row differs from those below it, whatever its language. `top` is the first row."""
    cells = filled(row)
    columns = {c: texts for c in list(cells)[:50] if (texts := texts_in(below, c))}
    if not columns:
        return {}

    def mostly(column: int, test: Callable[[str], bool], share: float = 0.7) -> bool:
        return sum(map(test, columns[column])) > share * len(columns[column])

    def is_brief(text: str) -> bool:
        return len(text) == 1 or is_number(text) or not any(map(str.isalpha, text))

    def is_long(text: str) -> bool:
        return asks(text) or text.count(" ") > 3 or (size_of(text) > 30 > len(text))

    def is_bold(row: Row) -> bool:
        return all(is_all(cell, "bold") for cell in filled(row).values())

    asking = [c for c in columns if mostly(c, asks)] or [c for c in columns if mostly(c, is_long)]
    first = [c for c in asking[:1] if mostly(c, asks, 0.3) or c == min(columns)]
    otherness = min(sum(_otherness(cells[c].text, columns[c]) for c in columns) / len(cells), 1)
    form = all(cell.text.endswith(":") for cell in cells.values())  # 'Name:', 'Date:'
    queries = [c for c, cell in cells.items() if asks(cell.text)]
    return {
        "asks of a column": bool(queries)
        and all(cells[c].text.count(" ") < 3 and c in columns and c > min(cells) for c in queries)
        and not any(mostly(c, asks, 0) for c in queries),
        "an entry": len(cells) == len(columns) == 2
        and not (asking or otherness)
        and _is_translation(row),
        "bold": is_bold(row) and not is_bold(below[0]),
        "short over long": any(
            cells[c].text.count(" ") < 2
            and size_of(cells[c].text) < 25
            and "?" not in cells[c].text
            for c in first
        ),
        "words over figures": min(
            sum(mostly(c, is_brief) and not is_brief(cells[c].text) for c in columns), 2
        )
        * (len(below) > 1),
        "word over flags": any(
            truth(cells[c].text) is None and None not in map(truth, texts) and len(texts) > 1
            for c, texts in columns.items()
        ),
        "titles": _titles(row) > 0.6 and ((otherness > 0 and not form) or not _titles(below[0])),
        "written otherwise": top
        and len(below) > 4
        and all(cell.text.count(" ") < 2 for cell in cells.values())
        and otherness,
        "word over a count": any(
            texts[:4] == [*"1234"] and not is_number(cells[c].text) for c, texts in columns.items()
        ),
        "word over pictures": any(
            mostly(c, is_picture_name) and "." not in cells[c].text and len(columns[c]) > 1
            for c in columns
        )
        and all(size_of(cell.text) < 25 for cell in cells.values()),
        "figures": any(
            is_number(cells[c].text) and cells[c].text not in ("0", "1", "2", "3", "4")
            for c in cells
        ),
        "as below": any(
            (len(texts) > 1 and cells[c].text in texts)
            or (
                known.knows(cells[c])
                and known.knows_most(r.cells[c] for r in below if c in r.cells)
            )
            for c, texts in columns.items()
        ),
    }


def _is_translation(row: Row) -> bool:
    """Two headers do not say the same, and have capitals alike unless they name languages."""
    one, *_, other = texts_of(row).values()
    left, right = read_header(one, False), read_header(other, False)
    cased = one[:1].isupper() and other[:1].islower() and fold(one) not in words("languages")
    return (bool(left.field) and left[:3] == right[:3]) or (cased and len(row.cells) == 2)


def _titles(row: Row) -> float:
    """The share of a row's cells that name what a list of words may hold."""

    def is_title(text: str) -> bool:  # 'Capital', or 'English translation'
        parts = fold(text).split()
        rest = [part for part in parts if part not in words("titles", "languages")]
        named = all(len(part) > 3 and read_header(part, False).field for part in rest[:2])
        return len(rest) < len(parts) < 3 and named

    texts = texts_of(row).values()
    return sum(len(text) < 40 and is_title(text) for text in texts) / len(texts)


def _otherness(text: str, below: Sequence[str]) -> int:
    """1 for a word that breaks its column's habit of capitals, and 2 for another script."""
    if len(text) < 3 or not all(x[0].isalpha() for x in (text, *below)):
        return 0
    latin = {x[0] < "\u0250" for x in below}
    if latin == {text[0] >= "\u0250"}:
        return 2
    own, *looks = ((x[0].isupper(), x.isupper(), "_" in x) for x in (text, *below))
    return len({*looks}) == 1 and own != looks[0]
