"""The window with years of practice and of games, beside an earlier build if one is named.

Processor time leaves out the threads of the software renderer.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median

from .desktop import Desktop, Window, desktop, seconds_until
from .measure import PROGRAM, Figure, shared

ROUNDS = 3
# The background review begins three seconds after the launch.
AFTER_LAUNCH = 4.5
IMPORTED = 10_000
PLIES = 80


def figure(
    name: str, measure: Callable[[str], float], unit: str, at_most: float | None
) -> Iterator[Figure]:
    if earlier := os.environ.get("PAPERMACHINE_BASELINE"):
        yield Figure(f"{name}: the earlier build", measure(earlier), unit)
    yield Figure(name, measure(PROGRAM), unit, at_most=at_most)


@cache
def has_games_tab(program: str) -> bool:
    """Builds from before `insights` have Games among the menus."""
    return b"insights" in subprocess.check_output([program, "--help"])


def click(window: Window, *places: tuple[int, int]) -> None:
    for x, y in places:
        window.xdotool(f"mousemove {x} {y} sleep 0.2 click 1 sleep 0.5")


def until_idle(window: Window) -> None:
    while True:
        before = window.cpu_seconds()
        time.sleep(0.5)
        if window.cpu_seconds() - before < 0.02:
            return


def work_of(window: Window, *places: tuple[int, int]) -> float:
    until_idle(window)
    before = window.work_seconds()
    click(window, *places)
    until_idle(window)
    return window.work_seconds() - before


@cache
def peoples_games() -> list[str]:
    """Each is an unreviewed game of the user's."""
    clean = [PROGRAM, "pgn", str(shared("humans/more-games.pgn.zst"))]
    # One game of the file cannot be read, which makes the command fail at its end.
    read = subprocess.run(clean, text=True, capture_output=True, check=False)
    games = read.stdout.split("[Event ")[1:]
    return [f"[Event {game}".replace('[White "?"]', '[White "Ann"]') for game in games]


def add_attempts(home: Path, count: int) -> None:
    """The file is of version 1."""
    attempts = (
        f'\n[[attempt]]\ndate = "{2020 + number * 6 // count}-03-{1 + number % 28:02}"\n'
        f'kind = "puzzle"\nposition = "6k1/pp3ppp/2q5/3N4/8/{number}/PP3PPP/4R1K1 w"\n'
        f'rating = {800 + number % 400}\nthemes = ["fork"]\n'
        f'solved = "{("first-try", "failed")[number % 2]}"\n'
        for number in range(count)
    )
    (home / "practice.toml").write_text("version = 1\n" + "".join(attempts))


def add_games(home: Path, count: int) -> None:
    """The background review is soon done, since the newest are short and mistakes are waiting."""
    (home / "games").mkdir()
    newest = ['[Date "2026.01.01"]\n\n1. e4 1-0\n'] * 20
    for number, game in enumerate((newest + peoples_games())[:count]):
        (home / f"games/{number}.pgn").write_text(f'[UserSide "White"]\n{game}')
    saved = Path("tests/data/saved/0.3/mistakes.toml").read_text()
    mistake = "[[mistake]]" + saved.split("[[mistake]]")[1]
    (home / "mistakes.toml").write_text("version = 1\n" + 50 * mistake)


def launches(screen: Desktop, program: str) -> tuple[float, float]:
    """The median processor seconds and megabytes, once a first launch has made the caches."""
    rounds = []
    for _ in range(1 + ROUNDS):
        with screen.run(program) as window:
            time.sleep(AFTER_LAUNCH)
            until_idle(window)
            rounds.append((window.work_seconds(), window.status("VmHWM") / 1024))
    seconds, megabytes = zip(*rounds[1:], strict=True)
    return median(seconds), median(megabytes)


def saving(attempts: int, program: str) -> float:
    """The saving thread's median milliseconds. Each puzzle is given up after two hints."""
    with desktop() as screen:
        add_attempts(screen.home, attempts)
        with screen.run(program) as window:
            seconds_until(window.shows_board)
            until_idle(window)
            click(window, (280, 24), (738, 385))
            rounds = []
            for _ in range(ROUNDS):
                before = window.thread_seconds("saver")
                click(window, *[(968, 272)] * 4)
                until_idle(window)
                rounds.append(1000 * (window.thread_seconds("saver") - before))
        saved = (screen.home / "practice.toml").read_text().count("[[attempt]]")
        if saved != attempts + ROUNDS:
            raise SystemExit("the attempts were not saved")
        return median(rounds)


def practice() -> Iterator[Figure]:
    for count in (20_000, 200_000):
        name = f"Saving an attempt after {count:,}"
        yield from figure(name, partial(saving, count), "ms", 5)


def launching() -> Iterator[Figure]:
    @cache
    def measure(program: str, attempts: int, games: int) -> tuple[float, float]:
        with desktop() as screen:
            add_attempts(screen.home, attempts)
            if games:
                add_games(screen.home, games)
            return launches(screen, program)

    def part(index: int, counts: tuple[int, int], program: str) -> float:
        return measure(program, *counts)[index]

    seconds, megabytes = measure(PROGRAM, 0, 0)
    yield Figure("Launch with nothing saved", seconds, "s")
    yield Figure("  its memory", megabytes, "MB")
    for name, counts in (
        ("200,000 attempts", (200_000, 0)),
        ("50,000 games", (0, 50_000)),
    ):
        for index, label, unit, bound in (
            (0, f"Launch with {name}", "s", round(1.2 * seconds, 2)),
            (1, "  its memory", "MB", round(1.05 * megabytes)),
        ):
            yield from figure(label, partial(part, index, counts), unit, bound)


def open_games(count: int, program: str) -> float:
    with desktop() as screen:
        add_games(screen.home, count)
        rounds = []
        for _ in range(1 + ROUNDS):
            with screen.run(program) as window:
                time.sleep(AFTER_LAUNCH)
                rounds.append(work_of(window, games_place(program)))
        return median(rounds[1:])


def games_place(program: str) -> tuple[int, int]:
    return (680, 24) if has_games_tab(program) else (1075, 24)


def import_games(program: str) -> float:
    """By the clock, from choosing the player until the last game is filed."""
    with desktop() as screen:
        (screen.home / "ann.pgn").write_text("".join(peoples_games()[:IMPORTED]))
        screen.folder = screen.home / "downloads"
        screen.folder.mkdir()
        shutil.move(screen.home / "ann.pgn", screen.folder)
        with screen.run(program) as window:
            seconds_until(window.shows_board)
            click(window, games_place(program))
            if has_games_tab(program):
                click(window, (1168, 80), (640, 494))
            else:
                click(window, (794, 116))
            click(window, (510, 272), (918, 550))
            until_idle(window)
            start = time.perf_counter()
            window.xdotool("mousemove 640 410 click 1")
            seconds_until((screen.home / "games").exists)
            while window.has_thread("games"):
                time.sleep(0.01)
            seconds = time.perf_counter() - start
        if len(list(screen.home.glob("games/*.pgn"))) < 0.99 * IMPORTED:
            raise SystemExit("the games were not imported")
        return seconds


def archive() -> Iterator[Figure]:
    yield from figure(f"Importing {IMPORTED:,} games", import_games, "s", 3)
    for count, bound in ((5000, 0.1), (50_000, 0.5)):
        name = f"Opening Games with {count:,}"
        yield from figure(name, partial(open_games, count), "s", bound)


def save_animation(program: str) -> float:
    game = next(
        g
        for g in peoples_games()
        if f" {PLIES // 2}. " in g and f"{PLIES // 2 + 1}." not in g
    )
    with desktop() as screen:
        screen.folder = screen.home
        (screen.home / "game.pgn").write_text(game)
        with screen.run(program, "game.pgn") as window:
            time.sleep(2)
            click(window, (1128, 24), (950, 297))
            seconds = work_of(window, (918, 578 if not has_games_tab(program) else 550))
        if not (screen.home / "game.gif").exists():
            raise SystemExit("no animation was saved")
        return seconds


def animation() -> Iterator[Figure]:
    yield from figure(f"A GIF of {PLIES} half-moves", save_animation, "s", 0.4)
