"""1,000 puzzles to a PDF, four a page with solutions."""

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from measure import Command, print_table

COUNT = 1000


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--print-levels", default="easy,expert,extreme", metavar="LEVELS",
                       help="levels to print; the harder, the longer grading takes")


def cost_of(command: Command) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise SystemExit(f"{command[0]} ended with status {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime,
                usage.ru_maxrss / 1024)


def measure(level: str, options: argparse.Namespace, folder: Path) -> list[str]:
    puzzles, pdf = folder / "puzzles.sdm", folder / "booklet.pdf"
    subprocess.run([options.bin / "ninefold-cli", "generate", "--count", str(COUNT), "--level",
                    level, "--seed", "1", "--output", puzzles], check=True)
    command = [options.bin / "ninefold", "--print-to", pdf, "--per-page", "4", "--solutions",
               "--paper", "a4", puzzles]
    best = min(cost_of(command) for _ in range(options.runs))
    return [level, f"{best.seconds:.2f}", f"{best.cpu_seconds:.2f}", f"{best.megabytes:.0f}",
            f"{pdf.stat().st_size / 2**20:.1f}"]


def run(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Level", "Seconds", "CPU seconds", "Peak memory, MB", "PDF, MB"],
                    (measure(level, options, Path(folder))
                     for level in options.print_levels.split(",")))
