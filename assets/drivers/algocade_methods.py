"""Lists the methods of any class or module, and calls them with plain values.

See `Op::Apply` in src/program/protocol.rs.
"""

from __future__ import annotations

import inspect
import itertools
import sys
from collections.abc import Iterable
from typing import Any

from algocade_heap import MOST_ITEMS, Heap, is_own

DEEPEST = 3


def members_of(owner: Any) -> dict[str, Any]:
    """The functions and properties that the student has written, inherited ones too."""
    if inspect.ismodule(owner):
        functions = inspect.getmembers(owner, inspect.isfunction)
        return {name: staticmethod(f) for name, f in functions if f.__module__ == owner.__name__}
    homes = [home for home in reversed(owner.__mro__) if is_own(home)]
    members = {name: member for home in homes for name, member in vars(home).items()}
    return {
        name: member
        for name, member in members.items()
        if isinstance(member, property) or inspect.isfunction(getattr(member, "__func__", member))
    }


def type_of(parameter: inspect.Parameter) -> str:
    annotation = parameter.annotation
    if annotation is parameter.empty:
        return ""
    return annotation.__name__ if type(annotation) is type else str(annotation)


def describe(owner: Any) -> list[dict[str, Any]]:
    members = members_of(owner)
    if inspect.isclass(owner):
        members.setdefault("__init__", lambda _self: None)
    signatures = []
    for name, member in members.items():
        is_property = isinstance(member, property)
        function = member.fget if is_property else getattr(member, "__func__", member)
        first = 0 if isinstance(member, staticmethod) else 1
        every = list(inspect.signature(function).parameters.values())[first:]
        needed = [p for p in every if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
        is_private = name.startswith("_") and not name.endswith("__")
        signatures.append(
            {
                "key": f"{owner.__name__} {name}",
                "name": "<init>" if name == "__init__" else name,
                "parameters": list(map(type_of, needed)),
                "names": [parameter.name for parameter in needed],
                "optional": len(every) - len(needed),
                "is_static": isinstance(member, (staticmethod, classmethod)),
                "is_public": not is_private,
                "is_private": is_private,
                "is_property": is_property,
            }
        )
    return signatures


class Methods:
    def __init__(self, heap: Heap) -> None:
        self.heap = heap
        self.literals: dict[int, int] = {}

    def apply(self, owner: Any, name: str, target: Any, values: list[Any]) -> dict[str, Any]:
        arguments = list(map(self.argument, values))
        if name == "__init__":
            self.heap.id(owner(*arguments))
            return {}
        result = getattr(owner if target is None else target, name)
        if not isinstance(getattr(owner, name), property):
            result = result(*arguments)
        if name == "__iter__":
            # As a loop does, which needs no `__iter__` of the iterator's own.
            result = iter(result.__next__, object())
        lists = [self.contents(argument) for argument in arguments if isinstance(argument, list)]
        return {"value": self.contents(result), "lists": lists}

    def argument(self, value: Any) -> Any:
        """Equal literals are one object in a program too. JSON's reader has made each anew."""
        if isinstance(value, dict):
            return value["copy"]
        if isinstance(value, list):
            return list(map(self.argument, value))
        if type(value) is int:
            return self.literals.setdefault(value, value)
        return sys.intern(value) if isinstance(value, str) else value

    def contents(self, thing: Any, depth: int = 0) -> Any:
        """What iterating gives, or else the value itself."""
        if isinstance(thing, str) or not isinstance(thing, Iterable) or depth > DEEPEST:
            return self.heap.value(thing)
        return [self.contents(item, depth + 1) for item in itertools.islice(thing, MOST_ITEMS)]
