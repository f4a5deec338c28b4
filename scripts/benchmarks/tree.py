"""Browsing a large recorded search."""

import time
from collections.abc import Iterator
from functools import partial
from statistics import median

from .desktop import Window, launch, seconds_until
from .measure import Figure

# Minimax visits 1.6 million positions here.
MIDDLEGAME = "r1bq1rk1/ppp2ppp/2n1pn2/3p4/1b1P4/P1NBPN2/1PPB1PPP/R2Q1RK1 b - - 0 8"
CHOSEN = (0x30, 0x50, 0x6E)
PANS = 20


def shows_root(window: Window, x: int, y: int) -> bool:
    return all(abs(a - b) <= 1 for a, b in zip(window.pixel(x, y), CHOSEN, strict=True))


def run() -> Iterator[Figure]:
    with launch(
        "--fen", MIDDLEGAME, "--white=human", "--black=minimax:depth=4,seed=1"
    ) as window:
        time.sleep(2)
        start = time.perf_counter()
        window.xdotool("mousemove 1200 530 click 1")
        rows = range(100, 700, 4)
        seconds_until(lambda: any(shows_root(window, 28, y) for y in rows))
        yield Figure(
            "A depth-4 minimax tree opens in", time.perf_counter() - start, "s"
        )
        time.sleep(1)
        y = next(y for y in rows if shows_root(window, 28, y)) + 4
        window.xdotool("mousemove 60 120 sleep 0.2 mousedown 1 sleep 0.2")
        waits = []
        for pan in range(PANS):
            shift = 120 * (1 - pan % 2)
            start = time.perf_counter()
            window.xdotool(f"mousemove {60 + shift} 120")
            waits.append(
                seconds_until(partial(shows_root, window, 28 + shift, y), start)
            )
            time.sleep(0.2)
        yield Figure(
            "A pan answered on screen, median", 1000 * median(waits), "ms", at_most=100
        )
