import json
import os
import shutil
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from cardsmith.cli.main import run
from tests import pictures

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _own_program_data(tmp_path_factory):
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def _no_pdf_left_open():
    with pictures.OPEN:
        yield


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder, `tmp_path`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDSMITH_DEBUG", "1")

    def call(*arguments):
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return call


def program(*names):
    """The path of an installed program. Without it the test is skipped, or fails in `.ci/run`."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    if os.environ.get("CARDSMITH_TEST_EVERYTHING"):
        pytest.fail(f"{names[0]} is not installed")
    return pytest.skip(f"{names[0]} is not installed")


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium, driven by Playwright."""
    path = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()
