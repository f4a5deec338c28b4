"""The window under Xvfb with software Vulkan: launch, idling, and stopping a search."""

import subprocess
import time
from collections.abc import Iterator
from statistics import median

from .desktop import is_busy, launch, seconds_until
from .measure import Figure

ROUNDS = 5
IDLE_SECONDS = 10
DRAG_E4 = "mousemove 460 600 mousedown 1 mousemove 460 440 mouseup 1"
# What brings the pointer to each control; a click then stops the search.
STOPS = {
    "take back": "mousemove 1030 768",
    "new game": "mousemove 922 768 click 1 sleep 0.5 mousemove 740 563",
    "a changed opponent": "mousemove 1170 100 click 1 sleep 0.5 mousemove 1100 190",
    "quitting": None,
}


def launch_seconds() -> float:
    with launch() as window:
        return seconds_until(window.shows_board, window.launched)


def idle_share() -> float:
    with launch() as window:
        seconds_until(window.shows_board)
        window.xdotool(f"search --name Paper.Machine windowfocus {DRAG_E4}")
        time.sleep(3)
        before = window.cpu_seconds()
        time.sleep(IDLE_SECONDS)
        return (window.cpu_seconds() - before) / IDLE_SECONDS


def stop_seconds(approach: str | None) -> float:
    """From the button's release, or the signal, until the AI's thread is still."""
    with launch("--black", "minimax:depth=8") as window:
        seconds_until(window.shows_board)
        window.xdotool(DRAG_E4)
        if approach:
            window.xdotool(approach)
        time.sleep(1.5)
        thread = window.busy_thread("ai")
        if thread is None:
            raise SystemExit("no search was running")
        if not approach:
            start = time.perf_counter()
            window.process.terminate()
            return seconds_until(lambda: not is_busy(thread, "ai"), start)
        # xdotool is already running when the clock starts, so its own launch is not counted.
        with subprocess.Popen(
            ["xdotool", "-"], stdin=subprocess.PIPE, bufsize=0, env=window.environment
        ) as hand:
            assert hand.stdin is not None
            hand.stdin.write(b"mousedown 1\n")
            time.sleep(0.15)
            start = time.perf_counter()
            hand.stdin.write(b"mouseup 1\n")
            return seconds_until(lambda: not is_busy(thread, "ai"), start)


def run() -> Iterator[Figure]:
    seconds = median(launch_seconds() for _ in range(ROUNDS))
    yield Figure("Launch until the board is on screen", seconds, "s", at_most=2)
    yield Figure("Idle after a move", 100 * idle_share(), "% of core", at_most=3)
    for action, approach in STOPS.items():
        worst = max(stop_seconds(approach) for _ in range(ROUNDS))
        name = f"Depth-8 minimax stopped by {action}, worst of {ROUNDS}"
        yield Figure(name, 1000 * worst, "ms", at_most=50)
