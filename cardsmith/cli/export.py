"""`cardsmith export`: the playtest page, pictures, Tabletop Simulator, Anki and a workbook."""

from pathlib import Path

from cardsmith.cli.commands import Option, Report, command
from cardsmith.cli.options import CARDS, DECK, FONTS, LANGUAGE, SIZE, SKIP_UNFIT, STYLE, output
from cardsmith.cli.output import say, show_findings
from cardsmith.project.options import Selection
from cardsmith.project.project import Project
from cardsmith.project.results import Exported
from cardsmith.words.phrases import counted

TO_FILE = (DECK, output("FILE", "The file to write."), CARDS, LANGUAGE)
TO_FOLDER = (DECK, output("FOLDER", "The folder to fill."), CARDS, LANGUAGE)
DRAWING = (SIZE, STYLE, FONTS, SKIP_UNFIT)
SAMPLE = Option("--sample", "N", "Only the N questions that are least tested.", int)
PRESET = Option(
    "--preset",
    "NAME",
    "game-crafter, makeplayingcards, drivethrucards or no-bleed.",
    field="picture_preset",
)
URL = Option("--url", "ADDRESS", "Where you will put the sheets on the web.")
ONE_SITTING = 300  # more questions than a tester will get through


@command("export playtest", *TO_FILE, SAMPLE, examples=("", "--sample 40"))
def playtest(
    project: Project,
    output: Path = Path("playtest.html"),
    cards: str | None = None,
    sample: int | None = None,
) -> Report:
    """Make one web page on which friends try the questions."""
    done = project.export_playtest(output, cards, sample)
    advice = [
        "Send it to your testers. Add the files that they send back with:",
        "  cardsmith import YOUR-SPREADSHEET --results results-*.csv",
    ]
    if done.questions > ONE_SITTING and sample is None:
        advice.append("With only a few testers, --sample 50 gathers their answers on the same 50.")
    return _report(done, counted(done.questions, "question"), *advice)


@command("export png", *TO_FOLDER, PRESET, *DRAWING, examples=("", "--preset makeplayingcards"))
def png(
    project: Project,
    selection: Selection,
    output: Path = Path("deck-png"),
    picture_preset: str = "game-crafter",
) -> Report:
    """Make a picture of each front and back, for a card printer."""
    done = project.export_png(output, selection, picture_preset)
    pixels = " x ".join(map(str, done.pixels or ()))
    content = f"a front and a back for {counted(done.cards, 'card')}, {pixels} pixels at 300 dpi"
    return _report(done, content, "Every back is different: pair it with the front of its number.")


@command("export tts", *TO_FOLDER, URL, *DRAWING, examples=("", "--url https://example.com/cards"))
def tts(
    project: Project, selection: Selection, output: Path = Path("deck-tts"), url: str | None = None
) -> Report:
    """Make card sheets and a saved object for Tabletop Simulator."""
    done = project.export_tts(output, selection, url)
    *pictures, saved_object = done.files
    sheets = sum(path.name.startswith("sheet") for path in pictures)
    rest = ", with the board, pieces and die" * (sheets < len(pictures))
    return _report(
        done,
        f"{counted(done.cards, 'card')} on {counted(sheets, 'sheet')}{rest}",
        f"Copy {saved_object.name} into Tabletop Simulator's folder Saves/Saved Objects.",
        f"Upload the pictures to {url}"
        if url
        else "Leave the pictures where they are. Only this computer can see them: for online play, "
        "export again with --url and upload them there.",
    )


@command("export anki", *TO_FILE, examples=("", "--cards 1-50"))
def anki(project: Project, selection: Selection, output: Path = Path("deck-anki.txt")) -> Report:
    """Make a text file of flashcards for Anki."""
    done = project.export_anki(output, selection.cards)
    return _report(done, counted(done.questions, "question"), "In Anki, choose File, then Import.")


@command("export xlsx", *TO_FILE, examples=("", "-o tidy.xlsx"))
def xlsx(project: Project, selection: Selection, output: Path = Path("deck.xlsx")) -> Report:
    """Make a tidy workbook with ids, card numbers and counts."""
    done = project.export_xlsx(output, selection.cards)
    return _report(done, f"{counted(done.questions, 'question')}, {counted(done.cards, 'card')}")


def _report(done: Exported, content: str, *advice: str) -> Report:
    def screen() -> None:
        show_findings(done.findings)
        say(f"Wrote {done.output}: {content}.", "green", bold=True)
        for line in advice:
            say(line)

    return Report(done, screen)
