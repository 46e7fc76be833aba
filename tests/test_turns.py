"""Jobs that build on the same file take turns, across processes."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cardsmith import load_deck
from tests.export import test_results as results
from tests.importing.sheets import moot, stored, write
from tests.test_faults import process

HEADER = ["Roll", "Question", "Answer"]
SLOW_DISK = """
import os, time
from cardsmith.cli.main import main
os.fsync = lambda descriptor: time.sleep(0.5)
main()
"""


def at_once(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        for ran in pool.map(lambda job: process("-c", SLOW_DISK, *job), jobs):
            assert ran.returncode == 0, ran.stderr
    assert not list(Path().rglob(".*"))


def test_imports_at_once_keep_every_set_of_results(cli):
    cli("import", write(moot(4), HEADER))
    question, testers = load_deck("deck.json").questions[0], ["Anna", "Ben", "Cleo"]
    for name in testers:
        write([results.row(question, tester=name)], results.HEADER, f"{name}.csv")
    at_once(*(["import", "--results", f"{name}.csv"] for name in testers))
    assert sorted(result["tester"] for result in stored()["results"]) == testers


def test_prints_at_once_are_all_recorded(cli):
    cli("import", write(moot(4), HEADER))
    at_once(*(["print", "deck", "--cards", number] for number in "123"))
    assert list(stored("deck.printed.json")["printed"]) == ["1", "2", "3"]


def test_a_killed_job_holds_up_nobody(cli):
    cli("import", write(moot(4), HEADER))
    killed = SLOW_DISK.replace("time.sleep(0.5)", "os._exit(9)")
    assert process("-c", killed, "import").returncode == 9
    at_once(["import"])
