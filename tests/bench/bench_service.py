"""The HTTP service under wrk, on loopback."""

import argparse
import contextlib
import json
import re
import socket
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from bench_cli import peak_megabytes
from measure import print_table

IDLE_CONNECTIONS = 500
ROUND_SECONDS = 2
MOST_ROUNDS = 100


def add_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--requests", type=int, default=1_000_000,
                       help="how many requests to watch the memory over")


class Load:
    """Rounds of wrk that post one body over eight connections."""

    def __init__(self, url: str, script: Path) -> None:
        self.url, self.script, self.requests = url, script, 0

    def rate(self, path: str = "/api/solve") -> float:
        report = subprocess.run(
            ["wrk", "-t1", "-c8", f"-d{ROUND_SECONDS}s", "-s", self.script, self.url + path],
            check=True, capture_output=True, text=True).stdout
        count = re.search(r"(\d+) requests in", report)
        rate = re.search(r"Requests/sec:\s*([\d.]+)", report)
        refused = "Non-2xx" in report and path.startswith("/api/")
        if not count or not rate or refused or "Socket errors" in report:
            raise SystemExit(report)
        self.requests += int(count[1])
        return float(rate[1])


@contextlib.contextmanager
def serving(cli: Path) -> Iterator[tuple[int, str]]:
    with subprocess.Popen([cli, "serve", "--port", "0", "--idle-limit", "3600"],
                          stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.pid, server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def rate_behind_idle_clients(load: Load) -> float:
    address = ("127.0.0.1", int(load.url.rpartition(":")[2]))
    with contextlib.ExitStack() as idle:
        for _ in range(IDLE_CONNECTIONS):
            idle.enter_context(socket.create_connection(address))
        return load.rate()


def run(options: argparse.Namespace) -> None:
    cli = options.bin / "ninefold-cli"
    puzzle = subprocess.run([cli, "generate", "--seed", "1"], check=True, capture_output=True,
                            text=True).stdout.strip()
    body = json.dumps({"puzzle": puzzle})
    with serving(cli) as (pid, url), tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        # The protocol's errors have status 200 too, so wrk alone would not notice them.
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        if "solution" not in json.load(direct.open(url + "/api/solve", body.encode())):
            raise SystemExit("The service did not solve the puzzle")
        print(f"wrk.method = 'POST'; wrk.body = '{body}'",
              "wrk.headers['Content-Type'] = 'application/json'", file=script, flush=True)

        load = Load(url, Path(script.name))
        rounds = [(load.rate(), rate_behind_idle_clients(load), load.rate("/none"))
                  for _ in range(options.runs)]
        solves, behind_idle, floor = (max(rates) for rates in zip(*rounds))
        warm, before = load.requests, peak_megabytes(pid)
        for _ in range(MOST_ROUNDS):
            if load.requests - warm < options.requests:
                load.rate()
        print_table(["Measure", "Result"], [
            ["Solves a second", f"{solves:,.0f}"],
            ["Over the rate of an unknown route, which is HTTP alone", f"{solves / floor:.2f}"],
            [f"With {IDLE_CONNECTIONS} idle connections, over without", f"{behind_idle / solves:.2f}"],
            ["Peak memory", f"{before:.1f} MB"],
            [f"After {load.requests - warm:,} more solves", f"{peak_megabytes(pid):.1f} MB"]])
