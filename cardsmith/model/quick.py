"""Making frozen values by the hundred thousand."""

from collections.abc import Callable
from dataclasses import field, fields, make_dataclass
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

made = tuple.__new__
"""`made(Class, fields)` gives a named tuple twice as fast as calling its class."""


def quick_maker(frozen: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """A stand-in for calling a frozen dataclass with slots, which is several times as fast.

    Such a class sets each field through `object.__setattr__`. This sets the slots of a twin that
    is not frozen, which then becomes an instance of the class itself.
    """
    wanted: Any = frozen

    def freeze(twin: object) -> None:
        twin.__class__ = wanted

    slots = [(each.name, each.type, field(default=each.default)) for each in fields(wanted)]
    methods = {"__post_init__": freeze, "__doc__": wanted.__doc__}
    return make_dataclass("Twin", slots, namespace=methods, slots=True, eq=False, repr=False)
