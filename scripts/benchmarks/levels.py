"""The levels against one another, and the other opponents' ratings."""

import math
from collections.abc import Iterator
from itertools import pairwise

from .measure import Figure, score
from .strength import LADDER

LEVELS = range(400, 2401, 400)
STEP_GAMES = {800: 300, 1200: 300, 1600: 200, 2000: 200, 2400: 120}
# Each is played against the two named levels nearest to it.
NEAREST = {
    LADDER["Coin flipper"]: (400,),
    LADDER["Gambler"]: (400, 800),
    LADDER["Grabber"]: (400, 800),
    LADDER["Look-ahead"]: (800, 1200),
    LADDER["SOMA"]: (800, 1200),
    LADDER["Bernstein"]: (800, 1200),
    LADDER["Shannon A"]: (1200, 1600),
    LADDER["Table reader"]: (1200, 1600),
    LADDER["Pruner"]: (1200, 1600),
    LADDER["Turochamp"]: (1200, 1600),
    LADDER["Shannon B"]: (1600, 2000),
    LADDER["Finisher"]: (2000, 2400),
    LADDER["Little Zero"]: (2400,),
}


def level(rating: int) -> str:
    return f"casual:elo={rating}"


def lead(share: float, games: int) -> float:
    """In Elo. A sweep counts as if one game had been drawn."""
    part = min(max(share / 100, 0.5 / games), 1 - 0.5 / games)
    return 400 * math.log10(part / (1 - part))


def steps() -> Iterator[Figure]:
    for lower, upper in pairwise(LEVELS):
        flags = ["--adjudicate"] if upper >= 2000 else []
        share, result = score(level(upper), level(lower), STEP_GAMES[upper], *flags)
        yield Figure(f"{upper} against {lower}: {result}", share, "%", 78, 98)
    share, result = score(level(400), "random", 400)
    yield Figure(f"400 against random: {result}", share, "%", 55)


def ratings() -> Iterator[Figure]:
    for player, rivals in NEAREST.items():
        found = [
            rival + lead(score(player, level(rival), 40)[0], 40) for rival in rivals
        ]
        yield Figure(player, round(sum(found) / len(found), -1), "Elo")
