"""What the benchmarks share: timing whole processes side by side, and printing a table."""

import subprocess
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

Command = Sequence[str | Path]


def seconds(command: Command, cwd: Path | None = None) -> float:
    """Wall time of one run, its output discarded. Status 1 is an answer, not a failure."""
    start = time.perf_counter()
    result = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                            check=False)
    elapsed = time.perf_counter() - start
    if result.returncode not in (0, 1):
        raise SystemExit(f"{command[0]} ended with status {result.returncode}")
    return elapsed


def best_of(runs: int, commands: Sequence[Command], cwd: Path | None = None) -> list[float]:
    """The best time of each command. They take turns, so a drifting machine treats them alike."""
    rounds = [[seconds(command, cwd) for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*rounds)]


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
