"""Fills in the HTML templates. Every value is escaped, so a user's text stays text."""

from functools import cache
from typing import TYPE_CHECKING, Any

from cardsmith.packaged import template_text
from cardsmith.words.phrases import counted, listed

if TYPE_CHECKING:
    from jinja2 import Environment


def render_page(template: str, /, **values: Any) -> bytes:
    """The page that a packaged template, such as `audit/page.html`, makes of these values."""
    return _environment().get_template(template).render(values).encode(errors="replace")


@cache
def _environment() -> "Environment":
    """Made on first use, as most commands write no page. Threads may share it."""
    from jinja2 import Environment, FunctionLoader, StrictUndefined

    environment = Environment(
        loader=FunctionLoader(template_text),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals["packaged"] = template_text
    environment.filters.update(
        counted=counted,
        listed=listed,
        number=lambda number: f"{number:,}",
        percent=lambda share, places=0: f"{share:.{places}%}",
    )
    return environment
