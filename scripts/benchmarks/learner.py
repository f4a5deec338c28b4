"""How fast a blank learner improves."""

import time
from collections.abc import Iterator

from .measure import Figure, ask, score

GAMES = 400


def run() -> Iterator[Figure]:
    ask("learn", "--name=young", "--games=200", "--seed=1")
    share, result = score("learner:name=young", "learner:name=blank", GAMES)
    yield Figure(f"After 200 games, against its blank self: {result}", share, "%", 65)

    start = time.perf_counter()
    ask("learn", "--name=old", "--games=3000", "--seed=1")
    yield Figure("3,000 games", time.perf_counter() - start, "s", at_most=300)
    ask("learn", "--name=classic", "--from=pst", "--games=0")
    share, result = score("learner:name=old", "learner:name=classic", GAMES)
    yield Figure(f"After those, against the classic tables: {result}", share, "%", 55)
