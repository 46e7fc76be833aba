"""`cardsmith export`: the playtest page, pictures, Tabletop Simulator, Anki and a workbook."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardsmith.cli.options import (
    DEFAULT_DECK,
    Cards,
    CardSize,
    DeckArgument,
    FontFiles,
    Json,
    SkipUnfit,
    StyleName,
    example,
)
from cardsmith.cli.output import progress_bar, say, show_findings, show_json
from cardsmith.words.phrases import counted

if TYPE_CHECKING:
    from cardsmith.project.export import Exported

File = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]
Folder = Annotated[
    Path, typer.Option("--output", "-o", metavar="FOLDER", help="The folder to fill.")
]
ONE_SITTING = 300  # more questions than a tester will get through


def playtest(
    deck: DeckArgument = DEFAULT_DECK,
    output: File = Path("playtest.html"),
    cards: Cards = None,
    sample: Annotated[
        int | None,
        typer.Option("--sample", metavar="N", help="Only the N questions that are least tested."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Make one web page on which friends try the questions."""
    from cardsmith.project.export import export_playtest

    with progress_bar() as progress:
        done = export_playtest(deck, output, cards=cards, sample=sample, progress=progress)
    advice = [
        "Send it to your testers. Add the files that they send back with:",
        "  cardsmith import YOUR-SPREADSHEET --results results-*.csv",
    ]
    if done.questions > ONE_SITTING and sample is None:
        advice.append("With only a few testers, --sample 50 gathers their answers on the same 50.")
    _show(done, as_json, counted(done.questions, "question"), *advice)


def png(
    deck: DeckArgument = DEFAULT_DECK,
    output: Folder = Path("deck-png"),
    cards: Cards = None,
    preset: Annotated[
        str,
        typer.Option(
            "--preset", metavar="NAME", help="game-crafter, makeplayingcards or no-bleed."
        ),
    ] = "game-crafter",
    size: CardSize = "poker",
    style: StyleName = "colour",
    fonts: FontFiles = None,
    skip_unfit: SkipUnfit = False,
    as_json: Json = False,
) -> None:
    """Make a picture of each front and back, for a card printer."""
    from cardsmith.project.export import export_png

    with progress_bar() as progress:
        done = export_png(
            deck,
            output,
            cards=cards,
            preset=preset,
            size=size,
            style=style,
            fonts=fonts or (),
            skip_unfit=skip_unfit,
            progress=progress,
        )
    pixels = " x ".join(map(str, done.pixels or ()))
    content = f"a front and a back for {counted(done.cards, 'card')}, {pixels} pixels at 300 dpi"
    _show(done, as_json, content, "Every back is different: pair it with the front of its number.")


def tts(
    deck: DeckArgument = DEFAULT_DECK,
    output: Folder = Path("deck-tts"),
    cards: Cards = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="ADDRESS", help="Where you will put the sheets on the web."),
    ] = None,
    size: CardSize = "poker",
    style: StyleName = "colour",
    fonts: FontFiles = None,
    skip_unfit: SkipUnfit = False,
    as_json: Json = False,
) -> None:
    """Make card sheets and a saved object for Tabletop Simulator."""
    from cardsmith.project.export import export_tts

    with progress_bar() as progress:
        done = export_tts(
            deck,
            output,
            cards=cards,
            url=url,
            size=size,
            style=style,
            fonts=fonts or (),
            skip_unfit=skip_unfit,
            progress=progress,
        )
    *sheets, saved_object = done.files
    _show(
        done,
        as_json,
        f"{counted(done.cards, 'card')} on {counted(len(sheets), 'sheet')}",
        f"Copy {saved_object.name} into Tabletop Simulator's folder Saves/Saved Objects.",
        f"Upload the sheets to {url}"
        if url
        else "Leave the sheets where they are. Only this computer can see them: for online play, "
        "export again with --url and upload them there.",
    )


def anki(
    deck: DeckArgument = DEFAULT_DECK,
    output: File = Path("deck-anki.txt"),
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Make a text file of flashcards for Anki."""
    from cardsmith.project.export import export_anki

    with progress_bar() as progress:
        done = export_anki(deck, output, cards=cards, progress=progress)
    _show(done, as_json, counted(done.questions, "question"), "In Anki, choose File, then Import.")


def xlsx(
    deck: DeckArgument = DEFAULT_DECK,
    output: File = Path("deck.xlsx"),
    cards: Cards = None,
    as_json: Json = False,
) -> None:
    """Make a tidy workbook with ids, card numbers and counts."""
    from cardsmith.project.export import export_xlsx

    with progress_bar() as progress:
        done = export_xlsx(deck, output, cards=cards, progress=progress)
    _show(done, as_json, f"{counted(done.questions, 'question')}, {counted(done.cards, 'card')}")


def _show(done: "Exported", as_json: bool, content: str, *advice: str) -> None:
    if as_json:
        show_json(done.to_json())
        return
    show_findings(done.findings)
    say(f"Wrote {done.output}: {content}.", "green", bold=True)
    for line in advice:
        say(line)


def add_commands(app: typer.Typer) -> None:
    app.command(epilog=example("export playtest", "export playtest --sample 40"))(playtest)
    app.command(epilog=example("export png", "export png --preset makeplayingcards"))(png)
    app.command(epilog=example("export tts", "export tts --url https://example.com/cards"))(tts)
    app.command(epilog=example("export anki", "export anki --cards 1-50"))(anki)
    app.command(epilog=example("export xlsx", "export xlsx -o tidy.xlsx"))(xlsx)
