"""Finds the functions of a program that could be the one to call with a row."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType
from typing import Any

from . import FILE

Namespace = dict[str, Any]
# A second parameter with one of these names is the number of piles.
COUNTS = {"n", "size", "length", "count", "num", "num_piles", "n_piles"}


@dataclass(frozen=True)
class Entry:
    owner: str  # The name of its class. Empty for a plain function.
    name: str
    parameters: tuple[str, ...]
    mentions: frozenset[str]

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    def takes_a_row(self) -> bool:
        return len(self.parameters) - self.takes_count() == 1

    def takes_count(self) -> bool:
        return len(self.parameters) == 2 and any(map(is_count, self.parameters))

    def call(self, namespace: Namespace, piles: list[int]) -> object:
        function = look_up(namespace, self.owner, self.name)
        if self.takes_count():
            return function(*(len(piles) if is_count(name) else piles for name in self.parameters))
        return function(piles)


def is_count(parameter: str) -> bool:
    return parameter.lower() in COUNTS


def look_up(namespace: Namespace, owner: str, name: str) -> Callable[..., object]:
    found: Callable[..., object] = getattr(namespace[owner](), name) if owner else namespace[name]
    return found


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names).union(*inner)


def entry_of(owner: str, name: str, value: Any) -> Iterator[Entry]:
    """Nothing unless `value` is a function that was written in the program."""
    function = getattr(value, "__func__", value)
    function = inspect.unwrap(function) if callable(function) else None
    if not inspect.isfunction(function) or function.__code__.co_filename != FILE:
        return
    has_self = bool(owner) and not isinstance(value, staticmethod)
    parameters = list(inspect.signature(function).parameters.values())[has_self:]
    needed = parameters[:1] + [
        parameter
        for parameter in parameters[1:]
        if parameter.default is parameter.empty and parameter.kind < parameter.VAR_POSITIONAL
    ]
    names = tuple(parameter.name for parameter in needed)
    yield Entry(owner, name, names, frozenset(names_in(function.__code__)))


def entries_in(namespace: Namespace) -> list[Entry]:
    entries: list[Entry] = []
    for name, value in list(namespace.items()):
        if not inspect.isclass(value):
            entries += entry_of("", name, value)
        elif value.__module__ == namespace["__name__"] and needs_no_arguments(value):
            for method in dir(value):
                if not method.startswith("__"):
                    entries += entry_of(name, method, inspect.getattr_static(value, method))
    return entries


def needs_no_arguments(owner: type) -> bool:
    try:
        inspect.signature(owner).bind()
    except (TypeError, ValueError):
        return False
    return True


def narrowed(entries: list[Entry], is_likely: Callable[[Entry], bool]) -> list[Entry]:
    """The likely ones, unless that would leave none."""
    likely = list(filter(is_likely, entries)) if len(entries) > 1 else []
    return likely or entries


def is_helper(entry: Entry, rivals: list[Entry], entries: list[Entry]) -> bool:
    """Whether one of the rivals calls it, by way of any of the entries."""
    reached = {name for rival in rivals if rival != entry for name in rival.mentions}
    for _ in entries:
        reached.update(*(other.mentions for other in entries if other.name in reached))
    return entry.name in reached
