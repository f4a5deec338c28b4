"""How soon the Games screen has listed a long history."""

import subprocess
import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from .desktop import Window, desktop, seconds_until
from .measure import PROGRAM, Figure, shared

GAMES = 5000
ROUNDS = 5


def shows_games(window: Window) -> bool:
    """Whether the fifth row of the list has its result."""
    return any(max(window.pixel(x, 347)) > 0x90 for x in range(32, 64))


def run() -> Iterator[Figure]:
    """The games are people's own, and each has a clock on every move, as ours do."""
    clean = [PROGRAM, "pgn", str(shared("humans/games.pgn.zst"))]
    games = subprocess.check_output(clean, text=True).split("[Event ")[1:]
    timed = [game for game in games if "%clk" in game][:GAMES]
    with desktop() as screen:
        (screen.home / "games").mkdir()
        for number, game in enumerate(timed):
            text = f'[UserSide "White"]\n[Event {game}'
            (screen.home / f"games/{number}.pgn").write_text(text)
        first, seconds = [], []
        for _ in range(ROUNDS):
            with screen.run(PROGRAM) as window:
                time.sleep(2)
                window.xdotool("mousemove 1074 24 sleep 0.3")
                start = time.perf_counter()
                window.xdotool("click 1")
                seconds_until(lambda: window.has_thread("my games"))
                first.append(seconds_until(partial(shows_games, window), start))
                seconds.append(
                    seconds_until(lambda: not window.has_thread("my games"), start)
                )
    yield Figure("From the click until the newest are shown", median(first), "s")
    name = f"From the click until all {len(timed)} are listed, median of {ROUNDS}"
    yield Figure(name, median(seconds), "s", at_most=1)
