"""Installs Tabletop Classroom into .venv and starts it. `python start.py test` runs the tests instead."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTHON = str(HERE / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = HERE / ".venv" / "installed.txt"
PINS = "binder/requirements.txt"


def run(*command: str) -> int:
    try:
        return subprocess.call(command, cwd=HERE)
    except KeyboardInterrupt:
        return 130


def install() -> None:
    """Only when the requirements or the folder have changed, so that later starts need no network."""
    recipe = (HERE / "pyproject.toml").read_bytes() + (HERE / PINS).read_bytes() + bytes(HERE)
    wanted = hashlib.sha256(recipe).hexdigest()
    usable = STAMP.exists() and Path(PYTHON).exists()
    if usable and STAMP.read_text() == wanted:
        return
    print("Installing into .venv. This needs the internet once, and takes a few minutes.", flush=True)
    if not usable and run(sys.executable, "-m", "venv", "--clear", ".venv"):
        sys.exit("Could not make .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv")
    if run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-c", PINS, "-e", ".[test]") == 0:
        STAMP.write_text(wanted)
    elif usable:
        print("The update failed, so the earlier install will be used.", flush=True)
    else:
        sys.exit("The install failed. Check the internet connection, then run this again.")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tabletop Classroom needs Python 3.11 or newer. Get it from python.org.")
    install()
    testing = sys.argv[1:2] == ["test"]
    command = [PYTHON, "-m", "pytest" if testing else "toolkit.cli", *sys.argv[1 + testing :]]
    if os.name == "nt":
        sys.exit(run(*command))
    # Become the command, so that stopping this process leaves no Jupyter behind.
    os.chdir(HERE)
    os.execv(PYTHON, command)
