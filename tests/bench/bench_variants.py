"""Other sizes and rules beside Solo and ISS, in processor time on one thread."""

import argparse
import os
import shutil
from pathlib import Path

from measure import best_of, cpu_seconds, peer_command, print_table

# Our options, Solo's parameters for its Intermediate, and how many puzzles each makes.
GENERATED = [("--rules diagonal", "3x3xdi", 200), ("--rules jigsaw", "9jdi", 100),
             ("--rules killer", "3x3kdi", 100), ("--size 16", "4x4di", 30)]
KILLERS = ("tarek", "mathemagic")


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--iss", metavar="COMMAND",
                       help="has the Interactive Sudoku Solver count up to two solutions of each "
                            "line of the file {input}")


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


def run(options: argparse.Namespace) -> None:
    cli = options.bin / "ninefold-cli"
    generation(options, cli)
    print()
    proofs(options, cli)
