"""Adding testers' results to a deck, and keeping each with the question that it was about.

A tester's latest word on one wording of a question stands, and an undone answer is stored as an
empty result, so files give the same deck in any order and any number of times.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property

from cardsmith.ingest.cells import Book
from cardsmith.ingest.meaning import same_meaning
from cardsmith.ingest.results_file import ResultRow, read_results
from cardsmith.model.deck import Deck, Question, Result
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.wording import choices_mark, picture_mark, wording_mark
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import quoted


def add_results(deck: Deck, books: Sequence[Book]) -> tuple[Deck, list[Finding]]:
    """The deck with these files' results, and with all results checked against today's wording."""
    questions = _Questions(deck)
    stored = [questions.place(result) for result in deck.results]
    findings: list[Finding] = []
    arrived: list[Result] = []
    for book in books:
        entries, problems = read_results(book)
        results, strays = _accept(entries, questions, book.file)
        arrived += results
        findings += problems + strays
    merged = _latest(_with_whole_names(stored + arrived))
    findings += _changes(deck, _without_repeats(stored), merged)
    merged = tuple(_without_repeats(merged))
    if books:
        findings.append(_summary(deck, stored, merged))
    return replace(deck, results=merged), findings


class _Questions:
    """Finds the question, in use or retired, that a result is about."""

    def __init__(self, deck: Deck) -> None:
        self.by_id = {q.id: q for q in deck.retired + deck.questions}
        self.same_meaning, self._same_choices = cache(same_meaning), cache(_same_choices)
        self._stored = deck.results

    @cached_property
    def by_wording(self) -> dict[tuple[str, ...], Question]:
        """With the mark of its picture, and also with none."""
        questions = self.by_id.values()
        return {
            (*_wording(q), seen): q for q in questions for seen in ("", picture_mark(q.picture))
        }

    @cached_property
    def _choices_by_mark(self) -> dict[str, tuple[str, ...]]:
        known = {r.choices for r in self._stored} | {q.choices for q in self.by_id.values()}
        return {choices_mark(choices): choices for choices in sorted(known)}

    @cached_property
    def _choices_by_time(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        return {(r.id, r.tester, r.time): r.choices for r in self._stored}

    def place(self, result: Result) -> Result:
        """A stored result under its question's id, or set aside if no question means the same."""
        if len(result.choices) == 1:
            offered = self._choices_by_mark.get(result.choices[0], result.choices)
            result = replace(result, choices=offered)
        return self._with_choices_checked(self._by_wording(result))

    def take(self, result: Result, mark: str) -> Result:
        """The same for one from a file. If that marks no choices, it saw those of the time."""
        words, dash, picture = mark.partition("-")
        words, _, offered = words.partition("x")
        result = self._by_wording(result, words + dash + picture)
        question = self.by_id.get(result.id)
        if offered:
            choices = self._choices_by_mark.get(offered, (offered,))
        else:
            today = question.choices if question else ()
            choices = self._choices_by_time.get((result.id, result.tester, result.time), today)
        return self._with_choices_checked(replace(result, choices=choices))

    def _with_choices_checked(self, result: Result) -> Result:
        if result.set_aside or self._same_choices(result.choices, self.by_id[result.id].choices):
            return result
        return replace(result, set_aside=True)

    def _by_wording(self, result: Result, mark: str = "") -> Result:
        mark, _, seen = mark.partition("-")
        result = replace(result, picture=seen) if seen else result
        question, seen = self.by_id.get(result.id), result.picture
        shown = picture_mark(question.picture) if question else ""
        if result.picture and shown not in ("", result.picture):
            question = None
        elif shown and not result.picture:
            result = replace(result, picture=shown)
        if question:
            if mark and mark == wording_mark(question.question, question.answer):
                # The mark survives a spreadsheet program that garbles the text beside it.
                return replace(result, question=question.question, answer=question.answer)
            if _wording(result) == _wording(question):
                return replace(result, set_aside=False)
        edited = question and self.same_meaning(*_wording(result), *_wording(question))
        if not edited and (moved := self.by_wording.get((*_wording(result), seen))):
            return replace(result, id=moved.id, set_aside=False)
        return replace(result, set_aside=not edited)


def _same_choices(old: tuple[str, ...], new: tuple[str, ...]) -> bool:
    """In any order, and with slips mended."""
    lost, gained = set(old) - set(new), set(new) - set(old)
    mended = all(any(same_meaning("", was, "", now) for now in gained) for was in lost)
    return len(old) == len(new) and mended


def _wording(item: Question | Result) -> tuple[str, str]:
    return " ".join(item.question.split()), " ".join(item.answer.split())


def _accept(
    entries: list[ResultRow], questions: _Questions, file: str
) -> tuple[list[Result], list[Finding]]:
    """One file's results that belong to this deck, and a report of those that do not."""
    placed = [(questions.take(entry.result, entry.mark), entry.location) for entry in entries]
    matching = [result for result, _ in placed if not result.set_aside]
    unmatched = len(placed) - len(matching)
    if unmatched >= 3 and unmatched > 4 * len(matching):
        result, place = next(pair for pair in placed if pair[0].set_aside)
        message = sentence(
            "results.other_deck",
            file=file,
            unmatched=unmatched,
            count=len(placed),
            question=result.question,
        )
        return matching, [Finding("results-other-deck", "warning", message, (), (place,))]
    known = [result for result, _ in placed if result.id in questions.by_id]
    unknown = {result.id: place for result, place in placed if result.id not in questions.by_id}
    if not unknown:
        return known, []
    message = sentence(
        "results.unknown_questions", file=file, questions=len(unknown), ids=map(quoted, unknown)
    )
    return known, [Finding("results-unknown", "warning", message, (), tuple(unknown.values()))]


def _with_whole_names(results: list[Result]) -> list[Result]:
    """Excel may save a name's letters as "?". The code in brackets after it says whose it is."""

    def code(tester: str) -> str:
        return tester.rpartition(" (")[2]

    testers = sorted({result.tester for result in results})
    whole = {code(tester): tester for tester in testers if "?" not in tester}
    return [
        replace(r, tester=whole.get(code(r.tester), r.tester)) if "?" in r.tester else r
        for r in results
    ]


def _key(result: Result) -> tuple[str, ...]:
    return result.id, result.tester, *_wording(result), result.picture, *sorted(result.choices)


def _latest(results: Iterable[Result]) -> tuple[Result, ...]:
    in_order = sorted(results, key=lambda r: (r.time, r.outcome, r.flag, r.comment, r.question))
    latest = {_key(result): result for result in in_order}
    return tuple(latest[key] for key in sorted(latest))


def _without_repeats(results: Sequence[Result]) -> list[Result]:
    """A tester who is asked again after a slip is mended has seen the answer: the first counts.

    Of their other words on the question, only the last stays, and only if it is no answer.
    """
    words: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in sorted(results, key=lambda r: r.time):
        if not result.set_aside:
            words[result.id, result.tester].append(result)
    repeats: set[Result] = set()
    for said in (said for said in words.values() if len(said) > 1):
        first = next((result for result in said if result.outcome), None)
        repeats.update(r for r in said if r is not first and (r.outcome or r is not said[-1]))
    return [replace(r, set_aside=True) if repeats and r in repeats else r for r in results]


def _changes(deck: Deck, stored: list[Result], merged: tuple[Result, ...]) -> list[Finding]:
    """A notice for each question whose results have just been set aside, or have come back."""
    already = {_key(result) for result in deck.results if result.set_aside}
    aside: dict[str, list[Result]] = defaultdict(list)
    for result in merged:
        if result.set_aside and (result.outcome or result.flag) and _key(result) not in already:
            aside[result.id].append(result)
    findings = []
    for id_, results in aside.items():
        question = deck.by_id.get(id_)
        now = f"{quoted(question.question)} ({quoted(question.answer)})" if question else "gone"
        if question and _wording(question) == _wording(results[0]):
            now = sentence("results.shown_otherwise")
        message = sentence(
            "results.set_aside",
            results=len(results),
            question=results[0].question,
            answer=results[0].answer,
            now=now,
        )
        about = [question] if question else []
        findings.append(finding_about(about, "results-set-aside", "info", message))
    pairs = zip(deck.results, stored, strict=True)
    back = [new.id for old, new in pairs if old.set_aside and not new.set_aside]
    if about := [deck.by_id[id_] for id_ in dict.fromkeys(back) if id_ in deck.by_id]:
        message = sentence("results.count_again", questions=len(about))
        findings.append(finding_about(about, "results-restored", "info", message))
    return findings


def _summary(deck: Deck, stored: list[Result], merged: tuple[Result, ...]) -> Finding:
    before = {(_key(result), result.time) for result in stored}
    live = [r for r in merged if (r.outcome or r.flag) and not r.set_aside]
    new = sum((_key(r), r.time) not in before for r in live)
    testers = {r.tester for r in live}
    answers, flags = sum(bool(r.outcome) for r in live), sum(bool(r.flag) for r in live)
    retired = sum(r.id not in deck.by_id for r in live)
    kept = sentence("results.kept_with_removed", results=retired) if retired else ""
    message = sentence(
        "results.added",
        results=new,
        answers=answers,
        flags=flags,
        testers=sorted(testers),
        kept=kept,
    )
    return Finding("results", "info", message)
