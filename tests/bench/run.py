"""Runs the benchmarks. Each bench_<name>.py beside this file has add_options() and run()."""

import argparse
import importlib
from pathlib import Path

HERE = Path(__file__).resolve().parent


def absolute(path: str) -> Path:
    """Some benchmarks run in a folder of their own."""
    return Path(path).resolve()


def main() -> None:
    benchmarks = {path.stem.removeprefix("bench_"): importlib.import_module(path.stem)
                  for path in sorted(HERE.glob("bench_*.py"))}
    parser = argparse.ArgumentParser(prog="./dev bench", description="Measures Ninefold.")
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"which to run, of {', '.join(benchmarks)}; default: all")
    parser.add_argument("--bin", type=absolute, required=True,
                        help="folder of the built programs")
    parser.add_argument("--shared", type=absolute, default=HERE.parents[2] / "shared",
                        help="folder of public puzzle files; what needs it is skipped without it")
    parser.add_argument("--runs", type=int, default=5, help="repetitions of each measurement")
    for name, benchmark in benchmarks.items():
        benchmark.add_options(parser.add_argument_group(name, benchmark.__doc__))
    options = parser.parse_args()

    for name in options.names:
        if name not in benchmarks:
            parser.error(f"there is no benchmark named {name}")
    for name in options.names or benchmarks:
        print(f"\n## {name}\n", flush=True)
        benchmarks[name].run(options)


if __name__ == "__main__":
    main()
