"""Generation on one thread, beside qqwing."""

import argparse
import shlex

from measure import Command, best_of, print_table

PEER_COUNT = 100

# Our options and how many puzzles to make, under the qqwing options to compare with.
CASES = {
    "": [("", 5000), ("--clues 22", 300), ("--clues 20", 50),
         ("--clues 20 --symmetry mirror", 10), ("--clues 18", 3)],
    "--difficulty expert": [("--level easy", 5000), ("--level medium", 1000), ("--level hard", 300),
                            ("--level expert", 300), ("--level master", 200),
                            ("--level extreme", 30)],
}


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--qqwing-generator", metavar="COMMAND", default="qqwing",
                       help="the qqwing to compare generation with")


def run(options: argparse.Namespace) -> None:
    generate = [options.bin / "ninefold-cli", "generate", "--threads", "1", "--seed", "1"]
    qqwing = [*shlex.split(options.qqwing_generator), "--generate", str(PEER_COUNT)]
    rows = []
    for peer_options, cases in CASES.items():
        commands: list[Command] = [[*generate, *ours.split(), "--count", str(count)]
                                   for ours, count in cases]
        *totals, peer_total = best_of(options.runs, [*commands, qqwing + peer_options.split()])
        peer = peer_total / PEER_COUNT
        for (ours, count), total in zip(cases, totals):
            rows.append([f"`generate {ours}".strip() + "`", f"{total / count * 1e3:.2f}",
                         f"`qqwing {peer_options}".strip() + f"`: {peer * 1e3:.1f}",
                         f"{total / count / peer:.3f}"])
    print_table(["Command", "ms a puzzle", "Peer, ms a puzzle", "Ratio to the peer's"], rows)
