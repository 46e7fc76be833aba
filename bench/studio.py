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
def studio(browser: Browser) -> Iterator[Page]:
    """A new server, and its first page with all its pictures drawn."""
    command = [sys.executable, "-m", "cardsmith", "studio", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home, browser.new_context() as context:
        environment = os.environ | {"CARDSMITH_HOME": home}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment, text=True, **pipes) as server:
            try:
                context.set_default_timeout(300_000)
                page = context.new_page()
                page.goto(server.stdout.readline().strip(), wait_until="networkidle")
                yield page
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


def ninth_decile(times: list[float]) -> float:
    return statistics.quantiles(times, n=10)[-1]


def main(box: str, ten_boxes: str) -> None:
    names = ("chromium", "chromium-browser", "google-chrome")
    program, figures = next(filter(None, map(shutil.which, names)), None), {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        for name, workbook in (("box", box), ("ten", ten_boxes)):
            with studio(browser) as page:
                figures[f"{name} open"] = opening(page, workbook)
                keys = typing(page)
                figures[f"{name} key"] = statistics.median(keys)
                figures[f"{name} slow key"] = ninth_decile(keys)
                figures[f"{name} search"] = max(page.evaluate(SEARCH, text) for text in SEARCHES)
                figures[f"{name} frame"] = ninth_decile(page.evaluate(SCROLL))
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
