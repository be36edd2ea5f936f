"""Earlier releases, out of git's history, to upgrade from and to measure against."""

import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[1]
COMMITS = {"1.0": "6b2d9d7", "1.1": "d771c2e", "1.2": "a0d8a5e", "1.3": "3af7450"}
PREVIOUS = "1.3"  # the release that the benchmark compares speed, start and memory with


def check_out(release, folder):
    folder.mkdir(parents=True)
    archive = subprocess.check_output(["git", "-C", PROJECT, "archive", COMMITS[release]])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def in_history(release):
    command = ["git", "-C", PROJECT, "cat-file", "-e", COMMITS[release]]
    return subprocess.run(command, capture_output=True).returncode == 0
