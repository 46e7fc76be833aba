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
