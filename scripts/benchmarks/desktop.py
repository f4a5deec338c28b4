"""The real window on a private X server, watched from outside."""

import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from .measure import PROGRAM

WIDTH, HEIGHT = 1280, 800


def seconds_until(done: Callable[[], bool], start: float | None = None) -> float:
    start = time.perf_counter() if start is None else start
    while not done():
        if time.perf_counter() - start > 20:
            raise SystemExit("the window did not respond within 20 s")
        time.sleep(0.001)
    return time.perf_counter() - start


@dataclass
class Window:
    process: subprocess.Popen[bytes]
    home: Path
    environment: dict[str, str]
    launched: float

    def xdotool(self, words: str) -> None:
        subprocess.run(["xdotool", *words.split()], env=self.environment, check=True)

    def pixel(self, x: int, y: int) -> tuple[int, int, int]:
        with open(self.home / "Xvfb_screen0", "rb") as frame_buffer:
            header = struct.unpack(">20I", frame_buffer.read(80))
            frame_buffer.seek(header[0] + 12 * header[19] + 4 * (y * WIDTH + x))
            blue, green, red = frame_buffer.read(3)
        return red, green, blue

    def shows_board(self) -> bool:
        """Whether the white rook stands on a1."""
        return min(self.pixel(145, 685)) > 0xE8

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def thread_seconds(self, name: str) -> float:
        """The processor time of the living threads whose names start so."""
        seconds = 0.0
        for task in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):
                if (task / "comm").read_text().startswith(name):
                    seconds += int((task / "schedstat").read_text().split()[0]) / 1e9
        return seconds

    def work_seconds(self) -> float:
        """The processor time, but for that of drawing in software."""
        return self.cpu_seconds() - self.thread_seconds("llvmpipe")

    def status(self, field: str) -> int:
        """A number from the kernel's summary of the process."""
        text = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(text.split(f"\n{field}:")[1].split()[0])

    def saved_game(self) -> str:
        path = self.home / "current.pgn"
        return path.read_text() if path.exists() else ""

    def has_thread(self, name: str) -> bool:
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        try:
            return any((task / "comm").read_text() == f"{name}\n" for task in tasks)
        except OSError:
            return True

    def busy_thread(self, name: str) -> Path | None:
        for task in Path(f"/proc/{self.process.pid}/task").iterdir():
            if is_busy(task, name):
                return task
        return None


def is_busy(task: Path, name: str) -> bool:
    try:
        return f"({name}) R" in (task / "stat").read_text()
    except OSError:
        return False


@dataclass
class Desktop:
    home: Path
    environment: dict[str, str]
    # The working folder, where the file dialog starts.
    folder: Path | None = None

    @contextmanager
    def run(self, *command: str) -> Iterator[Window]:
        launched = time.perf_counter()
        with subprocess.Popen(
            command, env=self.environment, cwd=self.folder
        ) as process:
            try:
                yield Window(process, self.home, self.environment, launched)
            finally:
                process.terminate()


@contextmanager
def desktop() -> Iterator[Desktop]:
    with tempfile.TemporaryDirectory() as home:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", home]
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert server.stdout is not None
        environment = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"}
        environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        environment["PAPERMACHINE_HOME"] = environment["XDG_RUNTIME_DIR"] = home
        try:
            yield Desktop(Path(home), environment)
        finally:
            server.terminate()
            server.wait()


@contextmanager
def launch(*arguments: str) -> Iterator[Window]:
    with desktop() as screen, screen.run(PROGRAM, *arguments) as window:
        yield window
