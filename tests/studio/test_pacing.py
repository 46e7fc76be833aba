"""A busy thread waits while a preview is drawn."""

from threading import Thread

from cardsmith.studio import pacing


def test_a_busy_thread_waits_for_the_one_that_goes_first(monkeypatch):
    monkeypatch.setattr(pacing, "_LONGEST_WAIT", 600)
    pacer = pacing.Pacer()
    busy = Thread(target=pacer.give_way, args=("start", {}))
    with pacer.going_first():
        pacer.give_way("start", {})  # never for itself
        busy.start()
        busy.join(0.05)
        assert busy.is_alive()
    busy.join()
