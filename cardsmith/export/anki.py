"""A text file for Anki's importer: one Basic note a question."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from io import StringIO
from pathlib import Path

from cardsmith.games.model import Game
from cardsmith.model.content import Content, as_typed
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.places import column_letter
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence

HEADER = """\
#separator:tab
#html:true
#notetype:Basic
#tags column:3
#deck column:4
#generator:Cardsmith
"""
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# Anki acts on [sound:...], [latex] and [$], and its MathJax on \( and \[.
_COMMAND = re.compile(r"\[(?=sound:|anki:|latex\]|\$)", re.IGNORECASE)
_MATHS = re.compile(r"\\(?=[(\[])")


def check_anki_output(path: Path) -> None:
    """A text file may hold someone's questions, so only an earlier export is replaced."""
    if path.is_file() and (data := read_bytes(path)) and not data.startswith(HEADER.encode()):
        raise CardsmithError(sentence("export.own_file", path=path))


def anki_text(deck: Deck, game: Game, questions: Sequence[Question]) -> tuple[bytes, list[Finding]]:
    text = StringIO()
    # Every field is quoted, so that a line that starts with # is not taken for a comment.
    writer = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    name = " ".join((deck.title or game.title).split())
    by_front: dict[str, list[Question]] = defaultdict(list)
    for question in questions:
        front = _front(question)
        by_front[front].append(question)
        if (copy := len(by_front[front])) > 1:
            front += f" ({copy})"
        writer.writerow([front, _back(question), _tags(question, game), name])
    findings = [_repeated(group) for group in by_front.values() if len(group) > 1]
    return (HEADER + text.getvalue()).encode(errors="replace"), findings


def _repeated(questions: list[Question]) -> Finding:
    message = sentence("export.anki_repeat", question=questions[0].question, count=len(questions))
    return finding_about(questions, "anki-repeat", "warning", message)


def _front(question: Question) -> str:
    lines = [_html(question.question_content)]
    if choices := question.choice_contents:
        lines += ["", *(f"{column_letter(n)}. {_html(c)}" for n, c in enumerate(choices))]
    return _directed("<br>".join(lines))


def _back(question: Question) -> str:
    text = _html(question.answer_content)
    if question.note:
        text += f"<br><br><small>{_html(question.note_content)}</small>"
    return _directed(text)


def _tags(question: Question, game: Game) -> str:
    """Anki parts tags at spaces."""
    names = [question.difficulty]
    if group := game.by_key.get(question.group):
        names.insert(0, group.key if group.label.casefold() == group.key else group.label)
    return " ".join("_".join(name.split()) for name in names if name)


def _html(content: Content) -> str:
    pieces = []
    for run in as_typed(content):
        piece = _MATHS.sub(r"\\<span></span>", escape(run.text, quote=False))
        piece = _COMMAND.sub("&#91;", piece).replace("\n", "<br>")
        for tag in run.tags:
            piece = f"<{tag}>{piece}</{tag}>"
        pieces.append(piece)
    return "".join(pieces)


def _directed(html: str) -> str:
    return f"<div dir=auto>{html}</div>" if _RIGHT_TO_LEFT.search(html) else html
