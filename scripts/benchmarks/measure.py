"""What every suite shares: the programs under test, and a figure beside its target."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAM = os.path.abspath(os.environ["PAPERMACHINE"])


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        return too_low or (self.at_most is not None and self.value > self.at_most)

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        target = ", ".join(f"{k} {v:g}" for k, v in bounds.items() if v is not None)
        verdict = f"{target}: {'MISSED' if self.missed else 'met'}" if target else ""
        return f"{self.name:<62}{self.value:>9.2f} {self.unit:<10}{verdict}"


def ask(*arguments: str, program: str = PROGRAM) -> Any:
    """The JSON answer of one of our commands."""
    return json.loads(subprocess.check_output([program, *arguments, "--json"]))


def baseline_program() -> str | None:
    if "PAPERMACHINE_BASELINE" not in os.environ:
        print("Left out: set PAPERMACHINE_BASELINE to an earlier build's program.")
        return None
    return os.path.abspath(os.environ["PAPERMACHINE_BASELINE"])


def shared(name: str) -> Path:
    """A public test file, which is not part of the repository."""
    path = Path("../shared/data") / name
    if not path.exists():
        raise SystemExit(f"this suite needs {path}: see docs/developing/data.md")
    return path


def score(first: str, second: str, games: int, *flags: str) -> tuple[float, str]:
    """The first player's percentage of the points, and the result in full."""
    match = ask("match", first, second, f"--games={games}", "--seed=1", *flags)
    if match["forfeits"]:
        raise SystemExit(f"a game was forfeited: {match['forfeits']}")
    wins, draws, losses = (match["pairs"][0][k] for k in ("wins", "draws", "losses"))
    return 100 * (wins + draws / 2) / games, f"+{wins} ={draws} -{losses}"


def seconds_and_megabytes(*command: str) -> tuple[float, float]:
    timed = ["/usr/bin/time", "-f", "%e %M", *command]
    run = subprocess.run(
        timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    seconds, kilobytes = run.stderr.split()[-2:]
    return float(seconds), float(kilobytes) / 1024


def engine(name: str) -> str:
    """The path of a Debian chess engine."""
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/games")
    if path is None:
        raise SystemExit(f"{name} is not installed")
    return path
