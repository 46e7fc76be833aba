"""Following and cancelling a long job."""

from typing import Any

from cardsmith.studio.calls import Call, route


@route("GET", "/jobs/{job}")
def job_state(call: Call) -> dict[str, Any]:
    return call.studio.jobs[call.text("job")].state


@route("DELETE", "/jobs/{job}")
def cancel_job(call: Call) -> dict[str, Any]:
    job = call.studio.jobs[call.text("job")]
    job.cancel()
    return job.state
