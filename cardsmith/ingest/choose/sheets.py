"""Which sheets of a file are read, and in which layout. The others are named in the log."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from cardsmith.ingest.cells import Book, Sheet
from cardsmith.ingest.choose.ask import which_layout
from cardsmith.ingest.choose.copies import working_copies
from cardsmith.ingest.choose.rank import Hints, Ranking, View, pairs_shown, rank, rank_layouts
from cardsmith.ingest.choose.score import unlike
from cardsmith.ingest.choose.unread import report_bare_list, report_skipped, report_unread
from cardsmith.ingest.headers import ANSWERS, read_header
from cardsmith.ingest.log import Log, map_fix
from cardsmith.ingest.names import fold, meaning_of, words
from cardsmith.ingest.rounds import round_in
from cardsmith.ingest.table import mostly_asks
from cardsmith.ingest.weights import LIMITS
from cardsmith.model.errors import CardsmithError
from cardsmith.model.places import column_letter
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import suggestion


def check_sheet_names(books: Sequence[Book], wanted: Sequence[str]) -> None:
    names = [sheet.name for book in books for sheet in book.sheets if sheet.name]
    known = {name.strip().casefold() for name in names}
    for name in wanted:
        if name.strip().casefold() not in known:
            cure = suggestion(name, names) if names else sentence("ingest.no_sheets_in_text")
            raise CardsmithError(sentence("ingest.no_such_sheet", name=name, cure=cure))


def tables_to_read(book: Book, hints: Hints, log: Log) -> list[Ranking]:
    """The tables of every sheet that holds questions, each with its readings ranked."""
    sheets = [sheet for sheet in book.sheets if sheet.rows]
    reasons = {id(sheet): _reason_to_skip(sheet, hints.sheets) for sheet in sheets}
    usual = [sheet for sheet in sheets if not reasons[id(sheet)]]
    usual = usual or ([] if hints.sheets else sheets)
    views = {key: _best_of(each, log) for key, each in _layouts(usual, sheets, hints).items()}
    partners = {id(view.partner): key for key, view in views.items() if _uses_up(view, views)}
    views = {key: view for key, view in views.items() if key not in partners}
    rankings = [ranking for view in views.values() for ranking in view.rankings]
    for key, view in views.items():
        views[key] = replace(view, rankings=[_like(own, rankings, hints) for own in view.rankings])
    rankings = [ranking for view in views.values() for ranking in view.rankings]
    log.tables += [ranking.table for ranking in rankings]
    best = 0 if hints.sheets else max((ranking.score for ranking in rankings), default=0)
    rounds = {round_in(r.table.sheet.name) for r in rankings if r.score > LIMITS["sure"]} - {""}

    def is_read(ranking: Ranking) -> bool:
        """Beside a sure table, a poor one is not read unless it is another round of its series."""
        further = rounds and round_in(ranking.table.sheet.name) not in {"", *rounds}
        if further and ranking.score > 0 and ranking.is_clear:
            return not _is_instructions(ranking)
        least = LIMITS["sure"] if best > LIMITS["sure"] else 0
        share = 1 if ranking.table.sheet.doubt else LIMITS["doubtful"]
        if least and rankings[1:] and _is_instructions(ranking):
            return False
        return ranking.score > least and (ranking.is_clear or ranking.score >= share * best)

    read = {key: list(filter(is_read, view.rankings)) for key, view in views.items()}
    copies = {} if hints.sheets else working_copies(read, hints)
    names = [s.name or "" for s in sheets if read.get(id(s)) and id(s) not in copies]
    for sheet in sheets:
        if id(sheet) in copies:
            report_skipped(sheet, *copies[id(sheet)], names, log)
        elif not read.get(id(sheet), True) and _is_like(views[id(sheet)], [*chain(*read.values())]):
            report_skipped(sheet, sentence("ingest.sheet_unsure"), True, names, log)
        elif id(sheet) in views:
            report_unread(views[id(sheet)], read[id(sheet)], bool(names), log)
            if names and not views[id(sheet)].rankings and mostly_asks(sheet):
                report_bare_list(sheet, [*chain(*read.values())], log)
        elif id(sheet) not in partners:
            report_skipped(
                sheet, reasons[id(sheet)], sheet.hidden, None if hints.sheets else names, log
            )
        elif not read.get(partners[id(sheet)]):
            log.pass_over(sheet, sentence("ingest.sheet_without_questions", rows=sheet.rows))
    if usual and not names and not log.fatal:
        _refuse_as_empty(book, usual, rankings, log)
    return [ranking for key, found in read.items() if key not in copies for ranking in found]


def _is_like(view: View, read: Sequence[Ranking]) -> bool:
    """Whether a sheet is laid out as one that is read, as a round of anagrams would be."""
    return any(
        own.score > 0
        and own.is_clear
        and own.table.rows[2:]
        and not own.table.is_typed
        and not all(answer.isdigit() for _, answer in pairs_shown([own]))
        and (own.table.titles, own.table.columns) == (other.table.titles, other.table.columns)
        for own in view.rankings[:1]
        for other in read
    )


def _is_instructions(ranking: Ranking) -> bool:
    """A page of text makes one question under a title that asks, or two of many lines."""
    rows = ranking.table.rows
    if not ranking.table.is_typed or rows[2:]:
        return False
    return not rows[1:] or all(question.count("\n") for question, _ in pairs_shown([ranking]))


def _refuse_as_empty(
    book: Book, sheets: Sequence[Sheet], found: Sequence[Ranking], log: Log
) -> None:
    """Two columns, such as years and events, may be questions and answers all the same."""
    pair = [*map(column_letter, found[0].table.columns)] if len(found) == 1 else []
    paired = len(pair) == 2 and len(found[0].table.rows) > 1
    fixes = [map_fix("ingest.fix_first_asks", question=pair[0], answer=pair[1])] if paired else []
    message = sentence("ingest.no_questions", file=book.file, settings=fixes and fixes[0].settings)
    log.refuse("no-questions", message, [s.locate(s.rows[0].number, 0) for s in sheets], fixes)


def _uses_up(view: View, views: Mapping[int, View]) -> bool:
    """Whether the sheet that gives a view its answers is named so, or is no better read alone."""
    if view.partner is None:
        return False
    named = read_header(view.partner.name or "").field in ANSWERS
    return named or views.get(id(view.partner), view).score <= view.score


def _like(ranking: Ranking, others: Sequence[Ranking], hints: Hints) -> Ranking:
    """A table with no header is read under another's, if their columns hold the same things."""
    own = ranking.profiles
    if ranking.table.titles or (ranking.score > LIMITS["sure"] and ranking.is_clear):
        return ranking
    for other in (each for each in others if each.table.titles and each.score > LIMITS["sure"]):
        if other.profiles.keys() == own.keys() and all(
            unlike(p, [own[c]]) + abs(p.traits.get("asks", 0) - own[c].traits.get("asks", 0)) < 0.6
            for c, p in other.profiles.items()
        ):
            return rank(replace(ranking.table, headers=other.table.headers), hints)
    return ranking


def _layouts(
    usual: Sequence[Sheet], sheets: Sequence[Sheet], hints: Hints
) -> dict[int, list[View]]:
    """Each sheet's views, by its `id`. One list of answers cannot suit two sets of questions."""
    layouts: dict[int, list[View]] = {}

    def look_at(among: Iterable[Sheet], owners: Mapping[int, Sheet | None]) -> dict[int, View]:
        for sheet in among:
            others = [x for x in sheets if x is not sheet and owners.get(id(x), sheet) is sheet]
            layouts[id(sheet)] = rank_layouts(sheet, others, hints)
        return {key: views[0] for key, views in layouts.items() if views[0].partner}

    wanted = {*map(id, usual)}
    if (borrowing := look_at(usual, {})) and hints.sheets:  # the rounds left out have theirs too
        borrowing = look_at((x for x in sheets if not (x.hidden or id(x) in wanted)), {})
    if len(borrowing) > 1:
        from cardsmith.ingest.choose.partners import owners_of, rivals_among

        if rivals := rivals_among(borrowing):
            partners = {id(borrowing[key].partner) for key in rivals}
            asking = [x for x in sheets if id(x) in borrowing.keys() - partners]
            rivals = rivals_among(look_at(asking, owners_of(asking, sheets)))
            look_at((x for x in sheets if id(x) in rivals), dict.fromkeys(map(id, sheets)))
    return {key: views for key, views in layouts.items() if key in wanted}


def _best_of(views: Sequence[View], log: Log) -> View:
    close = [
        view
        for view in views
        if view.score > max(views[0].score - LIMITS["clear_lead"], LIMITS["sure"])
        and (_is_clear(view) or not _is_clear(views[0]))
    ]
    shown = [set(pairs_shown(view.rankings)) for view in close]
    if any(2 * len(pairs & shown[0]) < len(shown[0]) for pairs in shown[1:]):
        log.fatal = True
        log.findings.append(which_layout(close))
    return views[0]


def _is_clear(view: View) -> bool:
    return all(ranking.is_clear for ranking in view.rankings if ranking.candidates)


def _reason_to_skip(sheet: Sheet, wanted: Sequence[str]) -> str:
    name = sheet.name or ""
    if wanted:
        chosen = not name or name.strip().casefold() in {each.strip().casefold() for each in wanted}
        return "" if chosen else sentence("ingest.sheet_not_named")
    if sheet.hidden:
        return sentence("ingest.sheet_hidden")
    if name and meaning_of("status", name) == "draft":
        return sentence("ingest.sheet_of_drafts")
    return sentence("ingest.sheet_aside") if fold(name) in words("aside") else ""
