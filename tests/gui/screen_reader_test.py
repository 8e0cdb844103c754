"""Listens to the real program through AT-SPI, as a screen reader does."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator

PUZZLE = "..9..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."


def main(program: str, folder: str) -> None:
    os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, XDG_RUNTIME_DIR=folder,
                      QT_QPA_PLATFORM="xcb", LC_ALL="C.UTF-8", LANGUAGE="en",
                      QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
    import pyatspi
    from gi.repository import GLib

    heard: list[tuple[str, str]] = []
    focused: list[str] = []

    def listen(event: pyatspi.Atspi.Event) -> None:
        event.source.clear_cache()
        heard.append((event.source.getRoleName(), event.source.name))
        if event.type == "object:state-changed:focused" and event.detail1:
            focused.append(event.source.name)

    def wait_for(what: str, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + 60
        while not condition():
            if time.monotonic() > deadline:
                raise SystemExit(f"FAIL: {what}; heard {heard}")
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.02)
        print("PASS:", what)

    def press(keys: str, role: str, words: str) -> None:
        heard.clear()
        subprocess.run(["xdotool", "key", *keys.split()], check=True)
        wait_for(f"{keys} says {words!r}", lambda: (role, words) in heard)

    def board() -> pyatspi.Accessible | None:
        return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0),
                                      lambda node: node and node.name == "Sudoku board")

    def showing(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
        for child in node:
            if child and child.getState().contains(pyatspi.STATE_SHOWING):
                yield child
                yield from showing(child)

    def visit(keys: str, *wanted: str) -> None:
        """The page's focus is spoken, so is each stop of Tab, and all its controls have names."""
        for stroke in (keys, "Tab", "Tab", "shift+Tab"):
            focused.clear()
            subprocess.run(["xdotool", "key", stroke], check=True)
            wait_for(f"{stroke} after {keys} is spoken", lambda: focused and focused[-1])
        application = pyatspi.Registry.getDesktop(0)[0]
        application.clear_cache()
        nodes = list(showing(application))
        unnamed = [node.getRoleName() for node in nodes if not node.name
                   and node.getState().contains(pyatspi.STATE_FOCUSABLE)]
        words = "\n".join(f"{node.name} {node.description}" for node in nodes)
        missing = [text for text in wanted if text not in words]
        if unnamed or missing:
            raise SystemExit(f"FAIL: after {keys}, unnamed {unnamed}, missing {missing} in {words}")
        print("PASS:", keys, "shows a page that can be read")

    pyatspi.Registry.registerEventListener(listen, "object:state-changed:focused",
                                           "object:state-changed:showing",
                                           "object:property-change:accessible-name")
    with subprocess.Popen([program, PUZZLE]) as game:
        try:
            wait_for("the board is there", board)
            subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--class", "ninefold",
                            "windowfocus", "--sync"], check=True)
            table = board().queryTable()
            wait_for("a given is read",
                     lambda: table.getAccessibleAt(0, 2).name == "row 1, column 3, given 9")
            press("Right", "table cell", "row 1, column 2, empty")
            press("ctrl+6 ctrl+7", "table cell", "row 1, column 2, empty, notes 6 7")
            press("7", "table cell", "row 1, column 2, entered 7")
            press("Return", "notification", "1 digit is wrong\nIt is marked with a red corner.")
            press("Left Right", "table cell", "row 1, column 2, entered 7, flagged as wrong")
            noted = "row 1, column 2, empty, notes 6 7, 6 in color 2"
            press("Delete ctrl+m t 6", "table cell", noted)
            press("s 6 7", "table cell", noted + ", strong link from 6 to 7 in row 1, column 2")
            press("ctrl+b z 6", "table cell", "row 1, column 2, entered 6, tried since the bookmark")
            visit("ctrl+d", "Killer", "Calendar", "Continue")
            visit("ctrl+shift+n", "Jigsaw", "Medium", "Paste")
            visit("ctrl+k", "First steps", "All techniques")
            visit("ctrl+t", "Solved", "Unfinished")
            visit("ctrl+e", "row 1, column 1, empty", "Killer")
            press("Escape", "table cell", "row 1, column 2, entered 6, tried since the bookmark")
        finally:
            game.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(sys.argv[1], scratch)
