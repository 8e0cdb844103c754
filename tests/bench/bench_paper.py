"""1,000 puzzles to a PDF, four a page with solutions."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from measure import cost_of, print_table

COUNT = 1000


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--print-levels", default="easy,expert,extreme", metavar="LEVELS",
                       help="levels to print; the harder, the longer grading takes")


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
