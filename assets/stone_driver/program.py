"""Loads a program, finds out how it wants its row, and gets its answer."""

from __future__ import annotations

import atexit
import builtins
import functools
import importlib
import json
import math
import numbers
import random
import reprlib
import sys
import threading
import traceback
from contextlib import nullcontext, suppress
from types import ModuleType
from typing import Any

from . import FILE
from .calls import Recorder
from .console import Console
from .entries import Entry, Namespace, entries_in, is_helper, narrowed

# A judge lets a program use these modules, and all that they hold, without an import.
JUDGES_MODULES = "sys math operator copy heapq bisect itertools functools typing collections"
# Tried on each function, where there are several, to see which of them give an answer.
TRIAL_ROW = [3, 1, 2]
MAIN, IMPORTED = "__main__", "program"


class UnclearError(Exception):
    """There is not just one function to call. Its arguments are those that were found."""


def read_line(_prompt: object = "") -> str:
    """Stands in for `input`, whose prompt would end up in front of the answer."""
    line = sys.stdin.readline()
    if not line:
        raise EOFError("The input is the count on one line, and all the piles on the next.")
    return line.rstrip("\n")


def judges_builtins() -> Namespace:
    names: Namespace = {}
    for name in JUDGES_MODULES.split():
        module = importlib.import_module(name)
        public = getattr(module, "__all__", [own for own in vars(module) if own[0] != "_"])
        names.update({own: getattr(module, own) for own in public if name != "sys"})
        names[name] = module
    return {**names, **vars(builtins), "input": read_line}


def plain(value: Any) -> object:
    """A truth, a number, a word or a pair of numbers. Anything else is described."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (bool, str)):
        return value[:200] if isinstance(value, str) else value
    with suppress(OverflowError):
        if isinstance(value, numbers.Real) and math.isfinite(value):
            return float(value)
    if isinstance(value, (list, tuple)) and len(value) == 2:
        pair = [plain(part) for part in value if isinstance(part, numbers.Real)]
        if [type(part) for part in pair] == [float, float]:
            return pair
    return {"other": reprlib.repr(value)}


def describe(error: BaseException) -> dict[str, object]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        message = f"{type(error).__name__}: {error.msg}"
        return {"unparsable": {"message": message, "line": error.lineno}}
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    return {"error": {"message": message[:500], "line": lines[-1] if lines else None}}


class Program:
    def __init__(self, console: Console, source: str, function: str | None) -> None:
        self.console, self.source, self.wanted = console, source, function
        self.builtins = judges_builtins()
        self.is_understood = False
        self.entry: Entry | None = None  # None for a contest script.
        self.module_name = MAIN
        self.namespace: Namespace = {}

    def respond(self, message: str) -> str:
        request = json.loads(message)
        piles, recorder = request["piles"], Recorder() if request["wants_calls"] else None
        self.console.reset(piles)
        response: dict[str, object]
        try:
            if not self.is_understood:
                self.understand(piles)
            with recorder.recording() if recorder else nullcontext():
                response = self.answer(piles, request["is_fresh"], recorder)
        except UnclearError as unclear:
            response = {"unclear": unclear.args}
        except BaseException as error:  # noqa: BLE001
            # What it has built may be why there is no memory left.
            traceback.clear_frames(error.__traceback__)
            self.namespace.clear()
            response = describe(error)
        calls = recorder.tree() if recorder else None
        return json.dumps({**response, "printed": self.console.all_output(), "calls": calls})

    def answer(self, piles: list[int], is_fresh: bool, recorder: Recorder | None) -> Namespace:
        if recorder and not self.entry:
            recorder.start()
        if is_fresh or not self.entry:
            self.load(self.module_name, piles)
        if not self.entry:
            return {"output": self.console.standard_output()}
        if recorder:
            recorder.start()
        return {"value": plain(self.entry.call(self.namespace, piles))}

    @functools.cached_property
    def code(self) -> Any:
        return compile(self.source, FILE, "exec", dont_inherit=True, optimize=0)

    def load(self, name: str, piles: list[int]) -> None:
        self.console.reset(piles)
        random.seed(0)
        sys.argv = [FILE]
        module = sys.modules[name] = ModuleType(name)
        self.namespace = vars(module)
        caches = {name: vars(functools)[name] for name in ("cache", "lru_cache")}
        self.namespace["__builtins__"] = {**self.builtins, **caches}

        # Scripts run themselves in a thread for its deeper stack, or print only as they exit.
        errors: list[BaseException | None] = []
        threading.excepthook = lambda failure: errors.append(failure.exc_value)
        with suppress(SystemExit):
            exec(self.code, self.namespace)  # noqa: S102
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        atexit._run_exitfuncs()
        atexit._clear()
        for error in errors:
            if error and not isinstance(error, SystemExit):
                raise error

    def understand(self, piles: list[int]) -> None:
        """Runs the program once as its author did, to see whether it reads a row."""
        failure = None
        try:
            self.load(MAIN, piles)
        except AssertionError:
            if not self.console.has_given_count():
                raise
        except Exception as error:  # noqa: BLE001
            failure = error
        reads_row = self.console.has_given_piles() and not self.wanted
        reads_input = self.console.has_given_count() and not self.wanted
        main_entries = entries_in(self.namespace)
        if not reads_row:
            # As an import it skips its own demonstration, which may be slow or want other input.
            self.load(IMPORTED, piles)
            if not self.console.has_given_count() and entries_in(self.namespace):
                self.module_name = IMPORTED
            elif failure:
                raise failure
            entries = entries_in(self.namespace) if self.module_name == IMPORTED else main_entries
            if not reads_input or any(entry.takes_a_row() for entry in entries):
                self.entry = self.choose(entries)
            else:
                self.module_name = MAIN
        self.is_understood = True

    def choose(self, entries: list[Entry]) -> Entry:
        fitting = [entry for entry in entries if entry.takes_a_row()]
        named = [entry for entry in fitting if self.wanted in (None, entry.name, str(entry))]
        chosen = narrowed(named, lambda entry: entry.owner == "Solution")
        chosen = narrowed(chosen, lambda entry: not entry.name.startswith(("_", "test")))
        rivals = narrowed(chosen, self.may_answer)
        chosen = narrowed(rivals, lambda entry: not is_helper(entry, rivals, entries))
        if len(chosen) != 1:
            raise UnclearError(*map(str, chosen or fitting))
        return chosen[0]

    def may_answer(self, entry: Entry) -> bool:
        """A TypeError says that it wants something other than a row. Another error may be a bug."""
        self.load(self.module_name, TRIAL_ROW)
        try:
            value = plain(entry.call(self.namespace, list(TRIAL_ROW)))
        except TypeError:
            return False
        except Exception:  # noqa: BLE001
            return True
        is_prose = isinstance(value, str) and len(value.split()) > 2
        return not isinstance(value, dict) and not is_prose
