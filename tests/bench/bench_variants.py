"""Other sizes and rules beside Solo and ISS, in processor time on one thread."""

import argparse
import csv
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from measure import best_of, cpu_seconds, peer_command, print_table

# Each is made at Medium, beside Solo's Intermediate killer.
SET = ("thermo", "arrow", "kropki", "xv", "whispers", "renban", "sandwich", "anti-knight",
       "thermo,kropki", "whispers,renban,kropki")
# Our options, Solo's parameters for its Intermediate, and how many puzzles each makes.
GENERATED = [("--rules diagonal", "3x3xdi", 200), ("--rules jigsaw", "9jdi", 100),
             ("--rules killer", "3x3kdi", 100), ("--size 16", "4x4di", 30)]
KILLERS = ("tarek", "mathemagic")


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--iss", metavar="COMMAND",
                       help="has the Interactive Sudoku Solver count up to two solutions of each "
                            "line of the file {input}: a killer, or an f-puzzles link")


def generation(options: argparse.Namespace, cli: Path) -> None:
    solo = shutil.which("sgt-solo", path=os.defpath + ":/usr/games")
    if not solo:
        print("Skipped generation: sgt-solo is not installed")
        return
    rows = []
    for kind, parameters, count in GENERATED:
        ours, peer = best_of(options.runs, [
            [cli, "generate", "--threads", "1", "--seed", "1", "--level", "hard",
             "--symmetry", "rotational", "--count", str(count), *kind.split()],
            [solo, "--generate", str(count), parameters + "#1"]], clock=cpu_seconds)
        rows.append([f"`{kind}`", f"{ours / count * 1e3:.2f}", f"{peer / count * 1e3:.2f}",
                     f"{ours / peer:.2f}"])
    print_table(["Generating Hard", "ms a puzzle", "Solo's Intermediate", "Ratio to Solo's"], rows)
    print()
    setting(options, cli, solo)


def setting(options: argparse.Namespace, cli: Path, solo: str) -> None:
    count = 100
    peer, *ours = best_of(options.runs, [
        [solo, "--generate", str(count), "3x3kdi#1"],
        *([cli, "generate", "--threads", "1", "--seed", "1", "--level", "medium",
           "--count", str(count), "--rules", rules] for rules in SET)], clock=cpu_seconds)
    print_table(["Generating Medium", "ms a puzzle", "Solo's killer", "Ratio to Solo's"],
                [[f"`--rules {rules}`", f"{own / count * 1e3:.1f}", f"{peer / count * 1e3:.1f}",
                  f"{own / peer:.2f}"] for rules, own in zip(SET, ours)])


def proofs(options: argparse.Namespace, cli: Path) -> None:
    rows = []
    for name in KILLERS:
        path = options.shared / "variants" / "puzzles" / f"killer-{name}.txt"
        if not path.exists():
            print(f"Skipped {name}: there is no {path}")
            continue
        count = len(path.read_bytes().splitlines())
        commands = [[cli, "solve", "--threads", "1", path]]
        if options.iss:
            commands.append(peer_command(options.iss, path, Path(os.devnull)))
        ours, *peer = best_of(options.runs, commands, clock=cpu_seconds)
        comparison = [f"{peer[0] / count * 1e3:.1f}", f"{ours / peer[0]:.2f}"] if peer else ["", ""]
        rows.append([name, count, f"{ours / count * 1e3:.1f}", *comparison])
    print_table(["Proving unique", "Killers", "ms a puzzle", "ISS", "Ratio to ISS's"], rows)


def published(options: argparse.Namespace, cli: Path) -> None:
    """Those that need no words and that Ninefold reads, and the same without ISS's slowest."""
    path = options.shared / "variants" / "rules" / "real.tsv"
    if not path.exists():
        print(f"Skipped the published puzzles: there is no {path}")
        return
    with path.open(encoding="utf-8") as file:
        puzzles = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
                   if row["needs_words"] == "no"]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        links = Path(folder) / "links.txt"
        commands = [[cli, "solve", "--threads", "1", links]]
        links.write_text("".join(row["puzzle"] + "\n" for row in puzzles))
        answers = subprocess.run(commands[0], capture_output=True, text=True, check=False).stdout
        answered = list(zip(puzzles, answers.splitlines(), strict=True))
        if wrong := [row["id"] for row, line in answered if line not in (row["solution"], "error")]:
            raise SystemExit(f"Wrong answers for {', '.join(wrong)}")
        read = [row for row, line in answered if line != "error"]
        slowest = max(read, key=lambda row: float(row["iss_cpu_ms"]))
        if options.iss:
            commands.append(peer_command(options.iss, links, Path(os.devnull)))
        for name, chosen in (("All", read),
                             (f"Without {slowest['id']}", [r for r in read if r is not slowest])):
            links.write_text("".join(row["puzzle"] + "\n" for row in chosen))
            ours, *peer = best_of(options.runs, commands, clock=cpu_seconds)
            comparison = [f"{peer[0]:.2f}", f"{ours / peer[0]:.2f}"] if peer else ["", ""]
            rows.append([name, len(chosen), f"{ours:.2f}", *comparison])
    print_table(["Proving unique", "Puzzles", "Seconds in all", "ISS", "Ratio to ISS's"], rows)


def run(options: argparse.Namespace) -> None:
    cli = options.bin / "ninefold-cli"
    generation(options, cli)
    print()
    proofs(options, cli)
    print()
    published(options, cli)
