"""Levels and hints on ordinary puzzles, and whole explanations of the hardest."""

import argparse
import json
import resource
import shlex
import subprocess
from pathlib import Path
from typing import Any

from measure import print_table

RATED_COUNT = 5000


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--grader", metavar="COMMAND",
                       help="a peer that grades the puzzles on its standard input, "
                            "such as 'qqwing --solve --stats'")
    group.add_argument("--hardest", type=int, default=30, metavar="N",
                       help="how many of the 375 hardest puzzles to explain")


def measure(options: argparse.Namespace, mode: str, file: Path, count: int) -> Any:
    command = [options.bin / "bench-logic", mode, file, str(count)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def peer_seconds_a_puzzle(command: str, file: Path) -> float:
    """Processor time, like that which bench-logic reports."""
    puzzles = [line[:81] for line in file.read_text().splitlines() if not line.startswith("#")]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(shlex.split(command), input="\n".join(puzzles) + "\n", text=True,
                   stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / len(puzzles)


def report_levels(options: argparse.Namespace, file: Path) -> None:
    peer = peer_seconds_a_puzzle(options.grader, file) if options.grader else None
    print_table(["Graded up to", "Puzzles within", "µs a puzzle", "Over the peer's time"],
                ([cap, result["within"], f"{result['mean'] * 1e6:.0f}",
                  f"{result['mean'] / peer:.2f}" if peer else "-"]
                 for cap, result in measure(options, "levels", file, RATED_COUNT).items()))


def path_row(options: argparse.Namespace, file: Path, count: int) -> list[object]:
    result = measure(options, "paths", file, count)
    times = [result["way"]["p99"], result["slowest way"]["p99"], result["way"]["max"],
             result["path"]["mean"], result["path"]["max"]]
    return [file.name, f"{result['solved']} of {result['path']['count']}", result["way"]["count"],
            *(f"{seconds * 1e3:.2f}" for seconds in times)]


def run(options: argparse.Namespace) -> None:
    rated = options.shared / "puzzles/rated.tsv"
    hardest = options.shared / "puzzles/public/hardest-375.txt"
    if not (rated.exists() and hardest.exists()):
        print("Skipped: the puzzle files are absent.")
        return
    report_levels(options, rated)
    print()
    print_table(["Set", "Solved", "Ways", "Way, p99 ms", "Slowest way of a puzzle, p99 ms",
                 "Way, most ms", "Path, mean ms", "Path, most ms"],
                [path_row(options, rated, RATED_COUNT), path_row(options, hardest, options.hardest)])
