"""A real studio on a free port, and a page in Chromium that is open on it."""

from pathlib import Path
from threading import Thread

import pytest

from cardsmith.packaged import sample_path
from cardsmith.project.desk.shelf import Shelf
from cardsmith.studio.calls import Studio
from cardsmith.studio.server import Server


class Running:
    def __init__(self, folder, port=0):
        self.studio = Studio(Shelf(folder))
        self.server = Server(self.studio, port)
        self.address = self.server.address
        self.origin, self.token = self.address.split("/?token=")
        self._thread = Thread(target=self.server.serve, daemon=True)
        self._thread.start()

    def open(self, file, *beside):
        """The desk of a new project with copies of these files. `file` may be a sample's name."""
        paths = [each if isinstance(each, Path) else sample_path(each) for each in (file, *beside)]
        content = {path.name: path.read_bytes() for path in paths}
        return self.studio.desk(self.studio.shelf.add(content, [paths[0].name], True).id)

    def show(self, page, desk, screen):
        page.goto(f"{self.origin}/#/{screen}/{desk.files.id}")

    def stop(self):
        self.server.stop()
        self._thread.join()


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Its projects are in `tmp_path / "shelf"`."""
    monkeypatch.setenv("CARDSMITH_DEBUG", "1")
    running = Running(tmp_path / "shelf")
    yield running
    running.stop()


@pytest.fixture
def page(browser, studio):
    """Fails its test on a script's error, a breach of the page's policy or an outside request."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        own = ("http://127.0.0.1:", "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page = context.new_page()
        page.goto(studio.address)
        yield page
    assert faults == []
