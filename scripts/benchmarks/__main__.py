"""Prints each figure beside its target, and fails if any target is missed."""

import argparse
import os
import sys
import tempfile

from . import (
    baseline,
    build,
    endgames,
    endurance,
    fairness,
    games,
    imitation,
    insights,
    learner,
    levels,
    matches,
    mcts,
    modern,
    network,
    packages,
    people,
    pgn,
    puzzles,
    reasons,
    review,
    scale,
    search,
    standings,
    strength,
    techniques,
    terms,
    tree,
    turning,
    win_rate,
    window,
)

SUITES = {
    "search": search.run,
    "window": window.run,
    "baseline": baseline.run,
    "pgn": pgn.run,
    "games": games.run,
    "practice": scale.practice,
    "launch": scale.launching,
    "archive": scale.archive,
    "gif": scale.animation,
    "tree": tree.run,
    "matches": matches.run,
    "standings": standings.run,
    "answers": fairness.answers,
    "clocks": fairness.clocks,
    "hidden": fairness.hidden,
    "endings": strength.endings,
    "pairings": strength.pairings,
    "mcts": mcts.run,
    "speed": modern.speed,
    "gain": modern.gain,
    "network": network.tables,
    "glaurung": network.glaurung,
    "ethereal": network.ethereal,
    "stockfish": network.stockfish,
    "progress": network.progress,
    "tactics": modern.tactics,
    "mates": modern.mates,
    "technique": modern.technique,
    "endgames": endgames.run,
    "worth": techniques.run,
    "chances": win_rate.run,
    "bullet": modern.bullet,
    "people": people.moves,
    "mistakes": people.mistakes,
    "levels": levels.steps,
    "ratings": levels.ratings,
    "review": review.run,
    "themes": review.themes,
    "reasons": reasons.run,
    "turning": turning.run,
    "planted": insights.planted,
    "peers": insights.peers,
    "difficulty": puzzles.difficulty,
    "soundness": puzzles.soundness,
    "import": puzzles.importing,
    "terms": terms.run,
    "scripts": build.speed,
    "steps": build.steps,
    "imitation": imitation.run,
    "why": imitation.why,
    "learner": learner.run,
    "packages": packages.run,
    "plays": window.plays,
    "soak": endurance.soak,
    "kills": endurance.kills,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("suite", nargs="*", help=f"{', '.join(SUITES)} (default: all)")
    names = parser.parse_args().suite or list(SUITES)
    for name in set(names) - set(SUITES):
        parser.error(f"there is no suite {name!r}")
    has_missed = False
    for name in names:
        with tempfile.TemporaryDirectory() as os.environ["PAPERMACHINE_HOME"]:
            for figure in SUITES[name]():
                print(figure, flush=True)
                has_missed |= figure.missed
    return int(has_missed)


sys.exit(main())
