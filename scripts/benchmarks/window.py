"""The window under Xvfb with software Vulkan: launch, idling, frames and memory."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .desktop import Window, desktop, is_busy, launch, seconds_until
from .measure import PROGRAM, Figure, engine

ROUNDS = 5
IDLE_SECONDS = 10
DRAG_STEPS = 1000
PEERS_DARK_SQUARE = (0xBA, 0xBD, 0xB6)
DRAG_E4 = "mousemove 460 600 mousedown 1 mousemove 460 440 mouseup 1"
# What brings the pointer to each control; a click then stops the search.
STOPS = {
    "take back": "mousemove 1030 768",
    "new game": "mousemove 922 768 click 1 sleep 0.5 mousemove 975 669",
    "a changed opponent": "mousemove 1170 100 click 1 sleep 0.5 mousemove 1100 190",
    "quitting": None,
}


def launch_seconds(program: str = PROGRAM) -> float:
    with desktop() as screen, screen.run(program) as window:
        return seconds_until(window.shows_board, window.launched)


def peer_launch_seconds() -> float:
    def shows_board(window: Window) -> bool:
        points = ((x, y) for x in range(100, 700, 50) for y in (150, 200, 250))
        return any(window.pixel(*point) == PEERS_DARK_SQUARE for point in points)

    with desktop() as screen:
        screen.environment |= {
            "HOME": str(screen.home),
            "GSETTINGS_BACKEND": "memory",
            "GTK_A11Y": "none",
        }
        with screen.run(engine("gnome-chess")) as window:
            return seconds_until(lambda: shows_board(window), window.launched)


def dragging(program: str = PROGRAM) -> tuple[list[float], list[float], float]:
    """Each frame's milliseconds, by the clock and of the processor, while a knight is carried over
    its heatmap and the Master thinks, and the most megabytes that were resident."""
    with desktop() as screen:
        log = Path(screen.home, "frames")
        screen.environment["PAPERMACHINE_FRAME_LOG"] = str(log)
        with screen.run(program, "--black=modern:ms=60000") as window:
            seconds_until(window.shows_board)
            window.xdotool(
                f"{DRAG_E4} sleep 1 mousemove 620 680 mousedown 1 mousemove 600 600 sleep 1"
            )
            first = len(log.read_text().splitlines())
            path = ((150 + n * 7 % 550, 130 + n * 5 % 550) for n in range(DRAG_STEPS))
            window.xdotool(" ".join(f"mousemove {x} {y} sleep 0.02" for x, y in path))
            frames = [line.split() for line in log.read_text().splitlines()[first:]]
            if window.busy_thread("ai") is None or len(frames) < DRAG_STEPS / 4:
                raise SystemExit("no search was running, or too few frames were drawn")
            clock, work = (
                sorted(int(frame[column]) / 1000 for frame in frames)
                for column in (0, 1)
            )
            return clock, work, window.status("VmHWM") / 1024


def plays() -> Iterator[Figure]:
    """Whether the program works at all, however it was installed."""
    with launch("--black=modern:ms=100") as window:
        seconds_until(window.shows_board)
        time.sleep(1)
        window.xdotool(DRAG_E4)
        seconds = seconds_until(lambda: "%eval" in window.saved_game())
        yield Figure("A move by hand was answered in", seconds, "s")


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
    rounds = [(peer_launch_seconds(), launch_seconds()) for _ in range(ROUNDS)]
    peer, own = (median(seconds) for seconds in zip(*rounds, strict=True))
    yield Figure("GNOME Chess, launch until the board is on screen", peer, "s")
    yield Figure("Launch until the board is on screen", own, "s", at_most=peer)
    yield Figure("Idle after a move", 100 * idle_share(), "% of core", at_most=1)
    clock, work, megabytes = dragging()
    for name, frames in (("by the clock", clock), ("of the processor", work)):
        yield Figure(
            f"A frame while dragging, {name}, median of {len(frames)}",
            median(frames),
            "ms",
        )
        yield Figure(
            "  99th percentile", frames[len(frames) * 99 // 100], "ms", at_most=2
        )
    yield Figure("  most memory resident", megabytes, "MB", at_most=170)
    yield Figure("The program's file", Path(PROGRAM).stat().st_size / 1e6, "MB")
    for action, approach in STOPS.items():
        worst = max(stop_seconds(approach) for _ in range(ROUNDS))
        name = f"Depth-8 minimax stopped by {action}, worst of {ROUNDS}"
        yield Figure(name, 1000 * worst, "ms", at_most=50)
