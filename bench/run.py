"""Time Cardsmith beside the two baseline scripts: python bench/run.py [FOLDER] [--runs N]

FOLDER may hold trivia-2400.xlsx, trivia-24000.xlsx and bank-49716.xlsx; any that is missing is
generated. Each job is a whole process in an empty folder. The jobs take turns, so that a busy
spell slows them all alike, and each one's median is reported. Needs Linux or macOS.
Then 400 photos are printed, and studio.py times the studio, which needs Chromium.
With --studio, only that is done.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BOX, TEN_BOXES, BANK = "trivia-2400", "trivia-24000", "bank-49716"
PHOTOS = "photos-400"
BASELINES = {"ReportLab": "plain_reportlab_cards.py", "Typst": "typst_cards.py"}
CARDSMITH = [sys.executable, "-m", "cardsmith"]
Target = tuple[str, float, str, float]  # label, measure, "at least" or "at most", bound


class Measure(NamedTuple):
    seconds: float
    memory: float  # peak, in MB
    pdf: float  # in MB


def measure(command: list[str]) -> Measure:
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{log.read().decode(errors='replace')}")
        memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        pdf = sum(path.stat().st_size for path in Path(folder).glob("*.pdf")) / 1e6
    return Measure(seconds, memory, pdf)


def workbook(name: str, given: Path | None, scratch: Path) -> str:
    if given and (path := given / f"{name}.xlsx").is_file():
        return str(path.resolve())
    print(f"Generating {name}.xlsx", file=sys.stderr)
    path = scratch / f"{name}.xlsx"
    # In its own process: a child's peak memory starts from that of its parent.
    subprocess.run([sys.executable, HERE / "generate.py", path], check=True)
    return str(path)


def jobs(books: dict[str, str]) -> dict[tuple[str, str], list[str]]:
    commands = {}
    for name in (BOX, TEN_BOXES):
        commands[name, "print deck"] = [*CARDSMITH, "print", "deck", books[name]]
        for label, script in BASELINES.items():
            commands[name, label] = [sys.executable, str(HERE / script), books[name], "out.pdf"]
    commands[BOX, "simulate"] = [*CARDSMITH, "simulate", books[BOX]]
    for name in (BOX, TEN_BOXES):
        commands[name, "import"] = [*CARDSMITH, "import", books[name]]
        commands[name, "audit"] = [*CARDSMITH, "audit", books[name]]
        commands[name, "fix"] = [*CARDSMITH, "fix", books[name], "--kind", "typo", "-o", "out.xlsx"]
    commands[BANK, "import"] = [*CARDSMITH, "import", books[BANK], "--skip-invalid"]
    return commands


def photo_print(scratch: Path) -> Measure:
    """Once only: it is there for its memory, which does not vary."""
    print("Generating 400 photos of 12 megapixels, and printing them", file=sys.stderr)
    subprocess.run([sys.executable, HERE / "generate.py", scratch / f"{PHOTOS}.csv"], check=True)
    return measure([*CARDSMITH, "print", "deck", str(scratch / f"{PHOTOS}.csv")])


def studio_targets(books: dict[str, str]) -> list[Target]:
    print("Timing the studio", file=sys.stderr)
    command = [sys.executable, str(HERE / "studio.py"), books[BOX], books[TEN_BOXES]]
    got = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    each_size = {
        "slow key": ("ms to the card, 9 keys in 10", 150),
        "save": ("seconds to show a save", 2),
        "save under edits": ("the same, with unsaved edits", 2),
    }
    return [
        ("Studio, one box: seconds to open", got["box open"], "at most", 2),
        *(
            (f"Studio, {size}: {label}", got[f"{name} {key}"], "at most", most)
            for key, (label, most) in each_size.items()
            for name, size in (("box", "one box"), ("ten", "ten boxes"))
        ),
        ("Studio, ten boxes: ms for the slowest search", got["ten search"], "at most", 100),
        ("Studio, ten boxes: ms a frame, 9 in 10", got["ten frame"], "at most", 34),
    ]


def report(got: dict[tuple[str, str], Measure], studio: list[Target]) -> bool:
    """Print the measures and the targets, and say whether all the targets are met."""
    print(f"\n{'Workbook':14}{'Job':12}{'Seconds':>9}{'Peak MB':>9}{'PDF MB':>8}")
    for (name, job), each in got.items():
        pdf = f"{each.pdf:8.2f}" if each.pdf else ""
        print(f"{name:14}{job:12}{each.seconds:9.2f}{each.memory:9.0f}{pdf}")

    def lead(name: str) -> float:
        return min(got[name, b].seconds for b in BASELINES) / got[name, "print deck"].seconds

    def growth(job: str) -> float:
        return got[TEN_BOXES, job].seconds / got[BOX, job].seconds

    box, ten, bank = got[BOX, "print deck"], got[TEN_BOXES, "print deck"], got[BANK, "import"]
    play = got[BOX, "simulate"].seconds / got[BOX, "ReportLab"].seconds
    targets = [
        ("One box: times as fast as the faster baseline", lead(BOX), "at least", 1.8),
        ("One box: peak MB", box.memory, "at most", 100),
        ("One box: PDF MB", box.pdf, "at most", 1),
        ("Ten boxes: times as fast as the faster baseline", lead(TEN_BOXES), "at least", 3),
        ("Ten boxes: peak MB", ten.memory, "at most", 400),
        *(
            (f"Ten boxes: {job}, in boxes", growth(job), "at most", 12)
            for job in ("import", "audit", "fix", "print deck")
        ),
        ("Bank import: time, in boxes", bank.seconds / box.seconds, "at most", 30),
        ("Bank import: peak MB", bank.memory, "at most", 700),
        ("10,000 games: time, in ReportLab baselines", play, "at most", 2),
        ("400 photos: peak MB", got[PHOTOS, "print deck"].memory, "at most", 500),
    ]
    return judge([*targets, *studio])


def judge(targets: list[Target]) -> bool:
    print()
    missed = 0
    for label, value, bound, target in targets:
        met = value >= target if bound == "at least" else value <= target
        missed += not met
        print(f"{label:50}{value:8.2f}   {bound:8} {target:<5g} {'met' if met else 'MISSED'}")
    return not missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--studio", action="store_true")
    arguments = parser.parse_args()
    if arguments.folder and not arguments.folder.is_dir():
        parser.error(f"there is no folder {arguments.folder}")
    with tempfile.TemporaryDirectory() as scratch:
        books = {n: workbook(n, arguments.folder, Path(scratch)) for n in (BOX, TEN_BOXES, BANK)}
        if arguments.studio:
            sys.exit(0 if judge(studio_targets(books)) else 1)
        commands = jobs(books)
        runs: dict[tuple[str, str], list[Measure]] = {key: [] for key in commands}
        brief = [(BOX, job) for job in ("print deck", *BASELINES)]  # so most upset by a busy spell
        for number in range(1, arguments.runs + 1):
            print(f"Run {number} of {arguments.runs}", file=sys.stderr)
            for key in [*commands, *brief, *brief]:
                runs[key].append(measure(commands[key]))
        runs[PHOTOS, "print deck"] = [photo_print(Path(scratch))]
        studio = studio_targets(books)
    medians = {
        key: Measure(*map(statistics.median, zip(*each, strict=True))) for key, each in runs.items()
    }
    sys.exit(0 if report(medians, studio) else 1)


if __name__ == "__main__":
    main()
