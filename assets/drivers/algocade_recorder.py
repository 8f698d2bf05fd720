"""Reports a step before each line of the student's code. It judges nothing.

src/program/protocol.rs describes a step. Only the main thread is recorded.
"""

from __future__ import annotations

import contextlib
import dataclasses
import inspect
import io
import json
import os
import sys
import types
from typing import Any

from algocade_heap import FOLDER, Call, Heap, fields_of, is_own

STEP = "\x1ealgocade\x1f"
# So many calls at each end of the stack are looked at. Those between can change nothing.
CALLS_WATCHED = 8
LONGEST_TEXT = 200
# The calls that the driver and the recorder need, beside the student's.
OWN_DEPTH = 60
PARTS_OF_A_LINE = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


@dataclasses.dataclass
class Place:
    call: Call
    # None if its variables are not its own: those of a module are static.
    frame: types.FrameType | None
    file: str
    is_recorded: bool
    line: int = 0
    is_unwinding: bool = False


class Recorder:
    def __init__(self) -> None:
        self.heap = Heap(LONGEST_TEXT)
        self.places: list[Place] = []
        self.modules: list[types.ModuleType] = []
        self.statics: list[Any] = []
        self.global_count = 0
        self.within = ""
        self.is_paused = False
        # So many of the outermost calls have not moved since the last step.
        self.kept = 0
        self.last_thrown = 0
        self.errors = io.StringIO()

    def start(self, method: str) -> None:
        self.within = method
        self.stdout = sys.stdout
        self.steps = open(1, "w", buffering=1, newline="", closefd=False)
        sys.stderr = self.errors
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
        sys.settrace(self.on_call)

    def at_request(self, description: str, values: list[Any]) -> None:
        """The next request stands on a line of code, or on none. See `Op::Line`."""
        self.is_paused = not description
        if description:
            line, *names = description.split()
            self.places = self.places or [Place(Call("check"), None, "", True)]
            vars(self.places[0].call).update({name: values[i] for i, name in enumerate(names)})
            self.places[0].line = int(line)
            self.step("line")

    def on_call(self, frame: types.FrameType, _event: str, _value: Any) -> Any:
        code = frame.f_code
        is_module = code.co_name == "<module>"
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name not in PARTS_OF_A_LINE
        if not (code.co_filename.startswith(FOLDER) and (is_module or is_function)):
            return None
        if len(self.places) > sys.getrecursionlimit() - OWN_DEPTH:
            # Left to Python, it would be raised in the recorder. Raising it here ends the tracing.
            sys.setprofile(self.resume)
            raise RecursionError("maximum recursion depth exceeded")
        file = code.co_filename[len(FOLDER) :].replace(os.sep, "/")
        name = getattr(code, "co_qualname", code.co_name).split("<locals>.")[-1]
        if is_module and frame.f_globals.get("__name__") in sys.modules:
            self.modules.append(sys.modules[frame.f_globals["__name__"]])
        is_recorded = not self.within or f".{name}".endswith(f".{self.within}")
        is_recorded |= bool(self.places) and self.places[-1].is_recorded
        call = Call(os.path.basename(file) if is_module else name)
        self.places.append(Place(call, None if is_module else frame, file, is_recorded))
        return self.on_event

    def resume(self, *_: Any) -> None:
        sys.setprofile(None)
        sys.settrace(self.on_call)

    def on_event(self, frame: types.FrameType, event: str, value: Any) -> Any:
        place = self.places[-1]
        if event == "line":
            place.line, place.is_unwinding = frame.f_lineno, False
            self.step("line")
        elif event == "exception":
            place.is_unwinding = True
            is_routine = issubclass(value[0], (StopIteration, GeneratorExit, SystemExit))
            if id(value[1]) != self.last_thrown and not is_routine:
                self.last_thrown = id(value[1])
                self.step("thrown", value[0].__name__)
        elif event == "return":
            # A constructor's result is its object.
            if frame.f_code.co_name == "__init__":
                value = next(iter(frame.f_locals.values()), None)
            has_returned = place.line > 0 and not place.is_unwinding
            if has_returned and not (len(self.places) > 1 and self.places[-2].is_recorded):
                self.step("ended", value)
            self.places.pop()
            self.kept = min(self.kept, max(0, len(self.places) - 1))
            if has_returned and self.places:
                self.step("returned", value)
        return self.on_event

    def step(self, event: str, value: Any = None) -> None:
        if self.is_paused or not self.places[-1].is_recorded:
            return
        moved = self.places[self.kept :]
        for place in moved:
            if place.frame:
                vars(place.call).clear()
                vars(place.call).update(place.frame.f_locals)
        self.find_statics()
        watched = moved + self.places[-CALLS_WATCHED:] + self.places[:CALLS_WATCHED]
        heap = self.heap
        step = {
            "objects": heap.changes([place.call for place in watched] + self.statics + [value]),
            "event": event,
            "value": heap.value(value),
            "kept": self.kept,
            "calls": [(heap.value(place.call), place.file, place.line) for place in moved],
            "statics": [heap.value(owner) for owner in self.statics],
            "errors": self.errors.getvalue(),
        }
        self.errors.truncate(self.errors.seek(0))
        self.kept = len(self.places) - 1
        if heap.has_met_finalizer:
            heap.let_go()
        with contextlib.suppress(ValueError):
            self.stdout.flush()
        self.steps.write(f"{STEP}{json.dumps(step)}\n")

    def find_statics(self) -> None:
        """The modules, and those of their classes that have data of their own."""
        count = sum(len(vars(module)) for module in self.modules)
        if count != self.global_count:
            self.global_count = count
            things = [thing for module in self.modules for thing in vars(module).values()]
            classes = {t: None for t in things if type(t) is type and is_own(t) and fields_of(t)}
            self.statics = [*self.modules, *classes]
