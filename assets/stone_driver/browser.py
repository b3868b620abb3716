"""The same service inside Pyodide, whose worker calls these functions."""

import threading
from collections.abc import Callable

from .console import Console
from .guard import guard_against_accidents
from .program import Program

CONSOLE = Console()
guard_against_accidents()
# A page has no threads. Scripts start one only for its deeper stack, so it can run in place.
vars(threading)["stack_size"] = lambda _size=0: 0
setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
setattr(threading.Thread, "join", lambda *_: None)  # noqa: B010


def serve(source: str, function: str) -> Callable[[str], str]:
    return Program(CONSOLE, source, function or None).respond
