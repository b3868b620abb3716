"""Finds out how a program wants its input, and gets its answer."""

from __future__ import annotations

import json
import math
import numbers
import re
import reprlib
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from types import FrameType
from typing import Any

from . import Namespace, Stop, is_own
from .calls import Recorder
from .console import Console
from .entries import Entry, entries_in, is_helper
from .errors import describe
from .source import DRIVER, Source
from .tables import Tables

SCRIPT = "the whole script"
MOST_ENTRIES = 8
SECONDS_FOR_ITS_OWN_RUN, SECONDS_FOR_A_TRIAL, SECONDS_TO_WATCH = 0.5, 0.1, 1.0
MEMO = re.compile(r"(?im)^(?!\s*(import|from) )[^#\n]*(memo|cache|\b(dp|seen|lookup|table)\b)")

TOP_FUNCTION = re.compile(r"(?m)^(?:@.*\n)*def (\w+).*\n(?:[ \t].*\n?|\n)*")

Layout = Callable[[str], str]
# As it is, the list without its count, and one number to a line.
LAYOUTS: list[Layout] = [
    str,
    lambda text: text.partition("\n")[2],
    lambda text: text.replace(" ", "\n"),
]


class NoEntryError(Exception):
    """Nothing in the program takes the input. Its arguments are the functions that it has."""


def plain(value: Any, depth: int = 0) -> object:
    """A truth, a number, a word, or a pair of those or of lists of them. The rest is described."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (bool, str)):
        return value[:2000] if isinstance(value, str) else value
    with suppress(OverflowError):
        if isinstance(value, numbers.Real) and not math.isnan(value):
            return float(value) if math.isfinite(value) else str(value)
    if isinstance(value, (list, tuple)) and len(value) <= (3, 5000, 0)[depth]:
        return [plain(part, min(depth + 1, 2)) for part in value]
    return {"other": reprlib.repr(value)}


@contextmanager
def limited(seconds: float) -> Iterator[None]:
    """Raises `Stop` in the program's own code after so much processor time. It needs no thread."""
    deadline, steps = time.process_time() + seconds, 0

    def step(frame: FrameType, _event: str, _argument: object) -> Any:
        nonlocal steps
        steps += 1
        if not is_own(frame.f_code):
            return None
        if steps > 1000:
            steps = 0
            if time.process_time() > deadline:
                raise Stop("The run was cut short")
        return step

    sys.settrace(step)
    try:
        yield
    finally:
        sys.settrace(None)


def is_same(table: object, given: object) -> bool:
    return isinstance(table, list) and isinstance(given, list) and repr(table) == repr(given)


def has_memo(text: str, called: set[str]) -> bool:
    """That of a function which was never called does not count."""
    used = TOP_FUNCTION.sub(lambda function: function[0] if function[1] in called else "", text)
    return bool(MEMO.search(used))


def narrowed(entries: list[Entry], is_likely: Callable[[Entry], bool]) -> list[Entry]:
    """The likely ones, unless that would leave none."""
    likely = list(filter(is_likely, entries)) if len(entries) > 1 else []
    return likely or entries


class Program:
    def __init__(self, console: Console, script: str) -> None:
        self.console, self.script, self.clock = console, json.loads(script), 0.0
        self.lay_out: Layout = str
        console.reset("")
        # By name, the likeliest first. Each has its function, unless it is the script, and its role.
        self.entries: dict[str, tuple[Entry | None, str]] = {}

    def respond(self, message: str) -> str:
        request = json.loads(message)
        self.inputs, self.text = dict(request["inputs"]), self.lay_out(request["text"])
        self.remark = ""
        response: Namespace = {}
        try:
            if request["asking"] == "to_begin":
                self.understand()
                response["entries"] = [[name, role] for name, (_, role) in self.entries.items()]
            elif request["asking"] == "watched":
                self.watch(self.entries[request["entry"]][0], response)
            else:
                response = self.answer(
                    self.entries[request["entry"]][0], request["asking"] == "afresh"
                )
        except NoEntryError as error:
            response["fault"] = {"no_entry": error.args}
        except BaseException as error:  # noqa: BLE001
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)
                self.source.modules.clear()
            response["fault"] = describe(error, self.source.missing if self.entries else {})
        response.update(printed=self.console.all_output(), remark=self.remark)
        earlier, self.clock = self.clock, time.process_time()
        return json.dumps({**response, "seconds": self.clock - earlier})

    def load(self, is_whole: bool, tables: Tables | None = None) -> None:
        self.console.reset(self.text if is_whole else "")
        self.source.load(is_whole, tables)

    def run_script(self, text: str) -> None:
        self.console.reset(text)
        try:
            self.source.load(True)
        except EOFError:
            if not self.console.has_answered():
                raise

    def answer(self, entry: Entry | None, is_fresh: bool) -> Namespace:
        if not entry:
            try:
                self.run_script(self.text)
            finally:
                self.remark = self.console.misreading(sys.exc_info()[1])
            return {"output": self.console.standard_output()}
        if is_fresh:
            self.load(False)
        self.console.forget_output()
        value = entry.call(self.source.modules, self.inputs)
        if value is None:
            is_printed = self.console.standard_output().strip()
            advice = "It should return its answer, and not only print it."
            self.remark = advice if is_printed else "Is a return missing, or indented too far?"
        return {"value": plain(value)}

    def watch(self, entry: Entry | None, response: Namespace) -> None:
        """A run that shows how the program works. What it shows is there even after an error."""
        recorder, tables = Recorder(), Tables()
        try:
            with recorder.recording(), limited(SECONDS_TO_WATCH):
                self.load(not entry, tables)
                if entry:
                    recorder.start()
                    entry.call(self.source.modules, self.inputs)
        except Exception as error:
            tables.blame(error)
            raise
        finally:
            calls, self.remark = recorder.tree(), tables.remark
            called = {call.code.co_name for call in recorder.calls}
            response["insight"] = {
                "calls": calls,
                "early_read": None if calls.get("calls") else tables.early_read,
                "has_memo": any(has_memo(text, called) for _, text in self.script["parts"]),
                "tables": [
                    {"name": name, "cells": [(cell, plain(value, 2)) for cell, value in cells]}
                    for name, cells in tables.contents()
                    if not any(is_same(tables.named[name], given) for given in self.inputs.values())
                ],
            }

    def understand(self) -> None:
        """Runs the program once as its author did, and then looks through its functions."""
        self.source = Source(self.script["parts"], self.script["helpers"], self.console.read_line)
        failure: BaseException | None = None
        try:
            with limited(SECONDS_FOR_ITS_OWN_RUN):
                self.load(True)
        except (Exception, Stop) as error:
            if isinstance(error, AssertionError) and not self.console.has_given_some():
                raise
            failure = error
        is_cut = isinstance(failure, Stop)
        reads_some = (
            self.console.has_given_some() or is_cut and self.source.mentions("input", "stdin")
        )
        is_script = self.has_read_well() and (is_cut or not failure)

        self.load(False)
        found = [each for named in self.source.modules.items() for each in entries_in(*named)]
        fitting = [entry for entry in found if entry.roles(self.inputs) is not None]
        named = [entry for entry in fitting if self.script["function"] in (entry.name, str(entry))]
        answering = named or [entry for entry in fitting if self.may_answer(entry)]
        if reads_some and not (is_script or answering):
            self.lay_out = next(filter(self.can_read, LAYOUTS), str)
        is_script = not named and (is_script or reads_some and not answering)
        if self.source.unread and not (is_script or answering):
            raise self.source.unread
        if not (is_script or fitting):
            if failure and not is_cut and (self.source.missing or not found):
                raise next(iter(self.source.missing.values()), failure)
            raise NoEntryError(*(f"{entry}({', '.join(entry.parameters)})" for entry in found))

        rivals = narrowed(
            answering or ([] if is_script else fitting), lambda entry: not entry.module
        )
        rivals = narrowed(rivals, lambda entry: not DRIVER.search(entry.name))
        outer = narrowed(rivals, lambda entry: not is_helper(entry, rivals, found))
        outer.sort(key=lambda entry: (entry.owner != "Solution", entry.name[0] == "_"))
        ranged = [entry for entry in outer if "#last" in (entry.roles(self.inputs) or [])]
        roles = [(entry, "spare" if is_script else "main") for entry in outer]
        roles += [(replace(entry, is_half_open=True), "spare") for entry in ranged]
        roles += [(entry, "helper") for entry in answering if entry not in outer]
        self.entries = {SCRIPT: (None, "main")} if is_script else {}
        self.entries.update({str(entry): (entry, role) for entry, role in roles[:MOST_ENTRIES]})

    def can_read(self, lay_out: Layout) -> bool:
        """Whether a script runs well on these lines."""
        if len(self.inputs) != 1 or self.text.count("\n") != 2:
            return False
        try:
            with limited(SECONDS_FOR_ITS_OWN_RUN):
                self.run_script(lay_out(self.text))
        except (Exception, Stop):  # noqa: BLE001
            return False
        return self.has_read_well()

    def has_read_well(self) -> bool:
        return self.console.has_given_all() and not self.console.has_paused_on_input()

    def may_answer(self, entry: Entry) -> bool:
        """A TypeError says that it wants something else, and so does a wish for input."""
        try:
            self.load(False)
            with limited(SECONDS_FOR_A_TRIAL):
                value = plain(entry.call(self.source.modules, self.inputs))
        except (TypeError, AttributeError, EOFError):
            return False
        except BaseException:  # noqa: BLE001
            return not self.console.refusals
        return not isinstance(value, dict)
