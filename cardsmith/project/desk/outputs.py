"""Prints and exports for a front end that asks for no file names: each kind has its own place."""

import shutil
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile, ZipInfo

from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.findings import Finding
from cardsmith.model.progress import Progress
from cardsmith.press.cards.plan import make_plan
from cardsmith.press.settings import Settings
from cardsmith.project.decks import DECK_MEGABYTES, read_deck_file
from cardsmith.project.desk.choices import inside
from cardsmith.project.desk.previews import replaced_and_added
from cardsmith.project.desk.shelf import ProjectFiles
from cardsmith.project.matching_box import like_the_box
from cardsmith.project.options import Selection
from cardsmith.project.print_all import older_files
from cardsmith.project.project import Project
from cardsmith.project.reprints import read_record, record_path
from cardsmith.project.results import Exported, Printed
from cardsmith.storage.files import make_folder, read_bytes, write_bytes
from cardsmith.storage.temporary import remove
from cardsmith.words.catalogue import sentence
from cardsmith.words.phrases import number_runs

_CHANGED = "changed-cards.pdf"


@dataclass(frozen=True)
class Order:
    """What to make. `preset`, `url` and `sample` are those of the exports that take them."""

    kind: str
    cards: str | None = None
    skip_unfit: bool = False
    preset: str = "game-crafter"
    url: str | None = None
    sample: int | None = None


@dataclass(frozen=True)
class Outputs:
    """Two folders in the project's, which bear its `name`: for the box, and for all else."""

    home: Path
    name: str
    sheets: tuple[str, ...] = ()

    @classmethod
    def of(cls, files: ProjectFiles) -> "Outputs":
        return cls(files.folder, files.name, tuple(path.name for path in files.paths))

    @property
    def box(self) -> Path:
        return self.home / f"{self.name}-box"

    @property
    def extras(self) -> Path:
        return self.home / f"{self.name}-extras"

    @property
    def box_record(self) -> Path:
        return record_path(self.box / "deck.pdf")

    @property
    def records(self) -> list[Path]:
        """Where its own prints of the box and of changed cards are recorded."""
        return [self.box_record, record_path(self.extras / _CHANGED)]

    def file(self, way: str) -> Path:
        """A file or folder that was made, by its way from the project's folder."""
        path = inside(self.home, self.home / way).resolve()
        own = any(path.is_relative_to(each.resolve()) for each in (self.box, self.extras))
        if not (own and path.exists()):
            raise CardsmithError(sentence("design.file_gone", name=path.name))
        return path

    def last_record(self) -> Path | None:
        """What is in the box, by the last print from its `sheets`. Chosen cards are a trial."""
        own = self.records
        usual = [record_path(self.home / name) for name in ("deck.pdf", "box/deck.pdf")]
        there = [path for path in (*own, *usual) if path.is_file()]
        for path in sorted(there, key=lambda path: path.stat().st_mtime_ns)[::-1]:
            with suppress(CardsmithError):
                inside(self.home, path)
                if path in own or set(self.sheets) & set(read_deck_file(path).options.files):
                    return path.relative_to(self.home)
        return None

    def selection(self, order: Order) -> Selection:
        if order.kind != "changed":
            return Selection(order.cards, skip_unfit=order.skip_unfit)
        if (since := self.last_record()) is None:
            raise CardsmithError(sentence("design.never_printed"))
        return Selection(since=since, skip_unfit=order.skip_unfit)

    def make(
        self, project: Project, order: Order, selection: Selection, progress: Progress
    ) -> dict[str, Any]:
        """Does the job, and says what it wrote."""
        folder = inside(self.home, self.box if order.kind == "box" else self.extras)
        for path in folder.rglob("*"):
            inside(self.home, path)  # writing follows a link
        project, cards = replace(project, progress=progress), order.cards
        at_home = replace(project, chosen=Settings(part_layout="home"))
        unmoved = replace(project, chosen=Settings(back_offset="0,0"))
        jobs: dict[str, Callable[[], Printed | Exported]] = {
            "box": lambda: _cards(project, folder / "deck.pdf", selection, whole_box=True),
            "changed": lambda: _cards(project, folder / _CHANGED, selection),
            "chosen": lambda: _cards(project, folder / "chosen-cards.pdf", selection),
            "proof": lambda: at_home.print_proof(folder / "proof.pdf", cards),
            "calibration": lambda: unmoved.print_calibration(folder / "calibration.pdf", True),
            "check": lambda: project.print_calibration(folder / "calibration-check.pdf", True),
            "playtest": lambda: project.export_playtest(
                folder / "playtest.html", cards, order.sample
            ),
            "anki": lambda: project.export_anki(folder / "deck-anki.txt", cards),
            "xlsx": lambda: project.export_xlsx(folder / "deck.xlsx", cards),
            "png": lambda: project.export_png(folder / "deck-png", selection, order.preset),
            "tts": lambda: project.export_tts(folder / "deck-tts", selection, order.url),
        }
        if order.kind not in jobs:
            raise UsageError(sentence("design.not_offered", key=order.kind))
        make_folder(folder)
        in_box = read_record(project, selection.since).marks if selection.since else {}
        return {"folder": str(folder), **self._told(jobs[order.kind](), in_box)}

    def _told(self, done: Printed | Exported, in_box: Container[int]) -> dict[str, Any]:
        def listed(path: Path, description: str, pages: int = 0) -> dict[str, Any]:
            way, name = path.relative_to(self.home).as_posix(), path.name + ".zip" * path.is_dir()
            return {"way": way, "name": name, "description": description, "pages": pages}

        findings = [each for each in done.findings if _is_news(each)]
        if isinstance(done, Exported):
            count = len(done.files)
            about = sentence("design.exported", done=done, files=count > 1, count=count)
            return {"files": [listed(done.output, about)], "findings": findings}
        runs = {"skipped": done.skipped, "removed": done.removed}
        return {
            "files": [listed(part.file, part.description, part.pages) for part in done.parts],
            "advice": done.advice,
            "findings": findings,
            **{key: ", ".join(number_runs(numbers)) for key, numbers in runs.items()},
            **replaced_and_added(done.cards, in_box),
        }


def _is_news(finding: Finding) -> bool:
    """The deck file was just brought up to date, though its date changes only with its content."""
    key = getattr(finding.message, "key", "")
    return key not in ("settings.note_from_file", "project.out_of_date")


def _cards(project: Project, pdf: Path, selection: Selection, whole_box: bool = False) -> Printed:
    """Where only the fronts are asked for, their backs follow in a second PDF.

    One record, beside the first PDF, has both sides.
    """
    like, of_backs = project, pdf.with_stem(f"{pdf.stem}-backs")
    if selection.since:
        box = read_record(project, selection.since)
        like = replace(project, recalled=like_the_box(project, box, selection.since)[0].recalled)
    done = (
        project.print_all(pdf.parent, selection)
        if whole_box
        else project.print_deck(pdf, selection)
    )
    plan = make_plan(like.settings)
    if not (done.cards and done.record):
        return done
    remove([of_backs])  # they belong to the fronts that were just replaced
    if plan.sides == "fronts":
        fronts = read_record(project, done.record)
        marks = {**fronts.marks, **{number: (fronts.marks[number][0], "") for number in done.cards}}
        backs = replace(like, chosen=replace(like.settings, sides="backs")).print_deck(
            of_backs, Selection(done.cards, fronts._replace(marks=marks))
        )
        write_bytes(record_path(pdf), read_bytes(record_path(of_backs), DECK_MEGABYTES))
        remove([record_path(of_backs)])
        advice = sentence("design.two_passes", fronts=pdf.name, backs=of_backs.name, flip=plan.flip)
        done = replace(done, parts=(done.parts[0], *backs.parts, *done.parts[1:]), advice=advice)
    findings = [each for each in done.findings if each.kind != "older-files"]
    findings += older_files(pdf.parent, done.parts) if whole_box else []
    return replace(done, findings=tuple(findings))


def write_zip(outputs: Outputs, ways: Iterable[str], target: IO[bytes]) -> None:
    """These files, and the files of these folders."""
    with ZipFile(target, "w") as archive:
        for path in map(outputs.file, ways):
            for file in sorted(path.iterdir()) if path.is_dir() else [path]:
                if file.is_file() and not file.name.startswith("."):
                    entry = ZipInfo.from_file(file, file.name, strict_timestamps=False)
                    with (
                        inside(outputs.home, file).open("rb") as data,
                        archive.open(entry, "w") as to,
                    ):
                        shutil.copyfileobj(data, to)
