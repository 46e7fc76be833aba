"""Checking each picture, and making the copy that the deck will keep."""

import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from cardsmith.ingest.cells import Book, SheetPicture
from cardsmith.ingest.log import Log
from cardsmith.ingest.pictures.files import PictureFolder
from cardsmith.ingest.pictures.wanted import needless
from cardsmith.ingest.readers.package import DAMAGE, Package
from cardsmith.ingest.record import Record
from cardsmith.media.pictures import head_of
from cardsmith.media.print_copy import framed_digest, print_copy
from cardsmith.model.content import Picture
from cardsmith.model.deck import Deck, Question
from cardsmith.model.errors import CardsmithError
from cardsmith.model.pictures import (
    AS_IT_IS,
    MOST_MEGABYTES,
    Framing,
    PictureError,
    pictures_of,
    unusable,
)
from cardsmith.model.progress import Progress
from cardsmith.storage.picture_copies import seal_of
from cardsmith.storage.spool import Spool
from cardsmith.words.catalogue import sentence

_WORKERS = 2  # each holds a whole decoded picture
_LARGE = 16_000_000  # pixels, past which only one picture is decoded at a time
_Job = tuple[str, str | bytes | Path, Framing]  # a book's name, and a part, content or file


def with_loaded_pictures(
    questions: Mapping[Record, Question],
    books: Sequence[Book],
    before: Deck | None,
    progress: Progress,
    log: Log,
) -> tuple[dict[Record, Question], tuple[Path, ...]]:
    """The questions with their records' pictures, usable or not, and the files to watch.

    A picture that the deck had `before` is not decoded again.
    """
    wanted = (each for record in questions for each in (record.pictures or {}).values())
    had = pictures_of(before.questions + before.retired if before else ())
    pictures, files = _loaded(wanted, books, had, progress)
    spare = needless(questions, pictures, log)

    def pictured(question: Question, own: Mapping[str, SheetPicture]) -> Question:
        fields: dict[str, Any] = {f: pictures[each] for f, each in own.items() if each not in spare}
        return replace(question, **fields)

    return {r: pictured(q, r.pictures) if r.pictures else q for r, q in questions.items()}, files


def _loaded(
    wanted: Iterable[SheetPicture],
    books: Sequence[Book],
    had: Iterable[Picture],
    progress: Progress,
) -> tuple[dict[SheetPicture, Picture], tuple[Path, ...]]:
    by_name = {book.file: book for book in books}
    folders = {book.file: PictureFolder(book.folder) for book in books}
    pictures, jobs = dict[SheetPicture, Picture](), dict[SheetPicture, _Job]()
    for each in wanted:
        file, (name, source, framing) = each.at.file, each.embedded
        try:
            if source == b"":
                raise PictureError("formula", name)
            jobs[each] = file, folders[file].find(name) if source is None else source, framing
        except PictureError as error:
            pictures[each] = unusable(name, error.fault, error.other)
    distinct, made = list(dict.fromkeys(jobs.values())), dict[_Job, Picture]()
    task = sentence("pictures.task_read")
    with ExitStack() as stack:
        archives = {file for file, source, _ in distinct if isinstance(source, str)}
        packages = {file: _opened(by_name[file], stack) for file in archives}
        pool = ThreadPoolExecutor(min(_WORKERS, os.cpu_count() or 1))
        stack.callback(pool.shutdown, cancel_futures=True)
        done = pool.map(_Copier(packages, had).picture, distinct)
        for job, picture in zip(distinct, done, strict=True):
            made[job] = picture
            progress(task, len(made), len(distinct))
    for each, job in jobs.items():
        picture, name = made[job], each.embedded.name
        pictures[each] = (
            replace(picture, name=name) if picture.width else unusable(name, picture.digest)
        )
    return pictures, tuple(path for folder in folders.values() for path in folder.watched)


def _opened(book: Book, stack: ExitStack) -> Package:
    try:
        return stack.enter_context(Package(book.archive, book.file))
    except (*DAMAGE, OSError):  # it was saved again meanwhile
        raise CardsmithError(sentence("readers.damaged", file=book.file)) from None


class _Copier:
    """Makes pictures with no name, on several threads."""

    def __init__(self, packages: Mapping[str, Package], had: Iterable[Picture]) -> None:
        self._packages, self._spool = packages, Spool()
        self._had = {picture.digest: picture for picture in had if picture.width}
        self._unpacking, self._alone = Lock(), Lock()

    def picture(self, job: _Job) -> Picture:
        try:
            return self._copied(self._content(job), job[2])
        except PictureError as error:
            return unusable("", error.fault)

    def _content(self, job: _Job) -> bytes:
        file, source, _ = job
        if isinstance(source, bytes):
            return source
        most = MOST_MEGABYTES << 20
        try:
            if isinstance(source, Path):
                size, read = source.stat().st_size, source.read_bytes
            else:
                package = self._packages[file]
                size, read = package.size(source), partial(package.start_of, source, most)
            if size <= most:
                with self._unpacking:
                    return read()
        except (*DAMAGE, CardsmithError):
            raise PictureError("damaged", "") from None
        except OSError:
            raise PictureError("closed", "") from None
        raise PictureError("huge", "")

    def _copied(self, data: bytes, framing: Framing) -> Picture:
        seal = seal_of(data) if framing == AS_IT_IS else None
        digest = seal.digest if seal else framed_digest(data, framing)
        if earlier := self._had.get(digest):
            with suppress(CardsmithError):
                earlier.read()  # its copy may be gone, or damaged
                return earlier
        width, height = head_of(data, "").size
        with self._alone if width * height > _LARGE else nullcontext():
            copy = data if seal else print_copy(data, "", framing, digest)
        seal = seal_of(copy)
        assert seal
        return Picture("", *seal, self._spool.keep(copy))
