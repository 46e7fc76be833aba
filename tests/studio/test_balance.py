"""The Balance screen."""

import csv
import json
from collections import Counter

import cardsmith


def playtested(path):
    """Rolls 1 and 10 are in each other's places in rows 2 and 5."""
    rows = ["Roll,Question,Answer,Asked,Correct"]
    for n in range(48):
        correct = (26, 20, 13, 6)[{0: 3, 3: 0}.get(n, n % 4)] + n % 3
        rows.append(f"{n % 4 * 3 + 1},What is {n} times {n + 9}?,{n * (n + 9)},30,{correct}")
    path.write_text("\n".join(rows))
    return path


def test_rebalancing_is_one_step(studio, page, tmp_path):
    desk = studio.open(playtested(tmp_path / "q.csv"))
    studio.show(page, desk, "balance")
    chart = page.get_by_role("table", name="Questions by band")
    assert chart.get_by_role("row", name="Red").inner_text().split() == ["Red", "1–3", "12"]
    assert (
        page.get_by_role("table", name="The share of right answers").locator("circle").count() == 4
    )
    page.get_by_role("button", name="Move 2 questions").click()
    page.get_by_text("Nothing to move").wait_for()
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="Move 2 questions").click()
    page.get_by_text("Nothing to move").wait_for()
    desk.save()
    with desk.files.paths[0].open() as file:
        rolls = [row["Roll"] for row in csv.DictReader(file)]
    assert rolls[:4] == ["10", "4", "7", "1"] and set(Counter(rolls).values()) == {12}


def test_a_quiz_is_playtested(studio, page, tmp_path):
    (tmp_path / "q.csv").write_text(
        "Question,Answer\nWho wrote Emma?,Austen\nWho wrote Kim?,Kipling"
    )
    desk = studio.open(tmp_path / "q.csv")
    studio.show(page, desk, "balance")
    page.get_by_text("nothing to simulate").wait_for()
    with page.expect_download() as download:
        page.get_by_role("button", name="Make the page").click()
    assert "Who wrote Kim?" in download.value.path().read_text(encoding="utf-8")

    page.get_by_label("Choose results").set_input_files(tmp_path / "q.csv")
    page.get_by_text("is not a playtest’s results").wait_for()
    for name, result in (("Ann", "right"), ("Bo", "wrong")):
        row = f"{name},q1,{result},Who wrote Emma?,Austen,2026-01-05T10:00:00Z"
        (tmp_path / f"{name}.csv").write_text(f"Tester,ID,Result,Question,Answer,Time\n{row}")
    (tmp_path / "empty.csv").touch()
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40))
    names = ("Ann.csv", "q.csv", "empty.csv", "photo.png", "Bo.csv")
    page.get_by_label("Choose results").set_input_files([tmp_path / name for name in names])
    page.get_by_text("2 new playtest results").wait_for()
    for name in names[1:-1]:
        assert page.locator(".notice.warning", has_text=name).is_visible()
    assert "50% of 2" in page.get_by_role("table", name="The share of right").inner_text()
    assert len(json.loads(desk.deck_file.read_text())["results"]) == 2


def test_house_rules_are_compared_as_the_library_does(studio, page):
    desk = studio.open("moot.xlsx")
    studio.show(page, desk, "balance")
    page.get_by_label("Scores to reach").fill("900")
    page.get_by_role("button", name="Play the games").click()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_text("Cancelled.").wait_for()

    page.get_by_label("Collectivist").uncheck()
    assert page.get_by_label("Penalties").is_disabled()
    page.get_by_label("Scores to reach").fill("5, 10")
    page.get_by_role("button", name="Play the games").click()
    played = cardsmith.simulate(desk.view().deck, mode="corporate", target=[5, 10], games=2000)
    page.get_by_text(played.comparison.verdict).wait_for()
    for each in played.variants:
        row = page.get_by_role("row", name=f"Corporate to {each.target}").inner_text()
        assert f"{each.wins[0]:.0%}" in row and f"{each.fresh_games} games" in row


def test_topics_have_the_colours_of_their_cards(studio, page, tmp_path):
    rows = (f"{topic},What is {n} and one?,{n + 1}" for n, topic in enumerate(("Art", "Sums") * 2))
    (tmp_path / "q.csv").write_text("\n".join(["Category,Question,Answer", *rows]))
    desk = studio.open(tmp_path / "q.csv")
    (desk.folder / "cardsmith.toml").write_text('style = "own.toml"')
    (desk.folder / "own.toml").write_text('format = 2\ncolours.Art = "#102030"')
    studio.show(page, desk, "balance")
    bar = page.get_by_role("row", name="Art").locator("rect.bar")
    assert bar.evaluate("bar => bar.style.fill") == "rgb(16, 32, 48)"
    (desk.folder / "own.toml").write_text("format =")
    page.reload()
    bar.wait_for()
