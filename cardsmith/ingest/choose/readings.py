"""Settling on one reading for each table of the files, or asking."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardsmith.ingest.apply.choice_cells import label_place
from cardsmith.ingest.apply.gather import gather
from cardsmith.ingest.apply.keys import KEY_STYLES, named_by
from cardsmith.ingest.cells import Book, Row
from cardsmith.ingest.choose.ask import which_reading
from cardsmith.ingest.choose.mapping import ColumnMap
from cardsmith.ingest.choose.rank import Hints, Ranking, rank
from cardsmith.ingest.choose.sheets import check_sheet_names, tables_to_read
from cardsmith.ingest.escapes import unescaped
from cardsmith.ingest.headers import MAPPED
from cardsmith.ingest.log import Log, map_fix
from cardsmith.ingest.names import asks, is_name
from cardsmith.ingest.table import Table, texts_of
from cardsmith.model.findings import Finding
from cardsmith.model.fixes import ChangeSettings
from cardsmith.model.places import column_letter
from cardsmith.model.reading import Reading
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import quoted


def choose_readings(books: Sequence[Book], hints: Hints, log: Log) -> list[tuple[Table, Reading]]:
    """Each table that has a clear reading, with that reading."""
    check_sheet_names(books, hints.sheets)
    rankings, escapes = [], dict[str, tuple[str, ...]]()
    for book in books:
        before = {e for r in hints.earlier if r.region.file == book.file for e in r.escapes}
        if "as-typed" in hints.picked or "none" in before:
            plain, escapes[book.file] = book, ("none",)
        else:
            plain, escapes[book.file] = unescaped(book, before, log)
        own = hints
        if book.properties.get("cardsmith.choices"):  # its answers are never keys
            own = replace(hints, columns=ColumnMap({**_own_columns(book), **hints.columns.given}))
        rankings += tables_to_read(plain, own, log)
    _check_map(rankings, hints, log)
    alike: dict[object, list[Ranking]] = defaultdict(list)
    for ranking in rankings:
        alike[_shape(ranking.table)].append(ranking)
    chosen, questions = [], dict[object, Finding]()
    for ranking in rankings:
        table, kin = ranking.table, list[Row]()
        if table.titles and ranking.candidates[0].reading.key in KEY_STYLES:
            kin = [
                row for r in alike[_shape(table)][:20] if r is not ranking for row in r.table.rows
            ]
            ranking = rank(table, hints, kin) if kin else ranking
        if ranking.is_clear or not table.rows:
            reading = replace(ranking.candidates[0].reading, escapes=escapes[table.sheet.file])
            _say_what_was_guessed(ranking, log)
            _doubt_keys(ranking, hints, log)
            _offer_overruled(ranking, hints, log)
            _warn_of_base(table, reading, kin, log)
            chosen.append((table, reading))
        else:
            alone = len(rankings) == 1 or (len(alike) == 1 and bool(table.titles))
            finding = which_reading(ranking, hints, alone)
            first = questions.get(key := _shape(table) if table.titles else finding.fixes[0].id)
            places = (*first.locations, *finding.locations) if first else finding.locations
            questions[key] = replace(first or finding, locations=places)
    log.findings += questions.values()
    log.fatal |= bool(questions)
    return chosen


def _own_columns(book: Book) -> dict[str, str]:
    """In an exported workbook, a later column under the same header is the editor's extra one."""
    titles = next((texts_of(sheet.rows[0]) for sheet in book.sheets if sheet.rows), {})
    found = {f: [c for c in titles if titles[c] == f.title()] for f in ("question", "answer")}
    return {"answer": "Answer"} | {f: column_letter(at[0]) for f, at in found.items() if at[1:]}


def _shape(table: Table) -> object:
    return table.sheet.file, tuple((c, title.casefold()) for c, title in table.titles.items())


def _check_map(rankings: Sequence[Ranking], hints: Hints, log: Log) -> None:
    tables = [ranking.table for ranking in rankings]
    found = {h.field for table in tables for h in table.headers.values() if h.strength == MAPPED}
    titles = dict.fromkeys(title for table in tables for title in table.titles.values())
    for field, wanted in hints.columns.wanted.items():
        if tables and field not in found and not hints.columns.drops(field):
            names = [quoted(title, 30) for title in titles]
            log.refuse(
                "no-such-column",
                sentence("ingest.no_such_column", field=field, column=wanted, titles=names),
            )


def _say_what_was_guessed(ranking: Ranking, log: Log) -> None:
    """Where no header names the questions or the answers, say which columns were taken."""
    table, reading = ranking.table, ranking.candidates[0].reading
    question, answer = reading.column("question"), reading.column("answer")
    answer = answer if answer >= 0 else (reading.columns("choices") or (question,))[0]
    named = [
        ranking.profiles[column].header.field not in ("", "either", "other")
        for column in (question, answer)
    ]
    if (all(named) and table.titles) or table.place:
        return
    sure = any(named) or ranking.profiles[question].traits.get("asks", 0) >= 0.5
    # Under 'Term, Explanation, Example', either of the last two may be meant.
    sure &= table.header(answer).field != "other" or not question < reading.column("note") < answer
    first, *rest = [text for text, _ in ranking.candidates[0].shown.values()] or [""]
    # The first row may be a header all the same, and a column that was passed by the answers.
    odd = not (table.titles or table.columns[2:]) and is_name(first) and all(map(asks, rest))
    passed = (c for c, p in ranking.profiles.items() if p.size and c not in reading.roles)
    odd |= not named[1] and any(question < column < answer for column in passed)
    asked, given = column_letter(question), column_letter(answer)
    if table.is_typed:
        answers = (text for _, text in ranking.candidates[0].shown.values())
        message = sentence("ingest.lines_guessed", text=next(answers, ""))
    else:
        key = "ingest.header_says_nothing" if table.titles else "ingest.no_header"
        message = sentence(
            "ingest.columns_guessed",
            cause=sentence(key, text=", ".join(table.titles.values()) or first),
            column=table.place_of(question),
            answers=table.place_of(answer),
            confirm=(("map", f"question={asked}"), ("map", f"answer={given}")),
        )
    plain = not reading.choices and table.layout == "rows" and table.siblings == 1
    fixes = [map_fix("ingest.fix_swap", question=given, answer=asked)] if plain and not sure else []
    at = [table.locate(question)]
    log.report("info" if sure and not odd else "warning", "columns-guessed", message, at, fixes)


def _offer_overruled(ranking: Ranking, hints: Hints, log: Log) -> None:
    """Said once, to a deck from before readings were stored, which may have been misread."""
    if (other := ranking.overruled) and other.shown and not (hints.earlier or hints.picked):
        (question, answer), *_ = other.shown.values()
        settings = (("reading", other.reading.name),)
        message = sentence("ingest.as_before", question=question, answer=answer, settings=settings)
        fix = ChangeSettings(sentence("ingest.fix_read_anew"), settings)
        at = ranking.table.locate(other.reading.column("question"))
        log.report("warning", "earlier-reading", message, [at], [fix])


def _doubt_keys(ranking: Ranking, hints: Hints, log: Log) -> None:
    """Answers all from A to E, or 1 to 5, name choices. A spreadsheet may have them in pictures."""
    best, table = ranking.candidates[0], ranking.table
    keys, column = [answer for _, answer in best.shown.values()], best.reading.column("answer")
    plain = not best.reading.choices and table.header(column).strength < MAPPED
    keyed = plain and len({*keys}) > 2 and all(0 <= label_place(x) < 5 for x in "".join(keys))
    worded = (not any(map(str.isdigit, text)) for text, _ in best.shown.values())  # unlike sums
    if keyed and (sum(worded) > 15 if keys[0].isdigit() else len(keys) > 5):
        fix = map_fix("ingest.fix_as_typed", answer=table.option_name(column))
        message = sentence("ingest.only_keys", key=keys[0], confirm=fix.settings)
        say = (
            log.refuse if table.sheet.unit and not hints.earlier else partial(log.report, "warning")
        )
        say("choices", message, [table.locate(column)], [fix])


def _warn_of_base(table: Table, reading: Reading, kin: Sequence[Row], log: Log) -> None:
    """Numbers that never name a last choice may count from 0 as well as from 1."""
    key, labels = reading.column("answer"), {table.header(c).label for c in reading.roles}
    if reading.key != "from 1" or table.header(key).strength == MAPPED or labels & {"0", "1"}:
        return
    for rows in (table.sample, [*table.rows, *kin]):
        items = [item for item in gather(table, reading, rows) if item.choices and item.key.text]
        if not items or not all(named_by(i.key.text, i.choices, "from 0") for i in items):
            return
    name, column = table.option_name(key), table.place_of(key)
    one, zero = map_fix("ingest.fix_from_1", key=name), map_fix("ingest.fix_from_0", key0=name)
    message = sentence("ingest.base_guessed", column=column, one=one.settings, zero=zero.settings)
    at = table.sheet.locate(items[0].rows[0].number, key)
    log.report("warning", "key-guessed", message, [at], [one, zero])
