"""The sizes of the packages that scripts/package has made, and of their programs."""

from collections.abc import Iterator
from pathlib import Path

from .measure import PROGRAM, Figure

# Each form's package and program, within the target folder.
FORMS = {
    "debian": ("papermachine_*.deb", "dist/papermachine"),
    "linux": ("papermachine-*-linux-*.tar.gz", "dist/papermachine"),
    "windows": (
        "papermachine-*-windows-*.zip",
        "x86_64-pc-windows-gnu/dist/papermachine.exe",
    ),
}


def run() -> Iterator[Figure]:
    target = Path(PROGRAM).parents[1]
    for form, (pattern, program) in FORMS.items():
        packages = sorted(target.glob(pattern))
        if not packages:
            print(f"Left out: run scripts/package {form} first.")
            continue
        for package in packages:
            yield Figure(package.name, package.stat().st_size / 1e6, "MB", at_most=25)
        size = (target / program).stat().st_size / 1e6
        yield Figure("  its program", size, "MB", at_most=50)
