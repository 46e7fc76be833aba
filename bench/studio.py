"""Time the studio as an editor feels it, in Chromium: python bench/studio.py BOX.xlsx TEN.xlsx

Prints its figures as one JSON object. `run.py` sets them beside their targets.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import openpyxl
from playwright.sync_api import Browser, Page, sync_playwright

TYPING = " and what else is it known for today"
SEARCHES = ("w", "wh", "whi", "which", "which e", "", "zzz", "the")
# From a key to the moment when the card that shows it has been decoded.
KEYSTROKE = """async (letter) => {
  const [box, card] = ["textarea.long", ".side img"].map((name) => document.querySelector(name));
  const start = performance.now();
  const isOurs = new Promise((done) => {
    const usual = window.fetch;
    window.fetch = (address, options) => {
      const answer = usual(address, options);
      if (address.endsWith("/card") && JSON.parse(options.body).typed.question === box.value) {
        window.fetch = usual;
        answer.then(() => card.addEventListener("load", done, { once: true }));
      }
      return answer;
    };
  });
  box.value += letter;
  box.dispatchEvent(new Event("input"));
  await isOurs;
  await card.decode().catch(() => {});
  return performance.now() - start;
}"""
SEARCH = """(text) => {
  const [box, start] = [document.querySelector("input[type=search]"), performance.now()];
  box.value = text;
  box.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - start;
}"""
WATCH = """(text) => {
  window.watched = new Promise((done) => {
    const look = () => document.body.textContent.includes(text) && done(Date.now());
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
}"""
SCROLL = """async () => {
  const [list, gaps] = [document.querySelector("[role=listbox]"), []];
  for (let frame = 0, last = performance.now(); frame < 120; frame++) {
    list.scrollTop += 400;
    await new Promise(requestAnimationFrame);
    gaps.push(-last + (last = performance.now()));
  }
  return gaps;
}"""


@contextmanager
def studio(browser: Browser) -> Iterator[tuple[Page, Path]]:
    """A new server's first page, with all its pictures drawn, and its folder for projects."""
    command = [sys.executable, "-m", "cardsmith", "studio", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, browser.new_context() as context:
        environment = os.environ | {"CARDSMITH_HOME": home}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment, text=True, **pipes) as server:
            try:
                context.set_default_timeout(300_000)
                page = context.new_page()
                page.goto(server.stdout.readline().strip(), wait_until="networkidle")
                yield page, Path(home)
            finally:
                server.terminate()


def opening(page: Page, workbook: str) -> float:
    """Seconds from choosing the file until its questions and the first card are shown."""
    start = time.perf_counter()
    page.locator("input[type=file]").set_input_files(workbook)
    page.wait_for_selector(".side img:not([hidden])")
    return time.perf_counter() - start


def typing(page: Page) -> list[float]:
    """With pauses between words, so that edits are taken in and audited meanwhile."""
    times = []
    for letter in TYPING:
        page.wait_for_timeout(1100 if letter == " " else 60)
        times.append(page.evaluate(KEYSTROKE, letter))
    return times


def saving_elsewhere(page: Page, home: Path, word: str) -> float:
    """Seconds from another program's save of a new row until it is listed. The median of three."""
    page.get_by_label("Search").fill(f"saved {word}, take")
    [path] = (each for each in home.glob("*/*.xlsx") if each.stem == each.parent.name)
    book, times = openpyxl.load_workbook(path), []
    column = 1 + [cell.value for cell in book.active[1]].index("Question")
    for take in range(3):
        book.active.insert_rows(9)
        for cell in book.active[8]:
            book.active.cell(9, cell.column).value = cell.value
        book.active.cell(9, column).value = text = f"What was saved {word}, take {take}?"
        book.save(new := home / "new.tmp")
        page.wait_for_timeout(1100 + 130 * take)
        page.evaluate(WATCH, text)
        start = time.time()
        new.replace(path)
        times.append(page.evaluate("window.watched") / 1000 - start)
    return statistics.median(times)


def ninth_decile(times: list[float]) -> float:
    return statistics.quantiles(times, n=10)[-1]


def main(box: str, ten_boxes: str) -> None:
    names = ("chromium", "chromium-browser", "google-chrome")
    program, figures = next(filter(None, map(shutil.which, names)), None), {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        for name, workbook in (("box", box), ("ten", ten_boxes)):
            with studio(browser) as (page, home):
                figures[f"{name} open"] = opening(page, workbook)
                keys = typing(page)
                figures[f"{name} key"] = statistics.median(keys)
                figures[f"{name} slow key"] = ninth_decile(keys)
                figures[f"{name} search"] = max(page.evaluate(SEARCH, text) for text in SEARCHES)
                figures[f"{name} frame"] = ninth_decile(page.evaluate(SCROLL))
                page.keyboard.press("Control+s")  # so that the sheet is read over a stored deck
                page.get_by_text("Saved in").wait_for()
                figures[f"{name} save"] = saving_elsewhere(page, home, "elsewhere")
                page.get_by_label("Answer", exact=True).fill("Not saved yet")
                page.get_by_role("button", name="unsaved edit").wait_for()
                figures[f"{name} save under edits"] = saving_elsewhere(page, home, "meanwhile")
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
