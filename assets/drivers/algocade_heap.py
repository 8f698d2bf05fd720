"""Numbers the objects that it meets, and describes those that have changed.

It calls none of the student's methods, since one might change something. Its long name keeps it
from hiding a student's own heap.py.
"""

from __future__ import annotations

import array
import collections
import enum
import functools
import inspect
import itertools
import math
import operator
import os
import sys
import types
from collections.abc import Callable, Iterable
from typing import Any

# Of the fields and items of all objects together.
MOST_VALUES = 50_000
MOST_OBJECTS = 5000
MOST_ITEMS = 1000
# JSON's readers keep no more than this of a number.
LARGEST_WHOLE = 2**63
FOLDER = os.getcwd() + os.sep
COLLECTIONS: tuple[Any, ...] = (list, tuple, set, frozenset, collections.deque, array.array)


class Call:
    """Its attributes are the variables of a call in progress."""

    __slots__ = ("__dict__", "_name")

    def __init__(self, name: str) -> None:
        self._name = name


def is_own(thing: Any) -> bool:
    """Whether a module or a class is the student's."""
    module = sys.modules.get(thing.__module__) if isinstance(thing, type) else thing
    return str(getattr(module, "__file__", "")).startswith(FOLDER)


@functools.lru_cache(maxsize=None)
def slots_of(kind: type) -> list[str]:
    return [name for name, _ in inspect.getmembers(kind, inspect.ismemberdescriptor)]


def is_data(name: str, thing: Any) -> bool:
    """Whether it is more than a part of the program's text, such as a function or an import."""
    kind = type(thing)
    if kind.__module__ in ("builtins", "typing", "abc", "_abc", "functools", "__future__"):
        if callable(thing) or hasattr(kind, "__get__") or kind.__module__ != "builtins":
            return False
    return not (name.startswith("__") or issubclass(kind, (type, types.ModuleType)))


def fields_of(thing: Any) -> dict[str, Any]:
    kind: Any = type(thing)
    if kind is Call or issubclass(kind, (type, types.ModuleType)) and is_own(thing):
        found = vars(thing)
    elif is_own(kind):
        slots = {name: getattr(thing, name, None) for name in slots_of(kind)}
        found = {**slots, **(vars(thing) if kind.__dictoffset__ else {})}
    else:
        return {}
    return {name: value for name, value in found.items() if is_data(name, value)}


def items_of(thing: Any) -> dict[str, list[Any]]:
    """Those of a collection, and the keys of a dict."""
    parts: dict[str, Iterable[Any]] = {}
    if isinstance(thing, dict):
        parts = {"keys": dict.keys(thing), "items": dict.values(thing)}
    elif type(thing).__name__.startswith("py_object_Array"):
        # Textbooks make their arrays with ctypes, whose empty slots cannot be read.
        parts = {"items": ((thing._objects or {}).get(f"{i:x}") for i in range(len(thing)))}
    elif isinstance(thing, COLLECTIONS):
        parts = {"items": next(c for c in COLLECTIONS if isinstance(thing, c)).__iter__(thing)}
    return {name: list(itertools.islice(part, MOST_ITEMS)) for name, part in parts.items()}


def contents_of(thing: Any) -> Callable[[], Iterable[Any]]:
    """A quick way to all that it holds, since that is looked at before every line."""
    kind: Any = type(thing)
    if kind is list:
        return lambda: thing[:MOST_ITEMS]
    is_plain = is_own(kind) and kind.__dictoffset__ and not slots_of(kind) and not items_of(thing)
    if is_plain or kind in (Call, type, types.ModuleType):
        attributes: dict[str, Any] = vars(thing)
        return attributes.values
    return lambda: itertools.chain(fields_of(thing).values(), *items_of(thing).values())


def class_of(thing: Any) -> str:
    if type(thing) is Call:
        return thing._name
    return f"class {thing.__name__}" if isinstance(thing, type) else type(thing).__name__


class Heap:
    def __init__(self, longest_text: int | None = None) -> None:
        self.longest_text = longest_text
        self.objects: dict[int, Any] = {}
        self.ids: dict[int, int] = {}
        self.last_described: dict[int, Any] = {}
        # Each entry has an id, the way to that object's contents, and what they last were.
        self.watched: list[list[Any]] = []
        self.watched_ids: set[int] = set()
        self.most_watched = 0
        self.has_met_finalizer = False

    def object(self, value: Any) -> Any:
        return self.objects[value["id"]] if isinstance(value, dict) and "id" in value else value

    def value(self, thing: Any) -> Any:
        """A number, a truth or a text stands for itself, and anything else gets an id."""
        if thing is None:
            return None
        if isinstance(thing, enum.Enum):
            return thing.name
        if isinstance(thing, int):
            return thing if abs(thing) < LARGEST_WHOLE else f"{thing.bit_length()}-bit number"
        if isinstance(thing, float):
            return thing if math.isfinite(thing) else str(thing)
        if isinstance(thing, str):
            return thing[: self.longest_text].encode(errors="replace").decode()
        return self.id(thing)

    def id(self, thing: Any) -> dict[str, int]:
        number = self.ids.setdefault(id(thing), len(self.ids))
        if number not in self.watched_ids:
            self.objects[number] = thing
            self.has_met_finalizer |= hasattr(type(thing), "__del__")
            if len(self.watched) < MOST_OBJECTS:
                self.watched_ids.add(number)
                self.watched.append([number, contents_of(thing), None])
        return {"id": number}

    def changes(self, roots: list[Any]) -> dict[int, Any]:
        """Of all that these objects reach, those that are new or have changed, by id."""
        # Starting again from the roots, now and then, drops those that nothing reaches.
        is_fresh = len(self.watched) > self.most_watched
        if is_fresh:
            self.watched, self.watched_ids = [], set()
        for root in roots:
            self.value(root)
        changed = {}
        values = 0
        for entry in self.watched:
            number, contents, before = entry
            now = tuple(contents())
            values += len(now)
            if values > MOST_VALUES:
                break
            if before is None or len(now) != len(before) or any(map(operator.is_not, now, before)):
                entry[2] = now
                described = self.describe(self.objects[number])
                if self.last_described.get(number) != described:
                    changed[number] = self.last_described[number] = described
        if is_fresh:
            self.most_watched = min(len(self.watched) * 3 // 2 + 20, MOST_OBJECTS - 1)
        return changed

    def let_go(self) -> None:
        """Holding an object would put off its __del__, or the closing of a file."""
        self.objects, self.watched, self.watched_ids = {}, [], set()

    def describe(self, thing: Any) -> dict[str, Any]:
        fields = {name: self.value(value) for name, value in fields_of(thing).items()}
        parts = {name: list(map(self.value, part)) for name, part in items_of(thing).items()}
        return {"class": class_of(thing), "fields": fields, **parts}
