"""What holds on every screen, whichever were seen before it."""

OWN_SHEETS = {"design": ["choosing"], "print": ["choosing"]}
SCREENS = ("open", "reading", "questions", "problems", "balance", "design", "print")
STRAY_RULES = """(own) => [...document.styleSheets]
  .filter((sheet) => !own.some((name) => sheet.href.endsWith(`/${name}.css`)))
  .flatMap((sheet) => [...sheet.cssRules])
  .map((rule) => rule.selectorText)
  .filter((selector) => selector && document.querySelector(selector))"""


def test_no_screen_is_styled_by_another_s_sheet(studio, page, tmp_path):
    (path := tmp_path / "q.csv").write_text("Question,Answer\nWhat is the capital of Peru?,Lima\n")
    desk = studio.open(path)
    for screen in SCREENS * 2:
        studio.show(page, desk, screen)
        page.locator(f"#screen > .{screen}").wait_for()
        own = ["studio", screen, *OWN_SHEETS.get(screen, ())]
        assert page.evaluate(STRAY_RULES, own) == [], screen


def test_a_hebrew_answer_and_its_topic_keep_their_ends_of_the_row(studio, page, tmp_path):
    (path := tmp_path / "q.csv").write_text("Question,Answer,Category\nמה זה?,דג,טבע\n", "utf-8")
    studio.show(page, studio.open(path), "questions")
    row = page.locator(".entry")
    answer, topic = (row.get_by_text(text, exact=True).bounding_box() for text in ("דג", "טבע"))
    tag = row.locator(".tag").bounding_box()
    assert answer["x"] + 100 < topic["x"] < tag["x"] + 1
