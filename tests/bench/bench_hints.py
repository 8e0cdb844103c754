"""How far hints get on published puzzles with modern rules, and in what processor time."""

import argparse
import csv
import json
import resource
import statistics
import subprocess
from pathlib import Path
from typing import NamedTuple

from measure import print_table

LIMIT_SECONDS = 10


class Solve(NamedTuple):
    name: str
    seconds: float
    is_finished: bool
    is_sound: bool
    forcing_chains: int


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--published", type=Path, metavar="TSV",
                       help="puzzles with the columns id, solution, puzzle and perhaps needs_words; "
                            "by default variants/rules/real.tsv in the shared folder")


def used_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def explained(cli: Path, row: dict[str, str]) -> Solve | None:
    """Nothing for a puzzle that is refused."""
    def limit_time() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (LIMIT_SECONDS, LIMIT_SECONDS))

    start = used_seconds()
    result = subprocess.run([cli, "explain", "--json", "--threads", "1"], input=row["puzzle"],
                            capture_output=True, text=True, check=False, preexec_fn=limit_time)
    if result.returncode == 2:
        return None
    steps = json.loads(result.stdout)["steps"] if result.stdout.startswith("{") else []
    side = round(len(row["solution"]) ** 0.5)

    def is_true(each: dict[str, int]) -> bool:
        return int(row["solution"][(each["row"] - 1) * side + each["column"] - 1], 17) == each["digit"]

    return Solve(row["id"], used_seconds() - start, result.returncode == 0,
                 all(all(map(is_true, step["place"])) and not any(map(is_true, step["eliminate"]))
                     for step in steps),
                 sum(step["technique"] == "nishio" or "forcing" in step["technique"]
                     for step in steps))


def run(options: argparse.Namespace) -> None:
    path = options.published or options.shared / "variants" / "rules" / "real.tsv"
    if not path.exists():
        print(f"Skipped: there is no {path}")
        return
    with path.open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
                if row.get("needs_words") != "yes"]
    solves = [solve for row in rows if (solve := explained(options.bin / "ninefold-cli", row))]
    finished = [solve for solve in solves if solve.is_finished]
    times = sorted(solve.seconds for solve in solves)
    print_table(["Puzzles", "Read", f"Finished within {LIMIT_SECONDS} s", "Without forcing chains",
                 "With a wrong step", "Median, s", "90th percentile, s"],
                [[len(rows), len(solves), len(finished),
                  sum(solve.forcing_chains == 0 for solve in finished),
                  sum(not solve.is_sound for solve in solves), f"{statistics.median(times):.2f}",
                  f"{times[len(times) * 9 // 10]:.2f}"]])
    print()
    print_table(["Puzzle", "Finished", "Forcing chains", "Seconds"],
                ([solve.name, "yes" if solve.is_finished else "no", solve.forcing_chains,
                  f"{solve.seconds:.1f}"]
                 for solve in solves if solve.forcing_chains or not solve.is_finished))
