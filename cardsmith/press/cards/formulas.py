"""The arithmetic in a style file, which lets one design serve every size of card."""

import ast
import math
import re
from collections.abc import Mapping
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from cardsmith.storage.fields import Fields
from cardsmith.words.catalogue import sentence

_LONGEST = 300  # characters
_FUNCTIONS = {"__builtins__": {}, "min": min, "max": max, "round": round}
_ALLOWED = (
    *(ast.Expression, ast.Name, ast.Load, ast.Call, ast.IfExp, ast.Compare, ast.cmpop),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.UnaryOp, ast.USub, ast.Not),
    *(ast.BoolOp, ast.boolop),
)


class Expression(NamedTuple):
    """The key of a table that holds a number, or a text such as `band.bottom + 2 * unit`."""

    table: Fields
    key: str

    def value(self, names: Mapping[str, float]) -> float:
        """`names` spells `band.bottom` as `band__bottom`."""
        given = self.table.data[self.key]
        try:
            value = eval(_compiled(given), _FUNCTIONS, names) if isinstance(given, str) else given
            if math.isfinite(value) and abs(value) < 1e6:
                return float(value)
        except NameError as error:
            name = str(error.name).replace("__", ".")
            self.table.fail(self.key, sentence("press.formula_name", name=name))
        except RecursionError:
            self.table.fail(self.key, sentence("press.formula_circle"))
        except (SyntaxError, TypeError, ValueError, ArithmeticError):
            pass
        self.table.fail(self.key, sentence("press.formula_bad", formula=given))


@lru_cache(maxsize=1024)
def _compiled(text: str) -> CodeType:
    """Only numbers, names and arithmetic get through, so a style file cannot run code."""
    tree = ast.parse(re.sub(r"(?<=\w)\.(?=[a-z]{1,10}\b|text_)", "__", text.strip()), mode="eval")
    for node in ast.walk(tree):
        number = isinstance(node, ast.Constant) and isinstance(node.value, int | float)
        if len(text) > _LONGEST or not (number or isinstance(node, _ALLOWED)):
            raise SyntaxError
    return compile(tree, "<style>", "eval")
