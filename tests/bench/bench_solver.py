"""`ninefold-cli solve` beside other solvers, and on two threads beside one."""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import best_of, peer_command, print_table

PUBLIC_SETS = ("17-clue", "multiple", "top1465", "hardest-11plus", "hardest-375")
GENERATED_COUNT = 200_000


def add_options(group: argparse._ArgumentGroup) -> None:
    for peer in ("tdoku", "schoku"):
        group.add_argument(f"--{peer}", metavar="COMMAND",
                           help="solves the file {input} on one thread, proving uniqueness, and "
                                "writes to the file {output} or to standard output")


def puzzle_sets(cli: Path, shared: Path, scratch: Path) -> Iterator[tuple[str, Path]]:
    generated = scratch / "generated.txt"
    subprocess.run([cli, "generate", "--count", str(GENERATED_COUNT), "--seed", "1",
                    "--output", generated], check=True)
    yield "generated", generated
    for name in PUBLIC_SETS:
        path = shared / "puzzles" / "public" / f"{name}.txt"
        if path.exists():
            yield name, path
        else:
            print(f"Skipped {name}: there is no {path}")


def measure_set(cli: Path, peers: list[str], puzzles: Path, output: Path, runs: int) -> list[str]:
    count = len(puzzles.read_bytes().splitlines())
    one, two = ([cli, "solve", "--threads", threads, puzzles] for threads in ("1", "2"))
    portable = ["env", "NINEFOLD_KERNEL=portable", *one]
    others = [peer_command(peer, puzzles, output) for peer in peers]
    two_threads, ours, *rest = best_of(runs, [two, one, portable, *others])
    return [f"{count:,}", *(f"{time / count * 1e6:.2f}" for time in (ours, *rest)),
            f"{ours / min(rest[1:]):.2f}" if peers else "no peer given",
            f"{ours / two_threads:.2f}"]


def run(options: argparse.Namespace) -> None:
    cli = options.bin / "ninefold-cli"
    peers = {name: command for name, command in
             (("tdoku", options.tdoku), ("Schoku", options.schoku)) if command}
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        sets = list(puzzle_sets(cli, options.shared, scratch))
        print("Times are microseconds a puzzle, for the whole process.\n")
        print_table(["Set", "Puzzles", "Ninefold", "Portable kernel", *peers,
                     "Ratio to the faster peer's", "Speed-up on two threads"],
                    ([name, *measure_set(cli, list(peers.values()), puzzles,
                                         scratch / "solutions.txt", options.runs)]
                     for name, puzzles in sets))
