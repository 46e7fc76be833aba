"""Telling an HTML entity from program code that is spelt like one."""

import re

_COMMON = ("&#", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&nbsp;")


def is_code(entity: re.Match[str]) -> bool:
    """Whether it ends a statement that takes an address, as in `p = &sum;`."""
    before = entity.string[max(entity.start() - 8, 0) : entity.start()].rstrip()
    ends = not entity.string[entity.end() : entity.end() + 1].isdigit()
    return before.endswith(("=", "*)", "return")) and ends and not entity[0].startswith(_COMMON)
