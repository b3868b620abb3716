"""Prints the licences of the fonts, and of every library that is built in for a target.

usage: python3 packaging/notices.py TARGET
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parent.parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|^OFL|^UFL", re.IGNORECASE)
PYODIDE = """Pyodide, in python/, is under the Mozilla Public License 2.0, and its source is at
https://github.com/pyodide/pyodide. It holds CPython, under the Python Software Foundation License."""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def main(target: str) -> None:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))

    sections = [PYODIDE] if target.startswith("wasm") else []
    users: dict[str, list[str]] = defaultdict(list)
    users[(ROOT / "assets/fonts/LICENSE.txt").read_text("utf-8")].append("The DejaVu fonts")
    listing = []
    for package in metadata["packages"]:
        name, folder = f"{package['name']} v{package['version']}", Path(package["manifest_path"])
        if name not in linked:
            continue
        source = package["repository"] or ", ".join(package["authors"])
        listing.append(f"{name}: {package['license'] or 'see below'} ({source})")
        files = [file for file in folder.parent.glob("*") if LICENCE_FILE.search(file.name)]
        for file in files + list(folder.parent.glob("fonts/*.txt")):
            if file.is_file():
                users[file.read_text("utf-8", "replace")].append(name)

    sections.append("Stone Game holds these libraries.\n\n" + "\n".join(sorted(listing)))
    sections += [f"{', '.join(names)}:\n\n{text.strip()}" for text, names in users.items()]
    sys.stdout.buffer.write(f"\n\n{'=' * 80}\n".join(sections).encode() + b"\n")


if __name__ == "__main__":
    main(sys.argv[1])
