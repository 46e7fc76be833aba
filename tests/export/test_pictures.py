import json
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from cardsmith.games.load import load_game
from tests.decks import plain_deck, save
from tests.pictures import open_pdf, picture


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def difference(one, other):
    size = (125, 175)
    one, other = (picture.convert("L").resize(size) for picture in (one, other))
    return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]


def nearest(picture, candidates):
    return min(candidates, key=lambda name: difference(picture, candidates[name]))


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ([], (825, 1125)),
        (["--preset", "The Game Crafter"], (825, 1125)),
        (["--preset", "makeplayingcards"], (822, 1122)),
        (["--preset", "no-bleed", "--style", "ink-saving"], (750, 1050)),
        (["--size", "bridge"], (750, 1125)),
    ],
)
def test_exact_sizes_at_300_dpi(cli, options, pixels):
    save(plain_deck("maailmatrivia", 1))
    assert cli("export", "png", "--json", *options).json["pixels"] == list(pixels)
    assert names("deck-png") == ["back-001.png", "front-001.png"]
    for path in Path("deck-png").iterdir():
        with Image.open(path) as picture:
            assert (picture.size, round(picture.info["dpi"][0])) == (pixels, 300)
            picture.verify()


def test_pictures_are_the_printed_pages(cli):
    save(plain_deck("moot", 3))
    cli("export", "png", "--cards", "2-3")
    cli("print", "deck", "--cards", "2-3", "--layout", "press", "--bleed", "0.125in")
    pages = [page.render(300 / 72).to_pil() for page in open_pdf("deck.pdf")]
    for page, name in zip(pages, ["front-002", "back-002", "front-003", "back-003"], strict=True):
        pictures = {path.stem: Image.open(path) for path in Path("deck-png").iterdir()}
        assert nearest(page, pictures) == name
        assert difference(page, pictures[name]) < 0.5


def test_stale_pictures_go_and_the_users_files_stay(cli):
    save(plain_deck("moot", 3))
    cli("export", "png")
    folder = Path("deck-png")
    shutil.copy(folder / "front-001.png", folder / "front-009.png")
    Image.new("RGB", (4, 4)).save(folder / "back-003.png")
    (folder / "notes.txt").write_text("mine")
    findings = cli("export", "png", "--cards", "1", "--json").json["findings"]
    assert [finding["kind"] for finding in findings] == ["stale-files", "other-files"]
    left = ["back-001.png", "back-003.png", "front-001.png", "front-009.png", "notes.txt"]
    assert names(folder) == left
    refused = cli("export", "png")
    assert (refused.status, names(folder)) == (1, left)
    assert "back-003.png is already there" in refused.err


@pytest.mark.parametrize("kind", ["png", "tts"])
def test_an_unfit_card_stops_it_unless_skipped(cli, kind):
    deck = plain_deck("moot", 2)
    long = replace(deck.questions[0], question="Why so long? " * 700)
    save(replace(deck, questions=(long, deck.questions[1])))
    refused = cli("export", kind, "-o", "out", "--json")
    assert (refused.status, refused.json["findings"][0]["kind"]) == (1, "unfit")
    assert "--skip-unfit" in refused.json["error"]
    assert not Path("out").exists()
    done = cli("export", kind, "-o", "out", "--json", "--skip-unfit").json
    assert (done["cards"], done["findings"][0]["ids"]) == (1, ["q1"])


def test_wrong_options(cli):
    save(plain_deck("moot", 1))
    wrong = cli("export", "png", "--preset", "game-crofter")
    assert (wrong.status, 'Did you mean "game-crafter"?' in wrong.err) == (2, True)
    assert cli("export", "tts", "--url", "my folder").status == 2
    assert cli("export", "png", "-o", "deck.json").status == 1


def on_the_table(*kinds):
    objects = json.loads(Path("deck-tts/saved-object.json").read_text())["ObjectStates"]
    return [each for each in objects if each["Name"].startswith(kinds)]


def piles():
    return on_the_table("Deck", "Card")


def top_of(tile, side="ImageURL"):
    return Image.open(Path("deck-tts") / tile["CustomImage"][side].rpartition("/")[2])


def test_moot_has_its_board_two_sided_markers_and_die(cli):
    save(plain_deck("moot", 4))
    assert cli("export", "tts", "--language", "fi", "--json").json["findings"] == []
    cli("print", "board", "--layout", "press", "--bleed", "0", "--language", "fi")
    board, *sheets, red, blue = on_the_table("Custom_Tile")
    drawn, printed = top_of(board), picture("board.pdf", pixels_per_mm=4).reduce(4)
    assert board["Locked"] and max(drawn.size) <= 4096 and len(sheets) >= 2
    assert difference(drawn.resize(printed.size), printed) < 8
    assert (
        top_of(red).tobytes()
        != top_of(red, "ImageSecondaryURL").tobytes()
        != top_of(blue).tobytes()
    )
    assert [die["Name"] for die in on_the_table("Die")] == ["Die_12"]
    assert piles()[0]["Nickname"] == "Kortti 1"
    assert piles()[0]["Transform"]["posZ"] < -board["Transform"]["scaleZ"] - 1.55


def test_each_player_has_a_token_and_a_chip_of_each_category(cli):
    save(plain_deck("maailmatrivia", 2))
    cli("export", "tts")
    game, everything = load_game("maailmatrivia"), on_the_table("")
    tokens = [tile for tile in on_the_table("Custom_Tile") if tile["Nickname"].isdigit()]
    assert len({top_of(token).tobytes() for token in tokens}) == game.players
    bags = [(bag["Nickname"], len(bag["ContainedObjects"])) for bag in on_the_table("Bag")]
    assert bags == [(group.label, game.players) for group in game.groups]
    assert len({(o["Transform"]["posX"], o["Transform"]["posZ"]) for o in everything}) == len(
        everything
    )
    save(plain_deck("quiz", 2))
    cli("export", "tts")
    assert len(names("deck-tts")) == 3 and on_the_table("") == piles()


@pytest.mark.parametrize(("sides", "dice"), [(7, ["Die_8"]), (30, ["Die_10"] * 2)])
def test_a_die_that_the_program_lacks_is_made_up_for(cli, sides, dice):
    deck = plain_deck("maailmatrivia", 1)
    save(replace(deck, definition={**deck.definition, "die": sides}))
    [note] = cli("export", "tts", "--json").json["findings"]
    assert f"more than {sides}" in note["message"]
    assert [die["Name"] for die in on_the_table("Die")] == dice


def slot(sheet, side, index):
    picture = Image.open(Path("deck-tts") / sheet[side].rpartition("/")[2])
    width, height = picture.width // sheet["NumWidth"], picture.height // sheet["NumHeight"]
    row, column = divmod(index, sheet["NumWidth"])
    return picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_each_band_is_a_pile_whose_slots_hold_its_cards(cli):
    save(plain_deck("moot", 7))
    cli("export", "tts")
    cli("export", "png", "--preset", "no-bleed")
    faces = {path.stem: Image.open(path) for path in Path("deck-png").iterdir()}
    assert [pile["Nickname"] for pile in piles()] == [
        "Red 1–3",
        "Green 4–6",
        "Yellow 7–9",
        "Card 4",
    ]
    assert {pile["Transform"]["rotZ"] for pile in piles()} == {0}
    assert len({pile["Transform"]["posX"] for pile in piles()}) == 4
    green = piles()[1]
    assert green["DeckIDs"] == [card["CardID"] for card in green["ContainedObjects"]] == [200, 201]
    sheet = green["CustomDeck"]["2"]
    assert (sheet["UniqueBack"], sheet["BackIsHidden"]) == (True, False)
    assert sheet["FaceURL"].startswith(Path("deck-tts").resolve().as_uri())
    for index, number in enumerate([2, 6]):
        assert slot(sheet, "FaceURL", index).tobytes() == faces[f"front-00{number}"].tobytes()
        assert slot(sheet, "BackURL", index).tobytes() == faces[f"back-00{number}"].tobytes()
    hidden = slot(sheet, "FaceURL", sheet["NumWidth"] * sheet["NumHeight"] - 1)
    assert min(difference(hidden, face) for face in faces.values()) > 20


@pytest.mark.parametrize("cards", [69, 70])
def test_sheets_keep_to_the_programs_limits(cli, cards):
    save(plain_deck("quiz", cards))
    cli("export", "tts", "--url", "https://example.com/cards/")
    [pile] = piles()
    assert (len(set(pile["DeckIDs"])), len(pile["CustomDeck"])) == (cards, cards - 68)
    for number, sheet in pile["CustomDeck"].items():
        last = max(id_ % 100 for id_ in pile["DeckIDs"] if id_ // 100 == int(number))
        assert last < sheet["NumWidth"] * sheet["NumHeight"] - 1
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
        name = sheet["BackURL"].removeprefix("https://example.com/cards/")
        assert max(Image.open(Path("deck-tts") / name).size) <= 4096


def test_a_changed_sheet_gets_a_new_name_and_the_old_one_goes(cli):
    deck = plain_deck("quiz", 1)
    save(deck)
    cli("export", "tts")
    before = names("deck-tts")
    save(replace(deck, questions=(replace(deck.questions[0], answer="Socks"),)))
    assert cli("export", "tts").status == 0
    after = names("deck-tts")
    assert len(after) == 3
    assert [name[:14] for name in set(after) - set(before)] == ["sheet-01-backs"]


def test_the_table_has_the_rules_that_are_printed(cli):
    save(plain_deck("maailmatrivia", 1))
    Path("rules.txt").write_text("== Ours ==\nThe youngest starts.\n[set-up]\n")
    cli("print", "rules", "--rules-text", "rules.txt", "--save")
    cli("export", "tts")
    [page] = [tile for tile in on_the_table("Custom_Tile") if tile["Nickname"] == "How to play"]
    cli("print", "rules", "--layout", "press", "--bleed", "0")
    assert difference(top_of(page), picture("rules.pdf", pixels_per_mm=4)) < 20


@pytest.mark.parametrize("tail", ["?dl=0", "#files"])
def test_a_sharing_link_is_not_taken_for_a_folder(cli, tail):
    save(plain_deck("quiz", 1))
    refused = cli("export", "tts", "--url", f"https://example.com/cards{tail}")
    assert (refused.status, Path("deck-tts").exists()) == (2, False)
    assert "sharing link" in " ".join(refused.err.split())


@pytest.mark.parametrize("kind", ["png", "tts"])
@pytest.mark.parametrize("earlier", ["", "other.csv", "my q.csv"])
def test_numbers_that_no_deck_keeps_are_warned_of_with_the_cure(cli, kind, earlier):
    def write(name, *numbers):
        rows = (f"What is {n} times {n}?,{n * n}" for n in numbers)
        Path(name).write_text("\n".join(["Question,Answer", *rows]))

    def warning():
        found = cli("export", kind, "my q.csv", "--json").json["findings"]
        return next((each for each in found if each["kind"] == "numbers-not-kept"), None)

    if earlier:
        write(earlier, *((3, 4) if earlier == "my q.csv" else (7, 8)))
        cli("import", earlier)
    write("my q.csv", 3, 4, 5)
    said = warning()
    assert said["severity"] == "warning"
    assert cli(*shlex.split(said["message"].rpartition("cardsmith ")[2])).status == 0
    assert warning() is None
    last = "deck-png/front-003.png"
    before = kind == "png" and Path(last).read_bytes()
    write("my q.csv", 6, 5, 4, 3)
    assert warning()
    assert before == (kind == "png" and Path(last).read_bytes())
