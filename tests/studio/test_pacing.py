"""A busy thread waits while a preview is drawn, and the audit while any other thread works."""

from threading import Thread, get_ident
from types import SimpleNamespace

import pytest

from cardsmith.studio import pacing


def busy_thread(pacer, steps, auditing=False):
    def work():
        pacing.IN_BACKGROUND.update([get_ident()] * auditing)
        pacer.give_way("stop", {})
        steps.append("done")

    (thread := Thread(target=work)).start()
    return thread


def test_a_busy_thread_waits_for_the_one_that_goes_first(monkeypatch):
    monkeypatch.setattr(pacing, "_LONGEST_WAIT", 600)
    pacer, steps = pacing.Pacer(), []
    with pacer.going_first():
        busy = busy_thread(pacer, steps)
        busy.join(0.05)
        assert steps == []
    busy.join()
    assert steps == ["done"]


@pytest.mark.parametrize(("auditing", "naps"), [(False, []), (True, [0.01, 0.01, 0])])
def test_only_the_audit_waits_for_as_long_as_others_work(monkeypatch, auditing, naps):
    steps, work = [], [0.01, 0.01, 0]
    clocks = SimpleNamespace(monotonic=lambda: 9, thread_time=lambda: 1)
    clocks.process_time = lambda: 5 + sum(steps)
    clocks.sleep = lambda _: steps.append(work.pop(0))
    monkeypatch.setattr(pacing, "time", clocks)
    monkeypatch.setattr(pacing, "IN_BACKGROUND", set())
    busy_thread(pacing.Pacer(), steps, auditing).join()
    assert steps == [*naps, "done"]
