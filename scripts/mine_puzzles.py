"""Makes assets/puzzles.csv from people's games on lichess.

    cargo build --release --no-default-features
    python3 scripts/mine_puzzles.py target/release/papermachine

It proves the file's puzzles again, and fills the room that this leaves with new ones.
That takes about 45 minutes on two cores, and needs zstd. Finished batches are kept in
target/puzzles, so it goes on where it was stopped. Run scripts/fit-tables afterwards,
since the average tables are taken over the puzzles' positions.
"""

import itertools
import random
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

BATCHES, OUTPUT = Path("target/puzzles"), Path("assets/puzzles.csv")
SOURCES = Path("../shared/data/humans")
HEADER = "FEN,Moves,Rating,Themes"
GAMES = 1000
WIDTH = 400


@dataclass
class Band:
    wanted: int
    # The most one-movers in 100. lichess's own are 59, 30, 12, 6 and 3.
    one_movers: int
    short: list[str] = field(default_factory=list)
    long: list[str] = field(default_factory=list)

    @property
    def room_for_short(self) -> int:
        return self.wanted * self.one_movers // 100 - len(self.short)

    @property
    def room(self) -> int:
        return self.wanted - len(self.short) - len(self.long)

    def offer(self, row: str) -> None:
        is_short = len(row.split(",")[1].split()) <= 2
        if self.room > 0 and (not is_short or self.room_for_short > 0):
            (self.short if is_short else self.long).append(row)


def rating(row: str) -> int:
    return int(row.split(",")[2])


def lichess_games() -> Iterator[str]:
    for name in ("unrated", "more-games", "games"):
        text = subprocess.check_output(["zstd", "-dc", SOURCES / f"{name}.pgn.zst"])
        parts = text.decode().split("\n\n")
        games = list(zip(parts[0::2], parts[1::2], strict=False))
        # Each run takes them in another order, or it would find only what is shipped.
        random.Random(OUTPUT.read_bytes()).shuffle(games)
        for tags, moves in games:
            if "chess.com" not in tags:
                yield f"{tags}\n\n{moves}\n\n"


def shipped_games() -> str:
    """Each puzzle of the file, as a game that ends with its solution."""
    rows = [row.split(",") for row in OUTPUT.read_text().splitlines()[1:]]
    return "".join(f'[FEN "{fen}"]\n\n{moves} *\n\n' for fen, moves, *_ in rows)


def batch(program: str, name: str, games: str, *flags: str) -> list[str]:
    path = BATCHES / f"{name}.csv"
    if not path.exists():
        mine = [program, "puzzles", "--from=-", *flags]
        # The command fails at its end if a game cannot be read, or if it finds no puzzle.
        run = subprocess.run(
            mine, check=False, input=games, text=True, stdout=subprocess.PIPE
        )
        if run.returncode not in (0, 1):
            sys.exit(f"batch {name} failed")
        path.write_text(run.stdout)
    return path.read_text().splitlines()[1:]


def main(program: str) -> None:
    BATCHES.mkdir(parents=True, exist_ok=True)
    bands = {
        400: Band(600, 67),
        800: Band(2150, 35),
        1200: Band(1900, 17),
        1600: Band(600, 14),
        2000: Band(600, 12),
    }
    # The hardest are too rare to wait for.
    hardest = Band(200, 5)
    seen = set()

    def offer(rows: list[str]) -> None:
        for row in rows:
            if (placement := row.split()[0]) not in seen:
                seen.add(placement)
                bands.get(rating(row) // WIDTH * WIDTH, hardest).offer(row)

    offer(batch(program, "shipped", shipped_games()))
    source = lichess_games()
    for number in itertools.count():
        print(number, [band.room for band in bands.values()], flush=True)
        unfilled = [least for least, band in bands.items() if band.room > 0]
        games = "".join(itertools.islice(source, GAMES))
        if not unfilled or not games:
            break
        # Hard one-movers cost little to look for, once the easy ones are not proved.
        sought = unfilled if unfilled[0] >= 1600 else [400, 800, 1200]
        wants_short = any(bands[least].room_for_short > 0 for least in sought)
        flags = [f"--min-rating={unfilled[0]}", f"--min-moves={2 - wants_short}"]
        offer(batch(program, str(number), games, "--quick", *flags))
    rows = [
        row for band in [*bands.values(), hardest] for row in band.short + band.long
    ]
    rows.sort(key=lambda row: (rating(row), row))
    OUTPUT.write_text("\n".join([HEADER, *rows, ""]))


if __name__ == "__main__":
    main(sys.argv[1])
