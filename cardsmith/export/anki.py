"""A text file for Anki's importer: one note a question.

It names no note type, as the stock ones are named in the user's language: Anki offers its own.
Pictures are inside their fields, so there is no media folder to fill.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from io import StringIO
from pathlib import Path
from unicodedata import bidirectional

from cardsmith.games.language import language_of
from cardsmith.games.model import Game
from cardsmith.media.maths import faults_in
from cardsmith.media.web import Inserts, direction_of
from cardsmith.model.content import Content, Maths, Picture, Text, letters_of
from cardsmith.model.deck import Deck, Question
from cardsmith.model.direction import has_right_to_left
from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding, finding_about
from cardsmith.model.places import column_letter
from cardsmith.model.progress import Progress, silent
from cardsmith.storage.files import read_bytes
from cardsmith.words.catalogue import sentence

HEADER = """\
#separator:tab
#html:true
#tags column:3
#deck column:4
#generator:Cardsmith
"""
_PIXELS = 600  # whatever the deck: Anki knows a note by its front, picture and all
_OURS = re.compile(rb"(#.*\n)+(?<=#generator:Cardsmith\n)")
_WAYS = {"L": "ltr", "R": "rtl", "AL": "rtl"}
# Anki acts on [sound:...], [latex] and [$], and its MathJax on \( and \[.
_COMMAND = re.compile(r"\[(?=sound:|anki:|latex\]|\$)", re.IGNORECASE)
_MATHS = re.compile(r"\\(?=[(\[])")


def check_anki_output(path: Path) -> None:
    """A text file may hold someone's questions, so only an earlier export is replaced."""
    if path.suffix.lower() in (".apkg", ".colpkg"):
        raise UsageError(sentence("export.anki_package", path=path, text=path.with_suffix(".txt")))
    if path.is_file() and (data := read_bytes(path)) and not _OURS.match(data):
        raise CardsmithError(sentence("export.own_file", path=path))


def anki_text(
    deck: Deck, game: Game, questions: Sequence[Question], progress: Progress = silent
) -> tuple[bytes, list[Finding]]:
    text = StringIO()
    # Every field is quoted, so that a line that starts with # is not taken for a comment.
    writer = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n")
    name = " ".join((deck.title or game.title).split())
    by_front: dict[str, list[Question]] = defaultdict(list)
    inserts = Inserts(_PIXELS, language_of(deck).say("export.picture"))
    task = sentence("export.writing_notes")
    for done, question in enumerate(questions):
        progress(task, done, len(questions))
        front = _front(question, inserts)
        by_front[front].append(question)
        if (copy := len(by_front[front])) > 1:
            front += f" ({copy})"
        writer.writerow([front, _back(question, inserts), _tags(question, game), name])
    findings = [_repeated(group) for group in by_front.values() if len(group) > 1]
    return (HEADER + text.getvalue()).encode(errors="replace"), findings


def _repeated(questions: list[Question]) -> Finding:
    message = sentence("export.anki_repeat", question=questions[0].question, count=len(questions))
    return finding_about(questions, "anki-repeat", "warning", message)


def _front(question: Question, inserts: Inserts) -> str:
    lines = [_html(question.question_content, inserts)]
    if choices := question.choice_contents:
        lines += ["", *(f"{column_letter(n)}. {_html(c, inserts)}" for n, c in enumerate(choices))]
    return _directed("<br>".join(lines), question.question_content)


def _back(question: Question, inserts: Inserts) -> str:
    text = _html(question.answer_content, inserts)
    if question.note:
        text += f"<br><br><small>{_html(question.note_content, inserts)}</small>"
    return _directed(text, question.answer_content)


def _tags(question: Question, game: Game) -> str:
    """Anki parts tags at spaces."""
    group = game.by_key.get(question.group)
    label = group.label if group and group.label.casefold() != group.key else question.group
    names = (label, question.difficulty)
    return " ".join("_".join(name.split()) for name in names if name)


def _html(content: Content, inserts: Inserts) -> str:
    pieces: list[str] = []
    for run in content:
        if isinstance(run, Picture):
            pieces.append("<br>" * bool(pieces) + inserts.markup(run))
        elif isinstance(run, Maths) and not any(faults_in((run,))):
            pieces.append(_inert(" ".join(run.text.split())))
        else:
            piece = _MATHS.sub(r"\\<span></span>", _inert(run.text)).replace("\n", "<br>")
            for tag in run.tags if isinstance(run, Text) else ():
                piece = f"<{tag}>{piece}</{tag}>"
            pieces.append(piece)
    return "".join(pieces)


def _inert(text: str) -> str:
    return _COMMAND.sub("&#91;", escape(text, quote=False))


def _directed(html: str, content: Content) -> str:
    """As on the card. Where `auto` gives that, it stays: Anki matches notes by this text."""
    if not has_right_to_left(html):
        return html
    first = next((way for way in map(bidirectional, letters_of(content)) if way in _WAYS), "R")
    way = direction_of(content)
    return f"<div dir={'auto' if way == _WAYS[first] else way}>{html}</div>"
