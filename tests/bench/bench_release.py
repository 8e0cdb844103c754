"""Classic puzzles and killers beside an earlier release, in processor time on one thread."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from measure import best_of, cpu_seconds, print_table

# Each command, and how many generated puzzles it gets as input.
CASES = [("solve", 200_000), ("grids 3000000 --seed 1", 0), ("rate", 1000), ("hint", 5000),
         ("explain", 200), ("generate --seed 1 --count 5000", 0),
         ("generate --seed 1 --count 300 --level hard", 0),
         ("generate --seed 1 --count 100 --level master", 0),
         ("generate --seed 1 --count 100 --rules killer --level hard", 0),
         ("generate --seed 1 --count 20 --rules killer --level expert", 0)]
DISTINCT_PUZZLES = "5000"
HARD_KILLERS = "variants/puzzles/killer-tarek.txt"


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--earlier-cli", metavar="PROGRAM", help="that release's ninefold-cli")


def run(options: argparse.Namespace) -> None:
    if not options.earlier_cli:
        print("Skipped: no --earlier-cli was given")
        return
    cli = options.bin / "ninefold-cli"
    puzzles = subprocess.check_output(
        [cli, "generate", "--seed", "1", "--count", DISTINCT_PUZZLES]).splitlines(keepends=True)
    rows = []

    def compare(name: str, words: list[str | Path]) -> None:
        words = [*words, "--threads", "1"]
        ours, earlier = best_of(options.runs, [[cli, *words], [options.earlier_cli, *words]],
                                clock=cpu_seconds)
        rows.append([name, f"{ours:.3f}", f"{earlier:.3f}", f"{ours / earlier:.2f}"])

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.txt"
        for command, count in CASES:
            path.write_bytes(b"".join(puzzles[index % len(puzzles)] for index in range(count)))
            compare(f"`{command}`", [*command.split(), *([path] if count else [])])
    if (killers := options.shared / HARD_KILLERS).exists():
        compare("`solve`, hard killers", ["solve", killers])
    print_table(["Command", "Seconds", "The earlier release", "Ratio to the earlier"], rows)
