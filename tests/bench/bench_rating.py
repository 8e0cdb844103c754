"""The rating: agreement with Sudoku Explainer, and speed beside skfr."""

import argparse
import shlex
import subprocess
import tempfile
from pathlib import Path

from measure import Command, best_of, print_table, seconds


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--skfr", metavar="COMMAND",
                       help="skfr on one thread, such as 'env OMP_NUM_THREADS=1 skfr'")


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)}"


def run(options: argparse.Namespace) -> None:
    rated = options.shared / "puzzles" / "rated.tsv"
    if not rated.exists():
        print(f"Skipped: {rated} is absent.")
        return
    table = [line.split("\t") for line in rated.read_text().splitlines() if line[:1] != "#"]
    program = options.bin / "bench-rating"

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "puzzles.txt").write_text("".join(row[0] + "\n" for row in table))
        commands: list[Command] = [[program, "puzzles.txt"]]
        ratings = subprocess.run(commands[0], cwd=folder, check=True, capture_output=True,
                                 text=True).stdout.split()
        if options.skfr:
            commands.append([*shlex.split(options.skfr), "--input=puzzles"])
        ours, *peer = best_of(options.runs, commands, folder)

    errors = [round(10 * abs(float(rating.rstrip("+")) - float(row[1])))
              for rating, row in zip(ratings, table, strict=True)]
    rows = [["Exactly the reference", share([error == 0 for error in errors])],
            ["Within 0.2", share([error <= 2 for error in errors])],
            ["Time a puzzle", f"{ours / len(table) * 1e3:.2f} ms"]]
    if peer:
        rows.append(["Speed over skfr's", f"{peer[0] / ours:.1f} times"])
    hardest = options.shared / "puzzles" / "public" / "hardest-375.txt"
    if hardest.exists():
        rows.append(["hardest-375, a puzzle", f"{seconds([program, hardest]) / 375 * 1e3:.0f} ms"])
    print_table(["Measure", "Result"], rows)
