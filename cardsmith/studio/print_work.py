"""What the jobs of Design and Print do, each in a process that need not load the server."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardsmith.model.progress import Progress
from cardsmith.project.desk.previews import Forecast, other_parts
from cardsmith.project.options import Selection
from cardsmith.project.project import Project

if TYPE_CHECKING:
    from cardsmith.project.desk.outputs import Order, Outputs

_MOST_FINDINGS = 200


def as_texts(pictures: Iterable[bytes]) -> list[str]:
    return [b64encode(picture).decode() for picture in pictures]


def fit(progress: Progress, project: Project, selection: Selection) -> dict[str, Any]:
    numbers, faults = Forecast(replace(project, progress=progress), selection).faults()
    return {"unfit": numbers, "findings": faults[:_MOST_FINDINGS]}


def parts(progress: Progress, project: Project, most_pages: int) -> list[dict[str, Any]]:
    found = other_parts(project, most_pages)
    return [part | {"pictures": as_texts(part.get("pictures", ()))} for part in found]


def make(
    progress: Progress, outputs: "Outputs", project: Project, order: "Order", selection: Selection
) -> dict[str, Any]:
    return outputs.make(project, order, selection, progress)
