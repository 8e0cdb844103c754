"""The short way to a digit beside the easiest steps, on seeded puzzles as the game deals them."""

import argparse
import json
import subprocess

from measure import print_table

# The side, the rule, the level, and how many puzzles.
CASES = [(9, "killer", "medium", 200), (9, "killer", "hard", 100), (9, "killer", "expert", 50),
         (9, "killer", "master", 50), (9, "classic", "hard", 200), (9, "classic", "expert", 200),
         (9, "classic", "master", 200), (9, "jigsaw", "master", 50), (16, "classic", "master", 20),
         (9, "classic", "extreme", 50), (9, "killer", "extreme", 10)]


def add_options(_group: argparse._ArgumentGroup) -> None:
    pass


def row_of(options: argparse.Namespace, case: tuple[int, str, str, int]) -> list[object]:
    side, rule, level, count = case
    result = json.loads(subprocess.check_output([options.bin / "bench-ways", *map(str, case)]))
    times = [result["any way"]["p99"], result["long way"]["p99"], result["any way"]["max"]]
    return [f"{level} {rule} {side}x{side}", count,
            *(f"{ways} ({easiest})" for ways, easiest in zip(result["ways"], result["easiest"])),
            *(f"{seconds * 1e3:.1f}" for seconds in times), result["above level"]]


def run(options: argparse.Namespace) -> None:
    print("Medians of the steps that only remove candidates; in brackets, by easiest steps.\n")
    print_table(["Puzzles", "Count", "Before the first digit", "Longest run", "In all",
                 "A way, p99 ms", "Of several steps, p99 ms", "Slowest, ms", "Above the level"],
                (row_of(options, case) for case in CASES))
