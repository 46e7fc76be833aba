"""The Balance screen: the spread, playtests, rebalancing, and simulated games."""

from base64 import b64decode
from dataclasses import asdict, replace
from typing import Any

from starlette.responses import FileResponse

from cardsmith.model.errors import CardsmithError, UsageError
from cardsmith.model.progress import Progress
from cardsmith.project.desk import balance
from cardsmith.project.desk.balance import HouseRules, PlayOptions
from cardsmith.project.project import Project
from cardsmith.studio.calls import Call, route
from cardsmith.words.catalogue import sentence

_MOST_MOVES = 200


@route("GET", "/projects/{project}/balance")
def spread(call: Call) -> dict[str, Any] | None:
    view = call.desk.view()
    if not (found := balance.balance_of(call.desk)):
        return None
    game, spread, difficulty, rules = found

    def rates(among: Any) -> list[dict[str, Any]]:
        return [r.to_json() | {"label": r.level.label, "colour": r.level.colour} for r in among]

    return {
        "title": game.title,
        "noun": game.group_noun if game.groups else "category",
        "piles": [
            {"label": p.label, "colour": p.colour, "rolls": p.rolls}
            | {"count": p.count, "wanted": p.wanted, "difficulties": [*p.difficulties.values()]}
            for p in spread.piles
        ],
        "difficulties": spread.difficulties,
        "advice": spread.advice,
        "difficulty_advice": spread.difficulty_advice,
        "measured": difficulty.measured and [difficulty.verdict, difficulty.advice],
        "rates": rates(difficulty.groups),
        "level_rates": [] if difficulty.banded else rates(difficulty.levels),
        "testers": len({result.tester for result in view.deck.results}),
        "play": rules
        and {
            "modes": [
                {"name": mode.name, "options": mode.options}
                | {"about": sentence(f"review.mode_{mode.name}")}
                for mode in rules.modes
            ],
            "players": None if rules.sides else game.players,
            "target": game.track and game.track.target,
        },
    }


@route("GET", "/projects/{project}/balance/moves")
def moves(call: Call) -> dict[str, Any]:
    found = balance.proposal(call.desk.view())
    return {
        "verdict": found.verdict,
        "fix": found.finding and found.finding.fixes[0].id,
        "before": [*map(asdict, found.before)],
        "after": [*map(asdict, found.after)],
        "count": len(found.moves),
        "moves": [
            {"question": m.question.question, "from": m.source.label, "to": m.target.label}
            | m.tally._asdict()
            for m in found.moves[:_MOST_MOVES]
        ],
    }


@route("POST", "/projects/{project}/balance/moves")
def make_moves(call: Call) -> None:
    balance.rebalance(call.desk, call.body.text("fix"))


@route("POST", "/projects/{project}/balance/playtest")
def make_playtest(call: Call) -> dict[str, str]:
    desk, sample = call.desk, call.body.whole("sample", 0) or None
    name = balance.playtest_file(desk).name
    return call.studio.jobs.start(_playtest, desk.stored_project(), name, sample)


def _playtest(progress: Progress, project: Project, name: str, sample: int | None) -> Any:
    made = replace(project, progress=progress).export_playtest(name, None, sample)
    return {"name": name, "questions": made.questions}


@route("GET", "/projects/{project}/balance/playtest")
def download_playtest(call: Call) -> FileResponse:
    if not (path := balance.playtest_file(call.desk)).is_file():
        raise CardsmithError(sentence("review.no_playtest"))
    return FileResponse(path, filename=path.name, media_type="application/octet-stream")


@route("POST", "/projects/{project}/balance/results")
def add_results(call: Call) -> dict[str, str]:
    """The `files` come together, each as its `name` and its `data` in base 64."""
    try:
        files = [(f.text("name"), b64decode(f.text("data"))) for f in call.body.tables("files")]
    except ValueError:
        raise UsageError(sentence("studio.bad_request")) from None
    return call.studio.jobs.start(_results, call.desk.stored_project(), files)


def _results(progress: Progress, project: Project, files: list[tuple[str, bytes]]) -> Any:
    return balance.add_results(project, files, progress)


@route("POST", "/projects/{project}/balance/games")
def play_games(call: Call) -> dict[str, str]:
    body = call.body
    options = PlayOptions(
        games=body.whole("games", PlayOptions().games),
        players=body.whole("players") if "players" in body else None,
        skill=body.text("skill", "") or None,
    )
    targets, penalties = (body.items(name) for name in ("targets", "penalties"))
    if any(type(number) is not int for number in (*targets, *penalties)):
        raise UsageError(sentence("studio.bad_request"))
    house = HouseRules(body.texts("modes"), targets, penalties)
    return call.studio.jobs.start(_games, call.desk.project_for_job(), options, house)


def _games(progress: Progress, project: Project, options: PlayOptions, house: HouseRules) -> Any:
    played = replace(project, progress=progress).simulate(options, house)
    compared = played.comparison
    fair = compared.headings.index(sentence("play.column_fairness")) if compared else 0
    return {
        "verdict": compared.verdict if compared else played.verdict,
        "fairest": compared and compared.fairest,
        "chances": played.chances,
        "variants": [
            {"name": name, "verdict": each.verdict, "setup": each.setup, "repeats": each.repeats}
            | {"wins": each.wins, "fresh": each.fresh_games}
            | {"minutes": {name: round(value) for name, value in asdict(each.minutes).items()}}
            | {"histogram": [*map(asdict, each.histogram)]}
            | {"advice": [advice.message for advice in each.advice]}
            | {"fairness": compared.rows[place][fair] if compared else ""}
            for place, (name, each) in enumerate(balance.variants_of(played))
        ],
    }
