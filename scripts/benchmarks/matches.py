"""How fast a match runs, and whether the window still answers meanwhile."""

import time
from collections.abc import Iterator
from functools import partial

from .desktop import Window, launch, seconds_until
from .measure import Figure, ask

# One core and two take turns, and each one's fastest round counts.
ROUNDS = 5
PLAYER = "alphabeta:depth=3"
FLIPS = 20
# The Watch tab; Match; the Table reader for each side; 10,000 games; Start.
START_MATCH = [
    (360, 24),
    (130, 80),
    (100, 170),
    (960, 100),
    (960, 337),
    (1170, 100),
    (1170, 337),
    (960, 172),
    (960, 410),
    (1070, 768),
]


def games_a_second(cores: int) -> float:
    flags = ["--games=400", "--seed=1", f"--concurrency={cores}"]
    match = ask("match", PLAYER, PLAYER, *flags)
    return float(1000 * match["games"] / match["ms"])


def is_chosen(window: Window, tab_x: int) -> bool:
    return window.pixel(tab_x, 46)[2] > 200


def slowest_answer() -> float:
    """From starting xdotool for a click on a tab until that tab is drawn as chosen."""
    with launch() as window:
        seconds_until(window.shows_board)
        for x, y in START_MATCH:
            window.xdotool(f"mousemove {x} {y} click 1 sleep 0.4")
        time.sleep(2)
        waits = []
        for flip in range(FLIPS):
            x = (200, 360)[flip % 2]
            start = time.perf_counter()
            window.xdotool(f"mousemove {x} 24 click 1")
            waits.append(seconds_until(partial(is_chosen, window, x), start))
        saved = "".join(f.read_text() for f in window.home.glob("matches/*.pgn"))
        if (
            not 100 < saved.count("[Event ") < 10_000
            or "quiesce=on" in saved
            or "turochamp" in saved
        ):
            raise SystemExit("the match was not running throughout")
        return max(waits)


def run() -> Iterator[Figure]:
    rounds = [(games_a_second(1), games_a_second(2)) for _ in range(ROUNDS)]
    one, two = (max(rates) for rates in zip(*rounds, strict=True))
    yield Figure(f"{PLAYER} against itself, one core", one, "games/s")
    yield Figure(f"{PLAYER} against itself, two cores", two, "games/s", 40)
    yield Figure("Two cores against one", two / one, "times", 1.8)
    name = f"A click answered on screen during a match, worst of {FLIPS}"
    yield Figure(name, 1000 * slowest_answer(), "ms", at_most=80)
