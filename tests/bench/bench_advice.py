"""The advice to a setter beside one solve of the same puzzles, in processor time."""

import argparse
import csv
import statistics
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from measure import print_table

# What the program calls each question, and its column.
QUESTIONS = {"solve": "One solve", "candidates": "True candidates", "needless": "Needless parts",
             "clash": "Parts that clash", "finish": "Finishing"}
# The row, its file, and how many of its puzzles.
SETS = [("Classic", "solo-9x9.txt", 18), ("Killer", "solo-9x9-killer.txt", 12),
        ("tarek's killers", "killer-tarek.txt", 6), ("16x16", "solo-16x16.txt", 6)]
PUBLISHED = 24


def add_options(_group: argparse._ArgumentGroup) -> None:
    pass


def row_of(options: argparse.Namespace, name: str, path: Path, most: int) -> list[object]:
    times = defaultdict(list)
    answers = subprocess.check_output([options.bin / "bench-advice", str(most), path], text=True)
    for question, seconds, _parts in map(str.split, answers.splitlines()):
        times[question].append(float(seconds) * 1e3)
    return [name, len(times["solve"]),
            *(f"{statistics.median(times[question]):.2f} ({max(times[question]):.1f})"
              for question in QUESTIONS)]


def run(options: argparse.Namespace) -> None:
    variants = options.shared / "variants"
    if not variants.exists():
        print(f"Skipped: there is no {variants}")
        return
    rows = [row_of(options, name, variants / "puzzles" / file, most) for name, file, most in SETS]
    with (variants / "rules" / "real.tsv").open(encoding="utf-8") as file, \
            tempfile.TemporaryDirectory() as folder:
        links = Path(folder) / "links.txt"
        links.write_text("".join(
            row["puzzle"] + "\n"
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            if row["needs_words"] == "no"))
        rows.append(row_of(options, "Published variants", links, PUBLISHED))
    print("Medians in milliseconds; in brackets, the slowest.\n")
    print_table(["Puzzles", "Count", *QUESTIONS.values()], rows)
