"""Makes a student's objects, calls their methods, and reports what came of it. It judges nothing.

src/program/protocol.rs describes the lines that it reads and writes. Its arguments are the files
that hold the student's classes.
"""

from __future__ import annotations

import contextlib
import dis
import inspect
import io
import json
import os
import sys
import time
import traceback
import types
from typing import Any

from algocade_heap import FOLDER, Heap, is_own
from algocade_methods import Methods, describe
from algocade_recorder import Recorder

END = b"\x1ealgocade\x1e"
MOST_FRAMES = 8


def calls_in(code: types.CodeType) -> list[dict[str, Any]]:
    """Every name that it uses, in its lambdas and inner functions too."""
    steps = list(dis.get_instructions(code))
    on_data = {
        step.argval
        for step, before in [(step, steps[at]) for at, step in enumerate(steps[1:])]
        if step.opname in ("LOAD_ATTR", "LOAD_METHOD")
        and before.opname != "LOAD_GLOBAL"
        and not before.argrepr.endswith(("self", "cls"))
    }
    calls = [{"name": name, "is_on_data": name in on_data} for name in code.co_names]
    inner = [part for part in code.co_consts if isinstance(part, types.CodeType)]
    return calls + [call for part in inner for call in calls_in(part)]


def is_getter(code: types.CodeType) -> bool:
    names = [step.opname for step in dis.get_instructions(code) if step.opname != "RESUME"]
    return names[1:] == ["LOAD_ATTR", "RETURN_VALUE"]


def describe_class(owner: Any) -> dict[str, Any]:
    """A module is described as a class that has its functions."""
    is_class = isinstance(owner, type)
    methods = []
    for name, member in vars(owner).items():
        function = getattr(member, "__func__", member)
        if isinstance(function, types.FunctionType) and (
            is_class or function.__module__ == owner.__name__
        ):
            code = function.__code__
            first = 1 if is_class and not isinstance(member, staticmethod) else 0
            parameters = code.co_varnames[first : code.co_argcount]
            name = "<init>" if name == "__init__" else name
            method = {"name": name, "parameters": parameters, "calls": calls_in(code)}
            methods.append({**method, "is_getter": is_getter(code)})
    parent = owner.__mro__[1].__name__ if is_class else ""
    return {"name": owner.__name__, "parent": parent, "methods": methods}


def describe_exception(error: BaseException) -> list[dict[str, Any]]:
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((str(error.filename), error.lineno))
    own = [(path[len(FOLDER) :], line) for path, line in frames if path.startswith(FOLDER)]
    innermost = own[::-1][:MOST_FRAMES]
    return [{"class": type(error).__name__, "message": str(error) or None, "frames": innermost}]


class Driver:
    def __init__(self, paths: list[str]) -> None:
        self.paths = [os.path.abspath(path) for path in paths]
        self.heap = Heap()
        self.methods = Methods(self.heap)
        self.classes: dict[str, Any] = {}
        self.modules: dict[str, Any] = {}
        self.reply: dict[str, Any] = {}
        self.recorder = Recorder()
        sys.path[:1] = [os.path.dirname(path) for path in self.paths] + [FOLDER]

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        self.reply = {}
        touched = [self.heap.object(argument) for argument in request["arguments"]]
        try:
            touched.append(self.perform(request["op"], request["name"], touched[:]))
            self.reply.setdefault("value", self.heap.value(touched[-1]))
        except BaseException as error:
            self.reply["thrown"] = describe_exception(error)
            self.reply["is_out_of_input"] = isinstance(error, EOFError)
        if request["op"] in ("apply", "line"):
            return self.reply
        return {**self.reply, "objects": self.heap.changes(touched)}

    def perform(self, op: str, name: str, arguments: list[Any]) -> Any:
        if op == "reset":
            return self.reset(name)
        if op == "describe":
            owners = {**self.modules, **self.classes} if name else self.classes
            self.reply["classes"] = [describe_class(owner) for owner in owners.values()]
            return None
        if op == "methods":
            self.reply["signatures"] = describe(self.owner(name))
            return None
        if op == "apply":
            owner, method = name.rsplit(" ", 1)
            self.reply = self.methods.apply(self.owner(owner), method, arguments[0], arguments[1:])
            return None
        if op == "look":
            return None
        if op == "record":
            return self.recorder.start(name)
        if op == "line":
            return self.recorder.at_request(name, arguments)
        if op == "main":
            return run_main(name)
        if op == "array":
            return arguments
        if op == "set":
            return setattr(arguments[0], name, arguments[1])
        function = self.classes[name] if op == "new" else getattr(arguments.pop(0), name)
        try:
            inspect.signature(function).bind(*arguments)
        except TypeError:
            self.reply["is_missing"] = True
            return None
        return function(*arguments)

    def owner(self, name: str) -> Any:
        return self.classes.get(name) or self.modules[name]

    def reset(self, typed: str) -> None:
        """Loads the student's files again, so that their globals have their first values."""
        for name in [name for name, module in sys.modules.items() if is_own(module)]:
            del sys.modules[name]
        self.heap = Heap()
        self.methods = Methods(self.heap)
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
        for path in self.paths:
            load(path)
        modules = [module for module in sys.modules.values() if is_own(module)]
        self.modules = {module.__name__: module for module in modules}
        things = [thing for module in modules for thing in vars(module).values()]
        self.classes = {t.__name__: t for t in things if isinstance(t, type) and is_own(t)}
        sys.stdin = io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8")


def load(path: str) -> None:
    name = os.path.splitext(os.path.basename(path))[0]
    if is_own(sys.modules.get(name)):
        return
    # A script with no guard round its main part stops for lack of input, below its classes.
    with contextlib.suppress(EOFError, FileNotFoundError, SystemExit):
        run_module(name, path)


def run_main(path: str) -> None:
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    with contextlib.suppress(SystemExit):
        run_module("__main__", os.path.abspath(path))


def run_module(name: str, path: str) -> None:
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))


def main() -> None:
    requests = open(os.dup(0), encoding="utf-8")
    replies = open(os.dup(2), "w", buffering=1)
    time.sleep = lambda _: None
    driver = Driver(sys.argv[1:])
    for line in requests:
        reply = json.dumps(driver.answer(json.loads(line)))
        with contextlib.suppress(ValueError):
            sys.stdout.flush()
        os.write(1, END)
        print(reply, file=replies)


main()
