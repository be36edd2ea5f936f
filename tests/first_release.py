"""The first release, out of git's history, to upgrade from and to measure against."""

import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[1]
COMMIT = "6b2d9d7"


def check_out(folder):
    folder.mkdir(parents=True)
    archive = subprocess.check_output(["git", "-C", PROJECT, "archive", COMMIT])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def in_history():
    command = ["git", "-C", PROJECT, "cat-file", "-e", COMMIT]
    return subprocess.run(command, capture_output=True).returncode == 0
