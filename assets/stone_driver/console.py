"""A program's standard streams. Files stand behind them too, since scripts use `open(0)`."""

from __future__ import annotations

import io
import os
import sys
from contextlib import suppress
from typing import Any

from . import Stop

MOST_PRINTED = 64 * 1024
# A menu that asks again after every error would never end.
MOST_REFUSALS = 3


class Typed(io.RawIOBase):
    """Hands over one line at a time, so that it knows whether the last was asked for."""

    def __init__(self, text: bytes) -> None:
        self.rest = io.BytesIO(text)

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.rest.readline(len(buffer))
        buffer[: len(line)] = line
        return len(line)


class Printed(io.RawIOBase):
    """Keeps the end of what is written to it."""

    def __init__(self) -> None:
        self.kept, self.count = bytearray(), 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.kept += data
        self.count += len(data)
        del self.kept[:-MOST_PRINTED]
        return len(data)


def rewrite(file: int, contents: bytes) -> None:
    os.lseek(file, 0, os.SEEK_SET)
    os.ftruncate(file, 0)
    os.write(file, contents)


class Console:
    def __init__(self) -> None:
        flags = os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
        self.input, self.output = os.open("input", flags), os.open("output", flags)
        self.offered = b""

    def reset(self, offered: str) -> None:
        text, self.refusals = offered.encode(), 0
        self.printed_before_last_line = 0
        # Rewriting a file takes longer than most answers do.
        if text != self.offered:
            rewrite(self.input, text)
        if os.fstat(self.output).st_size:
            rewrite(self.output, b"")
        self.offered = text
        for standard, file in enumerate([self.input, self.output]):
            os.lseek(file, 0, os.SEEK_SET)
            os.dup2(file, standard)
        self.typed, self.printed, self.complaints = Typed(text), Printed(), Printed()
        self.stdout, self.stderr = (
            io.TextIOWrapper(io.BufferedWriter(end), "utf-8", "replace")
            for end in (self.printed, self.complaints)
        )
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self.typed), "utf-8")
        sys.stdout, sys.stderr = self.stdout, self.stderr

    def forget_output(self) -> None:
        self.flush()
        self.printed.kept.clear()
        self.complaints.kept.clear()
        if os.fstat(self.output).st_size:
            rewrite(self.output, b"")

    def read_line(self, _prompt: object = "") -> str:
        """Stands in for `input`, whose prompt would end up in front of the answer."""
        if line := sys.stdin.readline():
            self.printed_before_last_line = self.bytes_printed()
            return line.rstrip("\n")
        self.refusals += 1
        kind = Stop if self.refusals > MOST_REFUSALS else EOFError
        raise kind("It asks for more input than there is")

    def has_given_some(self) -> bool:
        return self.bytes_given() > 0

    def has_given_all(self) -> bool:
        """Whether the last line was begun."""
        return self.bytes_given() > self.offered.rfind(b"\n", 0, -1) + 1

    def has_answered(self) -> bool:
        """Whether it printed after its last line of input. A wish for more is then a pause."""
        return self.has_given_all() and self.bytes_printed() > self.printed_before_last_line

    def has_paused_on_input(self) -> bool:
        """Whether a closing "Press Enter" has taken the last line."""
        return self.printed_before_last_line > 0 and not self.has_answered()

    def bytes_printed(self) -> int:
        self.flush()
        return self.printed.count + os.fstat(self.output).st_size

    def misreading(self, error: BaseException | None) -> str:
        """What a script's author should know, if it seems to expect other input."""
        lines = " and then ".join(
            f"“{line[:40]}”" for line in self.offered.decode().splitlines()[:4]
        )
        words = f"Its input is {lines}, each on a line: a list comes after its count."
        if not self.has_given_all() and not error:
            return f"It never reads the last line. {words}"
        wants_more = self.refusals and not self.has_answered()
        return words if wants_more or isinstance(error, (ValueError, EOFError)) else ""

    def bytes_given(self) -> int:
        return max(self.typed.rest.tell(), os.lseek(self.input, 0, os.SEEK_CUR))

    def standard_output(self) -> str:
        self.flush()
        written = os.fstat(self.output).st_size
        os.lseek(self.output, max(0, written - MOST_PRINTED), os.SEEK_SET)
        return (self.printed.kept + os.read(self.output, MOST_PRINTED)).decode(errors="replace")

    def all_output(self) -> str:
        output = self.standard_output() + self.complaints.kept.decode(errors="replace")
        return output.encode()[-MOST_PRINTED:].decode(errors="ignore")

    def flush(self) -> None:
        for stream in sys.stdout, self.stdout, self.stderr:
            # The program may have closed it, or put something else in its place.
            with suppress(Exception):
                stream.flush()
