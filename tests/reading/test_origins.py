"""Each choice knows its own cell."""

import pytest

from cardsmith import load_deck

ASKED = "Which of these is a metal?"


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        (f"Question,Answer,Wrong 1,Wrong 2\n{ASKED},Iron,Wood,Glass", ("B2", "C2", "D2")),
        (f"Question,A,B,C,Answer\n{ASKED},Wood,Iron,Glass,Iron", ("C2", "B2", "D2")),
        (f"Question,A,B,C\n{ASKED},a) Wood,b) Glass,*c) Iron", ("D2", "B2", "C2")),
        (f"Question,Options,Answer\n{ASKED},Wood; Iron; Glass,Iron", ("B2", "B2", "B2")),
        (f"Question,Option,Correct\n{ASKED},Wood,\n,Iron,x\n,Glass,", ("B3", "B2", "B4")),
        (f"{ASKED}\nA. Wood\nB. Iron\nC. Glass\nANSWER: B", ("line 3", "line 2", "line 4")),
    ],
    ids=range(6),
)
def test_choices(tmp_path, text, cells):
    (tmp_path / "q.txt").write_text(text)
    (q,) = load_deck(tmp_path / "q.txt").questions
    found = {choice: q.origin.locate(f"choice {n}").cell for n, choice in enumerate(q.choices, 1)}
    assert found == dict(zip(("Iron", "Wood", "Glass"), cells, strict=True))
