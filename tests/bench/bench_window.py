"""The game's start, memory, keys and rest, beside a bare Qt window and an earlier release."""

import argparse
import ctypes
import mmap
import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from measure import Command, print_table

WIDTH, HEIGHT = 1100, 800
REST_SECONDS = 6
PUZZLE = "..9..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."
SOLUTION = "769235418851496372432178956174569283395842761628713549283657194516924837947381625"


class Program(NamedTuple):
    command: Command
    env: dict[str, str]


class Figures(NamedTuple):
    paint_ms: float
    paint_cpu_ms: float
    megabytes: float
    rest_cpu_percent: float


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--earlier-bin", metavar="FOLDER", type=Path,
                       help="the folder of that release's ninefold")


def is_painted(screen: mmap.mmap) -> bool:
    """Whether the middle of the board is other than the server's black."""
    pixel = len(screen) - 4 * WIDTH * HEIGHT + 4 * (WIDTH * 350 + 320)
    return any(screen[pixel:pixel + 3])


def cpu_seconds(pid: int) -> float:
    """Of all its threads, also those that have ended."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        raise SystemExit(f"Process {pid} has ended")
    return time.clock_gettime(clock.value)


@contextmanager
def started(program: Program, screen: mmap.mmap) -> Iterator[tuple[int, float]]:
    """Its process, and the milliseconds to its first paint."""
    while is_painted(screen):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(program.command, env=program.env) as process:
        try:
            while not is_painted(screen):
                if process.poll() is not None:
                    raise SystemExit(f"{program.command[0]} ended before it painted")
                time.sleep(0.0005)
            yield process.pid, 1000 * (time.perf_counter() - start)
        finally:
            process.terminate()


def time_start(program: Program, screen: mmap.mmap) -> tuple[float, float]:
    """Milliseconds to the first paint, by the clock and of the processor."""
    with started(program, screen) as (pid, milliseconds):
        return milliseconds, 1000 * cpu_seconds(pid)


def watch_rest(program: Program, screen: mmap.mmap) -> tuple[float, float]:
    """Megabytes resident, and percent of a core."""
    with started(program, screen) as (pid, _):
        time.sleep(3)
        before = cpu_seconds(pid)
        time.sleep(REST_SECONDS)
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * mmap.PAGESIZE / 1e6, 100 * (cpu_seconds(pid) - before) / REST_SECONDS


def compare(programs: Sequence[Program], screen: mmap.mmap, runs: int) -> list[Figures]:
    """They take turns, so a drifting machine treats them alike."""
    rests = [watch_rest(program, screen) for program in programs]
    rounds = [[time_start(program, screen) for program in programs] for _ in range(8 * runs)]
    return [Figures(*map(statistics.median, zip(*starts)), *rest)
            for starts, rest in zip(zip(*rounds), rests)]


def after_playing(game: Path, rows: int, screen: mmap.mmap, env: dict[str, str]) -> Program:
    """The game with a home of its own, in which so many rows of its last puzzle were solved."""
    home = tempfile.mkdtemp(dir=env["XDG_DATA_HOME"])
    env = env | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    keys = []
    for cell in range(9 * rows):
        keys += [SOLUTION[cell]] * (PUZZLE[cell] == ".") + ["Right"] + ["Down"] * (cell % 9 == 8)
    with started(Program([game, PUZZLE], env), screen):
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--class", "ninefold",
                        "windowfocus", "--sync", "sleep", "2", "key", *keys, "sleep", "2"],
                       env=env, check=True)
    with closing(sqlite3.connect(next(Path(home).rglob("games.sqlite")))) as games:
        last = games.execute("SELECT moves_made, won_ms IS NOT NULL FROM games "
                             "ORDER BY recency DESC").fetchone()
    if last != (PUZZLE.count(".", 0, 9 * rows), rows == 9):
        raise SystemExit(f"{game} did not save the moves that were typed")
    return Program([game], env)


def measure_earlier(options: argparse.Namespace, screen: mmap.mmap, env: dict[str, str]) -> None:
    if not options.earlier_bin:
        print("The earlier release is skipped: no --earlier-bin was given")
        return
    table = []
    for last_game, rows in (("Unfinished", 4), ("Won", 9)):
        programs = [after_playing(folder / "ninefold", rows, screen, env)
                    for folder in (options.bin, options.earlier_bin)]
        names = [("First paint", "ms"), ("Processor time until then", "ms"),
                 ("Resident memory", "MB")]
        for (name, unit), ours, earlier in zip(names, *compare(programs, screen, options.runs)):
            table.append([last_game, name, f"{ours:.1f} {unit}", f"{earlier:.1f} {unit}",
                          f"{ours / earlier:.2f}"])
    print_table(["The last game", "", "Ninefold", "The earlier release", "Ratio to the earlier"],
                table)


def measure_keys(options: argparse.Namespace, env: dict[str, str]) -> None:
    lines = subprocess.check_output([options.bin / "bench-keys"], env=env, text=True).splitlines()
    short, long = ([float(figure) for figure in line.split()] for line in lines)
    names = [f"{key}, {figure}" for key in ("A digit", "An undo")
             for figure in ("median", "99th percentile")]
    print_table(["Key to saved, flagged and painted", "At 300 moves", "At 30,000", "Ratio"],
                [[name, f"{few:.2f} ms", f"{many:.2f} ms", f"{many / few:.2f}"]
                 for name, few, many in zip(names, short, long)])


def measure(options: argparse.Namespace, screen: mmap.mmap, env: dict[str, str]) -> None:
    bare = options.bin / "bench-bare-window"
    commands: list[Command] = [[options.bin / "ninefold"], [bare], [bare, "Sudoku"]]
    windows = compare([Program(command, env) for command in commands], screen, options.runs)
    paints = [figures.paint_ms for figures in windows]
    shelves = [subprocess.check_output([options.bin / "bench-shelf"], env=env, text=True).split()
               for _ in range(options.runs)]
    shelf = [statistics.median(map(float, figures)) for figures in zip(*shelves)]
    print_table(["", "Ninefold", "Empty window", "Window with one word"], [
        ["First paint", *(f"{paint:.0f} ms" for paint in paints)],
        ["Ratio to it", "", *(f"{paints[0] / paint:.2f}" for paint in paints[1:])],
        ["Resident memory", *(f"{figures.megabytes:.1f} MB" for figures in windows)],
        ["CPU at rest", *(f"{figures.rest_cpu_percent:.2f}%" for figures in windows)],
        ["A shelf of 5,000 games: time, added memory",
         f"{shelf[0]:.0f} ms, {shelf[1]:.1f} MB", "", ""]])
    measure_keys(options, env)
    measure_earlier(options, screen, env)


def run(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder, "-screen", "0",
             f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE, text=True) as server:
        try:
            env = os.environ | {"DISPLAY": ":" + server.stdout.readline().strip(),
                                "QT_QPA_PLATFORM": "xcb", "XDG_DATA_HOME": folder,
                                "XDG_CONFIG_HOME": folder, "XDG_RUNTIME_DIR": folder}
            with open(Path(folder) / "Xvfb_screen0", "rb") as file:
                measure(options, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), env)
        finally:
            server.terminate()
