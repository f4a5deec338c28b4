"""Prints each figure beside its target, and fails if one is missed."""

import argparse
import sys

from . import matches, pgn, search, strength, tree, window

SUITES = {
    "search": search.run,
    "window": window.run,
    "pgn": pgn.run,
    "tree": tree.run,
    "matches": matches.run,
    "endings": strength.endings,
    "pairings": strength.pairings,
    "ladder": strength.ladder,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("suite", nargs="*", help=f"{', '.join(SUITES)} (default: all)")
    names = parser.parse_args().suite or list(SUITES)
    for name in set(names) - set(SUITES):
        parser.error(f"there is no suite {name!r}")
    missed = False
    for name in names:
        for figure in SUITES[name]():
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


sys.exit(main())
