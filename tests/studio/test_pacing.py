"""A busy thread waits while a preview is drawn, and the audit while any other thread works."""

import subprocess
import sys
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


PASSES_WHILE_WAITING = """
import gc, itertools, threading
from cardsmith.studio import pacing

pacing._NAP, pacer, kept = 0, pacing.Pacer(), []
pacer._must_wait = itertools.cycle([True, True, False]).__next__

def work():
    for n in range(3000):
        (lambda own: kept.append([own]))([n])

gc.callbacks.append(pacer.give_way)
gc.set_threshold(1)
(thread := threading.Thread(target=work)).start()
thread.join()
print(len(kept))
"""


def test_a_pass_that_falls_just_as_a_thread_starts_to_wait_does_no_harm():
    command = [sys.executable, "-X", "dev", "-c", PASSES_WHILE_WAITING]  # freed memory is spoilt
    assert subprocess.run(command, capture_output=True, check=True).stdout.strip() == b"3000"
