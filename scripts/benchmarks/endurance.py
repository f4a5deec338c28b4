"""Long use, and sudden ends."""

import json
import random
import subprocess
import time
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from .desktop import Desktop, Window, desktop, launch, seconds_until
from .measure import PROGRAM, Figure, engine

SOAK_SECONDS = 1800
KILLS = 50


@dataclass
class Reading:
    megabytes: float
    """Without the program's and libraries' code, which the system may page out at any time."""
    resident_megabytes: float
    threads: int
    children: set[str]

    @staticmethod
    def of(window: Window) -> "Reading":
        listing = ["ps", "-o", "pid=", "--ppid", str(window.process.pid)]
        children = subprocess.run(listing, capture_output=True, text=True, check=False)
        return Reading(
            (window.status("RssAnon") + window.status("VmSwap")) / 1024,
            window.status("VmRSS") / 1024,
            window.status("Threads"),
            set(children.stdout.split()),
        )


def soak() -> Iterator[Figure]:
    """Every game starts two new threads and an engine's process."""
    peer = f"uci:cmd={engine('stockfish')},nodes=2000"
    readings, games = [], 0
    with launch("--white=modern:nodes=5000", f"--black={peer}", "--pace=150") as window:
        seconds_until(window.shows_board)
        window.xdotool("search --name Paper.Machine windowfocus key m")
        while time.perf_counter() - window.launched < SOAK_SECONDS:
            time.sleep(1)
            readings.append(Reading.of(window))
            if "[Ending " in window.saved_game():
                games += 1
                window.xdotool("key ctrl+n")
                seconds_until(lambda: "[Ending " not in window.saved_game())
    sixth = len(readings) // 6
    early, late = readings[sixth : 2 * sixth], readings[-sixth:]
    before, after = (median(r.megabytes for r in part) for part in (early, late))
    yield Figure("Games in half an hour", games, "games", 30)
    yield Figure(
        f"Growth from {before:.0f} MB of data, minutes 5-10 to the last five",
        after - before,
        "MB",
        at_most=5,
    )
    yield Figure(
        "Most memory resident",
        max(r.resident_megabytes for r in readings),
        "MB",
        at_most=250,
    )
    before, after = (median(r.threads for r in part) for part in (early, late))
    yield Figure(
        f"Growth from {before:.0f} threads", after - before, "threads", at_most=0
    )
    yield Figure(
        "Processes that it has at once, in the last five minutes",
        median(len(r.children) for r in late),
        "processes",
        at_most=1,
    )
    started = set().union(*(reading.children for reading in readings))
    left = sum(Path("/proc", child).exists() for child in started)
    yield Figure(
        f"Left after quitting, of {len(started)} processes",
        left,
        "processes",
        at_most=0,
    )


def answer(screen: Desktop, *arguments: str) -> str:
    return subprocess.check_output(
        [PROGRAM, *arguments], env=screen.environment, text=True
    )


def open_every_file(screen: Desktop) -> None:
    """Raises if one does not open, or the program has had to set one aside."""
    for path in screen.home.rglob("*.*"):
        if "damaged" in path.name:
            raise SystemExit(f"{path.name} was set aside")
        if path.suffix == ".pgn":
            answer(screen, "pgn", str(path))
        elif path.suffix == ".toml":
            tomllib.loads(path.read_text())
        elif path.suffix == ".json":
            answer(screen, "tables", f"learner:name={path.stem}")
        elif path.suffix == ".nnue":
            answer(screen, "eval", f"--eval={path}")


def kill_during_play(screen: Desktop, rng: random.Random) -> Iterator[int]:
    """The moves lost at each kill. Both sides are an engine that notes each position it is sent."""
    asked, witness = screen.home / "asked", screen.home / "witness"
    witness.write_text(f"#!/bin/sh\ntee -a '{asked}' | '{engine('glaurung')}'\n")
    witness.chmod(0o755)
    player = f"uci:cmd={witness},depth=2"
    seats = [f"--white={player}", f"--black={player}"]

    def positions() -> list[list[str]]:
        lines = asked.read_text().split("\n")[:-1]
        return [line.split()[3:] for line in lines if line.startswith("position")]

    def has_asked(times: int) -> bool:
        return len(positions()) >= times

    is_over = True
    for _ in range(KILLS):
        asked.write_text("")
        with screen.run(PROGRAM, "--pace=60", *(seats if is_over else [])) as window:
            seconds_until(partial(has_asked, 2 if is_over else 1))
            time.sleep(rng.uniform(0, 0.8))
            window.process.kill()
        saved = json.loads(
            answer(screen, "pgn", str(screen.home / "current.pgn"), "--json")
        )
        played, is_over = (
            max(positions(), key=len, default=[]),
            "Ending" in saved["tags"],
        )
        if any(a != b for a, b in zip(played, saved["moves"], strict=False)):
            raise SystemExit(f"{played} was played, but {saved['moves']} was saved")
        open_every_file(screen)
        yield max(0, len(played) - len(saved["moves"]))


def kill_during_training(screen: Desktop, rng: random.Random) -> Iterator[int]:
    """The games that a learner or a self-play file has lost at each kill, of those saved before."""
    games, network = (str(screen.home / name) for name in ("games.txt", "a.nnue"))
    self_play = ["self-play", "--nodes=100", "--json"]
    fixed = str(screen.home / "fixed.txt")
    answer(screen, *self_play, f"--out={fixed}", "--games=50")
    runs = [
        ["learn", "--games=1000000"],
        [*self_play, f"--out={games}", "--games=1000000"],
        ["learn", "--games=1000000"],
        ["train", fixed, f"--out={network}", "--epochs=100000"],
    ]
    known = 0
    for kill in range(KILLS):
        with screen.run(PROGRAM, *runs[kill % len(runs)]) as run:
            time.sleep(rng.uniform(0.2, 2.5))
            if run.process.poll() is not None:
                raise SystemExit(
                    f"{runs[kill % len(runs)][0]} did not go on after a kill"
                )
            run.process.kill()
        open_every_file(screen)
        counts = (
            ["learn", "--games=0", "--json"],
            [*self_play, f"--out={games}", "--games=1"],
        )
        before, known = (
            known,
            sum(json.loads(answer(screen, *c))["games"] for c in counts),
        )
        yield max(0, before - known)


def kills() -> Iterator[Figure]:
    rng = random.Random(1)
    with desktop() as screen:
        lost = list(kill_during_play(screen, rng))
        yield Figure(
            f"Most lost in {len(lost)} kills during play", max(lost), "moves", at_most=1
        )
    with desktop() as screen:
        lost = list(kill_during_training(screen, rng))
        yield Figure(
            f"Most lost in {len(lost)} kills during training",
            max(lost),
            "games",
            at_most=0,
        )
