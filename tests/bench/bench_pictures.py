"""Reading a large photo, as a whole run of ninefold --scan."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from measure import cost_of, print_table


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--picture", type=Path, action="append", default=[],
                       help="a picture of your own, to be read as well")


def measure(name: str, picture: Path, options: argparse.Namespace) -> list[str]:
    best = min(cost_of([options.bin / "ninefold", "--scan", picture]) for _ in range(options.runs))
    return [name, f"{best.cpu_seconds:.2f}", f"{best.megabytes:.0f}"]


def run(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        drawn = {kind: Path(folder) / f"{kind}.jpg" for kind in ("classic", "killer")}
        for kind, path in drawn.items():
            subprocess.run([options.bin / "bench-large-photo", "-platform", "offscreen", kind, path],
                           check=True)
        pictures = {"Drawn classic, 12 megapixels": drawn["classic"],
                    "Drawn killer with handwriting, 12 megapixels": drawn["killer"],
                    "Newspaper, 8 megapixels": options.shared / "pictures/photos/large-image1039.jpg",
                    **{path.name: path for path in options.picture}}
        print_table(["Picture", "CPU seconds", "Peak memory, MB"],
                    (measure(name, path, options) for name, path in pictures.items()
                     if path.exists()))
