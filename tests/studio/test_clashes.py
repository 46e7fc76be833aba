"""Cells that are changed both in the studio and elsewhere: the latest texts are on offer."""

import csv
from random import Random

import pytest

from cardsmith.model.errors import CardsmithError
from tests.studio.test_desk import HEAD, ROWS, answers, opened, put, write
from tests.studio.test_questions import edited


@pytest.fixture
def sheet(tmp_path):
    write(path := tmp_path / "quiz.csv", HEAD, *ROWS)
    return path


def test_a_fix_leaves_a_clash_for_the_editor_to_settle(sheet):
    put(desk := opened(sheet), ("B3", "Lima", "Cusco"))
    write(sheet, HEAD, ROWS[0], f"{ROWS[1]} cafÃ©", f"{ROWS[2]} cafÃ©", ROWS[3])
    done = desk.apply(desk.checked().safe_fixes)
    assert answers(desk)[1:3] == ["Lima cafÃ©", "Michelangelo café"]
    assert "B3" in done.refused[0].by_hand and desk.pending.clashes[0].mine == "Cusco"
    desk.settle(desk.pending.clashes[0].location, False)
    desk.apply(desk.checked().safe_fixes)
    assert answers(desk)[1] == "Lima café"


def test_a_deleted_row_comes_back_once_with_all_that_was_typed_in_it(sheet):
    write(sheet, f"{HEAD},Note", *(f"{row},Old" for row in ROWS))
    put(desk := opened(sheet), ("B3", "Lima", "Cusco"), ("C3", "Old", "Mine"))
    others = [f"{row},Old" for row in ROWS if row != ROWS[1]]
    write(sheet, f"{HEAD},Note", f"{ROWS[1]} city,Theirs", *others)
    put(desk, ("B3", "Saturn", "Uranus"))
    write(sheet, f"{HEAD},Note", *others)
    desk.view()
    desk.settle(desk.pending.clashes[0].location, True)
    desk.undo()
    desk.settle(desk.pending.clashes[0].location, True)
    desk.save()
    assert sheet.read_text().splitlines()[4:] == ["What is the capital of Peru?,Cusco,Mine"]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_done_in_any_order_the_last_word_stands(sheet, seed):
    random, desk = Random(seed), opened(sheet)
    disk = dict(row.split(",") for row in ROWS)
    mine, clashing = {}, set()  # the texts that are not saved, and which of them await a choice
    earlier, later = [], []

    def shown():
        questions = desk.view().deck.questions
        asked = {q.origin.row: q.question for q in questions}
        clashes = [(asked[c.location.row], c.mine, c.theirs) for c in desk.pending.clashes]
        return {q.question: q.answer for q in questions}, sorted(clashes)

    for turn in range(60):
        question, text = random.choice(sorted(disk)[:2]), f"Text {turn}"
        entry = next(e for e in desk.view().entries.all if e.form.question == question)
        act = random.choice([*["type", "outside", "settle", "undo"] * 2, "redo", "save", "restart"])
        if act == "type" or (act == "settle" and question in clashing):
            earlier, later = [*earlier, (question, mine.get(question), question in clashing)], []
            clashing.discard(question)
            if act == "type":
                mine[question] = edited(desk, entry, answer=text).form.answer
            else:
                keep = random.random() < 0.5
                desk.settle(entry.question.origin.locate("answer"), keep)
                keep or mine.pop(question)
        elif act == "outside":
            disk = dict(random.sample([*(disk | {question: text}).items()], len(disk)))
            write(sheet, HEAD, *map(",".join, disk.items()))
            clashing |= {question} & mine.keys()
            earlier, later = [step for step in earlier if step[0] != question], []
        elif act in ("undo", "redo"):
            source, target = (earlier, later) if act == "undo" else (later, earlier)
            assert bool(getattr(desk, act)()) == bool(source)
            if source:
                question, was, clashed = source.pop()
                target.append((question, mine.pop(question, None), question in clashing))
                mine |= {question: was} if was else {}
                (clashing.add if clashed else clashing.discard)(question)
        elif act == "restart":
            desk, later = opened(sheet), []
        elif act == "save" and clashing:
            with pytest.raises(CardsmithError, match="Choose which"):
                desk.save()
        elif act == "save":
            desk.save()
            disk, mine, earlier, later = disk | mine, {}, [], []
        assert shown() == (
            disk | {q: mine[q] for q in mine.keys() - clashing},
            sorted((q, mine[q], disk[q]) for q in clashing),
        )
        assert dict([*csv.reader(sheet.read_text().splitlines())][1:]) == disk
