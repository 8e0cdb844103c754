"""The command line itself: start-up, a million grids, long streams, and the ILP engine."""

import argparse
import re
import subprocess
import tempfile
import time
from pathlib import Path

from measure import Command, best_of, print_table, seconds

GRID_BYTES = 163
SAMPLE = 10_000


def add_options(_: argparse._ArgumentGroup) -> None:
    pass


def peak_megabytes(pid: int) -> float:
    """Of a live process. What wait() reports would include the memory of this script."""
    match = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert match
    return int(match[1]) / 1000


def seconds_in_empty_folder(command: Command) -> float:
    with tempfile.TemporaryDirectory() as folder:
        return seconds(command, Path(folder))


def million_grids(cli: Path, runs: int) -> list[str]:
    plain = ["dd", "if=/dev/zero", "of=sudoku.txt", f"bs={GRID_BYTES * 2000}", "count=500",
             "status=none"]
    rounds = [(seconds_in_empty_folder([cli, "-c", "1000000"]), seconds_in_empty_folder(plain))
              for _ in range(runs)]
    ours, theirs = (min(times) for times in zip(*rounds))
    return ["`-c 1000000`", f"{ours * 1e3:.0f} ms", f"{ours / theirs:.1f} times dd's plain write"]


def stream(cli: Path, sample: bytes, lines: int) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen([cli, "solve"], stdin=subprocess.PIPE,
                          stdout=subprocess.DEVNULL) as process:
        assert process.stdin
        for _ in range(lines // SAMPLE):
            process.stdin.write(sample)
        peak = peak_megabytes(process.pid)
    if process.returncode != 0:
        raise SystemExit(f"solve ended with status {process.returncode}")
    return time.perf_counter() - start, peak


def run(options: argparse.Namespace) -> None:
    cli = options.bin / "ninefold-cli"
    sample = subprocess.run([cli, "generate", "--count", str(SAMPLE), "--seed", "1"], check=True,
                            capture_output=True).stdout
    puzzles = sample.decode().split()
    one, nothing = best_of(10 * options.runs, [[cli, "solve", puzzles[0]], ["true"]])
    rows = [["`solve`, one puzzle", f"{one * 1e3:.1f} ms", f"{one / nothing:.1f} times `true`"],
            million_grids(cli, options.runs)]

    short, short_peak = stream(cli, sample, 1_000_000)
    long, long_peak = stream(cli, sample, 10_000_000)
    rows.append(["`solve`, a million lines from a pipe", f"{short:.2f} s", f"{short_peak:.1f} MB"])
    rows.append(["the same, ten million", f"{long:.2f} s",
                 f"{long_peak:.1f} MB; {long / short:.1f} times the time"])

    if b" lp" in subprocess.run([cli, "convert", "--help"], check=True, capture_output=True).stdout:
        with tempfile.NamedTemporaryFile("w") as file:
            print(*puzzles[:200], sep="\n", file=file, flush=True)
            ilp = seconds([cli, "solve", "--engine", "ilp", "--threads", "1", file.name])
        rows.append(["`solve --engine ilp`, one thread", f"{ilp / 200 * 1e3:.1f} ms a puzzle", ""])
    print_table(["Run", "Time", "Beside it"], rows)
