"""The desktop launcher, and starting the studio twice."""

import json
import os
import signal
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from cardsmith.studio.launcher import put_launcher
from tests.conftest import program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the desktop as Linux does")
ODD = 'Tom\'s "100%" $quiz `x` \\ & ä.csv'


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """That of a Finnish user."""
    (folder := tmp_path / "Työ pöytä").mkdir()
    (tmp_path / "user-dirs.dirs").write_text('XDG_DESKTOP_DIR="$HOME/Työ pöytä"\n')
    monkeypatch.delenv("XDG_DESKTOP_DIR", raising=False)
    for name in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    return folder


@pytest.fixture
def sheet(tmp_path):
    (path := tmp_path / ODD).write_text("Question,Answer\nWho wrote Emma?,Austen\n")
    return path


def script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def lines_of(path, count):
    for _ in range(1200):
        if path.exists() and len(lines := path.read_text().splitlines()) >= count:
            return lines
        time.sleep(0.05)
    return pytest.fail(f"{path.name} was not written")


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_the_launcher_passes_on_an_odd_path(system, desktop, sheet, tmp_path, monkeypatch):
    python = script(tmp_path / "my python", 'printf "%s\\n" "$@" > "$HOME/got"')
    monkeypatch.setattr(sys, "executable", python)
    file = put_launcher(sheet, system)
    assert file.parent == desktop and os.access(file, os.X_OK)
    script(tmp_path / "xdg-terminal-exec", 'exec "$@"')
    script(tmp_path / "xterm", 'shift; exec "$@"')
    command = [program("gio"), "launch", file] if system == "linux" else [file]
    subprocess.run(command, check=True, env={"HOME": str(tmp_path), "PATH": str(tmp_path)})
    assert lines_of(tmp_path / "got", 5) == ["-P", "-m", "cardsmith", "studio", str(sheet)]


def test_the_windows_launcher(desktop, tmp_path, monkeypatch):
    (sheet := tmp_path / "100% R&D ä!.csv").touch()
    monkeypatch.setattr(sys, "executable", r"C:\Program Files\python.exe")
    file = put_launcher(sheet, "win32")
    lines = file.read_bytes().decode().split("\r\n")
    command = rf'"C:\Program Files\python.exe" "-P" "-m" "cardsmith" "studio" "{tmp_path}/100%% R&D ä!.csv"'  # noqa: E501
    assert file.name == "Cardsmith - 100% R&D ä!.cmd"
    assert lines.index("chcp 65001 >nul") < lines.index(command)
    assert lines[1].isascii() and not set("&%") & set(lines[1])


def test_only_the_same_launcher_is_replaced(cli, desktop):
    (stranger := desktop / "Cardsmith.desktop").write_text("mine")
    for _ in range(2):
        made = cli("studio", "--shortcut", "--json").json
        assert made == {"ok": True, "files": [str(desktop / "Cardsmith 2.desktop")]}
    assert stranger.read_text() == "mine"
    assert cli("studio", "missing.xlsx", "--shortcut").status == 1
    assert cli("studio", "--shortcut", "--port", "0").status == 2
    assert len([*desktop.iterdir()]) == 2


def test_a_second_start_shows_the_first_studio(desktop, sheet, tmp_path):
    browser = script(tmp_path / "browser", 'echo "$1" >> "$HOME/opened"')
    env = os.environ | {"BROWSER": browser, "CARDSMITH_HOME": str(tmp_path / "shelf")}
    (tmp_path / "shelf").mkdir()
    (note := tmp_path / "shelf/.cardsmith-studio").write_text("http://127.0.0.1:1/after-a-crash\n")
    with subprocess.Popen([put_launcher(None, "darwin")], env=env, stdout=subprocess.PIPE) as first:
        try:
            address = first.stdout.readline().decode().strip()
            assert lines_of(tmp_path / "opened", 1) == [address]
            assert note.stat().st_mode & 0o077 == 0
            subprocess.run([put_launcher(sheet, "darwin")], env=env, check=True, timeout=60)
            again, project = lines_of(tmp_path / "opened", 2)[1].split("#/questions/")
            assert again == address
            with urlopen(address.replace("/?", f"/api/projects/{project}?")) as answer:
                assert json.load(answer)["questions"] == 1
        finally:
            first.send_signal(signal.SIGINT)
    assert first.returncode == 0 and not note.exists()
