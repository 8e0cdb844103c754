"""The reader's time and memory at two sizes of input, which should grow no faster than it."""

import argparse
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from measure import print_table

PUZZLE = "..9..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."
ROWS = [PUZZLE[start:start + 9] for start in range(0, 81, 9)]
ZEROS = PUZZLE.replace(".", "0")
ARRAY = str([[int(cell) for cell in row.replace(".", "0")] for row in ROWS]).replace(" ", "")

# A head, the text of one puzzle, and a tail.
FORMS = {
    "plain lines": ("", PUZZLE + "\n", ""),
    "lines with id and rating": ("", f"de1a092d55d9 {ZEROS}  1.2\n", ""),
    "grids": ("", "".join(" ".join(row) + "\n" for row in ROWS) + "\n", ""),
    "JSON arrays": ("[", ARRAY + ",", "]"),
    "OpenSudoku XML": ("<opensudoku>", f'<game data="{ZEROS}"/>', "</opensudoku>"),
}


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def add_options(_group: argparse._ArgumentGroup) -> None:
    """It has none of its own."""


def cost(options: argparse.Namespace, path: Path, form: str, count: int) -> Cost:
    head, entry, tail = FORMS[form]
    with path.open("w") as file:
        file.write(head)
        file.writelines(entry for _ in range(count))
        file.write(tail)
    costs = []
    for _ in range(options.runs):
        found, seconds, kibibytes = subprocess.check_output([options.bin / "bench-reader", path]).split()
        if int(found) != count:
            raise SystemExit(f"{form}: read {int(found)} puzzles of {count}")
        costs.append(Cost(float(seconds), int(kibibytes) / 1024))
    return min(costs)


def run(options: argparse.Namespace) -> None:
    sizes = [(form, count) for form in FORMS for count in (10_000, 100_000)]
    sizes.insert(2, ("plain lines", 1_000_000))
    with tempfile.TemporaryDirectory() as folder:
        costs = ((form, count, cost(options, Path(folder) / "input", form, count))
                 for form, count in sizes)
        print_table(["Form", "Puzzles", "CPU ms", "µs a puzzle", "Peak MiB"],
                    ([form, f"{count:,}", f"{seconds * 1e3:.1f}", f"{seconds / count * 1e6:.3f}",
                      f"{mebibytes:.0f}"] for form, count, (seconds, mebibytes) in costs))
