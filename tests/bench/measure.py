"""What the benchmarks share: timing whole processes side by side, and printing a table."""

import os
import shlex
import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def seconds(command: Command, cwd: Path | None = None) -> float:
    """Wall time of one run, its output discarded. Status 1 is an answer, not a failure."""
    start = time.perf_counter()
    result = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                            check=False)
    elapsed = time.perf_counter() - start
    if result.returncode not in (0, 1):
        raise SystemExit(f"{command[0]} ended with status {result.returncode}")
    return elapsed


def cost_of(command: Command, cwd: Path | None = None) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise SystemExit(f"{command[0]} ended with status {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime,
                usage.ru_maxrss / 1024)


def cpu_seconds(command: Command, cwd: Path | None = None) -> float:
    """Processor time of one run, on which other work on the machine has little effect."""
    return cost_of(command, cwd).cpu_seconds


def peer_command(template: str, puzzles: Path, output: Path) -> Command:
    return [word.replace("{input}", str(puzzles)).replace("{output}", str(output))
            for word in shlex.split(template)]


def best_of(runs: int, commands: Sequence[Command], cwd: Path | None = None,
            clock: Callable[[Command, Path | None], float] = seconds) -> list[float]:
    """The best time of each command. They take turns, so a drifting machine treats them alike."""
    rounds = [[clock(command, cwd) for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*rounds)]


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
