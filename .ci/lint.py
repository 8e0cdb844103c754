#!/usr/bin/env python3
"""Runs clang-format and clang-tidy. A clean clang-tidy result is cached by content."""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ninefold-tidy"
# ./dev windows compiles these, with warnings as errors.
WINDOWS_ONLY = ROOT / "src/platform/windows"
FORMAT = "clang-format-19"
CLANG = "clang++-22"
TIDY = "clang-tidy-22"
PRECOMPILED = re.compile(r"-Winvalid-pch (?:-x c\+\+-header )?-include (\S+)")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def sources(chosen: list[Path]) -> list[Path]:
    listed = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard",
                       "--", *(path.resolve() for path in chosen))
    paths = (ROOT / name for name in listed.split("\0") if name.endswith((".h", ".cpp")))
    return sorted(path for path in paths if path.exists())


@functools.cache
def digest_of(path: Path) -> str:
    # Generated files name the checkout, which must not keep two clones from sharing results.
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def header_of(entry: dict[str, str]) -> str | None:
    precompiled = PRECOMPILED.search(entry["command"])
    return precompiled[1] if precompiled else None


@functools.cache
def files_read_for(output: str) -> set[Path]:
    # Without -n, two of these at once may both rewrite Ninja's log.
    listing = output_of("ninja", "-n", "-C", BUILD, "-t", "deps", output)
    if "(VALID)" not in listing:
        raise SystemExit(f"lint: build {output} first")
    return {BUILD / line.strip() for line in listing.splitlines() if line.startswith(" ")}


def cache_key(entry: dict[str, str]) -> str:
    """Covers the tool, its settings, the flags and every file that the compiler read."""
    words = entry["command"].split()
    read = files_read_for(words[words.index("-o") + 1])
    if header := header_of(entry):
        read = read | files_read_for(os.path.relpath(header, BUILD) + ".gch")
    source = Path(entry["file"])
    settings = {folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)}
    digests = sorted(digest_of(path) for path in {source} | read | settings if path.exists())
    flags = entry["command"].replace(str(ROOT), "")
    return hashlib.sha256("\n".join([tidy_version(), flags, *digests]).encode()).hexdigest()


@functools.cache
def tidy_version() -> str:
    return output_of(TIDY, "--version").splitlines()[0]


def compiled_by(entry: dict[str, str]) -> set[Path]:
    """A unity build compiles a folder through a generated file that includes its sources."""
    source = Path(entry["file"])
    if source.parent.name != "Unity":
        return {source}
    return {Path(name) for name in re.findall(r'#include "(.+)"', source.read_text())}


def flags_of(entry: dict[str, str]) -> list[str]:
    """Without GCC's precompiled header, which Clang cannot read."""
    words = shlex.split(PRECOMPILED.sub("", entry["command"]))
    return words[1:words.index("-o")]


def precompile(entry: dict[str, str]) -> None:
    """Makes Clang's twin of the header that GCC precompiles with this command."""
    header = entry["file"].removesuffix(".cxx")
    subprocess.run([CLANG, *flags_of(entry), "-w", "-fpch-instantiate-templates",
                    "-x", "c++-header", header, "-o", header + ".tidy"], cwd=BUILD, check=True)


def tidy(entry: dict[str, str], passed: Path) -> bool:
    header = header_of(entry)
    flags = flags_of(entry) + (["-include-pch", header + ".tidy"] if header else [])
    result = subprocess.run([TIDY, "--quiet", entry["file"], "--", *flags], cwd=BUILD,
                            capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    passed.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reformat", action="store_true")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("paths", nargs="*", type=Path, help="files or folders; default: all")
    options = parser.parse_args()

    files = sources(options.paths)
    if not files:
        raise SystemExit("lint: no C++ files there")
    if options.reformat:
        return subprocess.call([FORMAT, "-i", *files])
    formatted = subprocess.call([FORMAT, "--dry-run", "--Werror", *files]) == 0

    commands = json.loads((BUILD / "compile_commands.json").read_text())
    wanted = {path for path in files if path.suffix == ".cpp" and path.parent != WINDOWS_ONLY}
    units = {entry["file"]: entry for entry in commands if compiled_by(entry) & wanted}
    unbuilt = wanted.difference(*map(compiled_by, units.values()))
    for path in sorted(unbuilt):
        print(f"{path.relative_to(ROOT)}: no target compiles it, so it cannot be checked")

    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        records = pool.map(lambda entry: CACHE / cache_key(entry), units.values())
        due = [(entry, passed) for entry, passed in zip(units.values(), records) if not passed.exists()]
        headers = {f"{header_of(entry)}.cxx" for entry, _ in due}
        list(pool.map(precompile, (entry for entry in commands if entry["file"] in headers)))
        faulty = list(pool.map(lambda unit: tidy(*unit), due)).count(False)
    print(f"clang-format: {len(files)} files, {'clean' if formatted else 'not clean'}; "
          f"clang-tidy: {len(units) - faulty} of {len(units)} units clean")
    return 0 if formatted and not faulty and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
