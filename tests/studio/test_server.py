"""Who the studio answers, where it writes, and its long jobs."""

import time
from http.client import HTTPConnection
from pathlib import Path

import pytest

from cardsmith.model.errors import CardsmithError
from cardsmith.project.desk.shelf import Shelf
from cardsmith.storage.files import staged_files
from cardsmith.studio.jobs import Jobs
from cardsmith.words.catalogue import sentence


def ask(studio, path, **headers):
    connection = HTTPConnection(studio.origin.removeprefix("http://"))
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    return connection.getresponse()


@pytest.mark.parametrize("path", ["/", "/app.js", "/api/jobs/1", "/nothing", "/?token=wrong"])
def test_without_the_token_nothing_is_answered(studio, path):
    answer = ask(studio, path, Cookie="cardsmith=guess")
    assert answer.status == 401 and not answer.getheader("Set-Cookie")


def test_the_address_sets_a_cookie_that_only_the_page_itself_can_use(studio):
    answer = ask(studio, f"/?token={studio.token}")
    cookie, *flags = answer.getheader("Set-Cookie").split("; ")
    assert answer.status == 200 and {"HttpOnly", "SameSite=Strict"} <= set(flags)
    policy = answer.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert ask(studio, "/app.js", Cookie=cookie, Origin=studio.origin).status == 200
    assert ask(studio, "/app.js", Cookie=cookie, Sec_Fetch_Site="same-site").status == 403
    assert ask(studio, "/../messages/studio.toml", Cookie=cookie).status == 404


@pytest.mark.parametrize(
    "header", [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}]
)
def test_another_host_or_origin_is_refused_even_with_the_token(studio, header):
    answer = ask(studio, f"/?token={studio.token}", **header)
    assert answer.status == 403 and not answer.getheader("Set-Cookie")


@pytest.mark.parametrize("name", ["../../q.csv", "/tmp/q.csv", "..\\q.csv", "C:q.csv", "nul", ".."])
def test_a_dropped_file_stays_in_its_project_whatever_its_name(tmp_path, name):
    project = Shelf(tmp_path / "shelf").add({name: b"Q,A"}, [name], copied=True)
    [stored] = [
        path for path in tmp_path.rglob("*") if path.is_file() and "recent" not in path.name
    ]
    assert stored == project.folder / project.sources[0]
    assert project.folder.parent == tmp_path / "shelf"


def test_a_second_file_of_one_name_gets_its_own_folder_and_both_are_remembered(tmp_path):
    added = [Shelf(tmp_path).add({"q.csv": data}, ["q.csv"], True) for data in (b"one", b"two")]
    assert [(p.folder / "q.csv").read_bytes() for p in added] == [b"one", b"two"]
    assert Shelf(tmp_path).recent() == added[::-1]


def doubled(progress, number):
    if number < 0:
        raise CardsmithError(sentence("project.no_bleed"))
    return 2 * number


def endless(progress, folder):
    with staged_files() as stage:
        stage.add(Path(folder, "half.pdf"), b"half")
        while True:
            progress("Counting", 1, 2)
            time.sleep(0.01)


def state_when(job, reached):
    while not reached(job.state):
        time.sleep(0.02)
    return job.state


def test_a_job_gives_its_result_or_its_refusal_in_the_studio_s_words():
    jobs = Jobs()
    good, bad = (jobs[jobs.start(doubled, number)["job"]] for number in (21, -1))
    assert state_when(good, lambda state: state["status"] != "running")["result"] == 42
    error = state_when(bad, lambda state: state["status"] != "running")["error"]
    assert "“Bleed” does nothing" in error and "--" not in error


def test_a_cancelled_job_leaves_no_file(tmp_path):
    jobs = Jobs()
    job = jobs[jobs.start(endless, tmp_path)["job"]]
    assert state_when(job, lambda s: s["status"] != "running" or s["total"])["task"] == "Counting"
    job.cancel()
    assert job.state == {"status": "cancelled"} and not [*tmp_path.iterdir()]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("cardsmith.toml", b'rules_text = "../rules.txt"'),
        ("Cardsmith.TOML ", 'fonts = ["a.ttf", "C:/Fonts/a.ttf"]'.encode("utf-16")),
        ("looks/own.toml", b'[fonts]\nbold = "in/../../../bold.ttf"'),
        ("own.toml", b'logo = "/pictures/logo.png"'),
        ("q-box/deck.printed.json", b'{"settings": {"style": "../own.toml"}}'),
        ("deck.json", b'{"options": {"files": ["q.csv"], "folders": {"q.csv": ".."}}}'),
    ],
)
def test_dropped_settings_that_lead_out_of_the_project_are_refused(tmp_path, name, data):
    with pytest.raises(CardsmithError, match="not among the files that you chose"):
        Shelf(tmp_path).add({"q.csv": b"Q,A", name: data}, ["q.csv"], copied=True)
    assert not [*tmp_path.iterdir()]


def test_dropped_settings_that_stay_in_the_project_are_kept(tmp_path):
    style = b'logo = "../logo.png"\ncopyright = "/ Class 4 /"'
    files = {"q.csv": b"Q,A", "looks/own.toml": style, "deck.json": b"[]", "cut.toml": b"a ="}
    project = Shelf(tmp_path).add(files, ["q.csv"], copied=True)
    assert (project.folder / "looks/own.toml").read_bytes() == style


def test_the_first_page_as_it_is_sent_has_the_file_input(studio):
    assert b'<input type="file"' in ask(studio, f"/?token={studio.token}").read()
