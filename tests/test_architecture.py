"""Imports run one way, and the core does no I/O."""

import ast
import subprocess
import sys
from collections import Counter
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PACKAGE = PROJECT / "chapomagic_pi"
# Each row imports only from the rows above it.
LAYERS = """
units.py errors.py languages.py labelled.py
game/ paths.py text.py
files.py troubles.py
settings/
referee/
host/speech/ host/labels.py host/usb_roles.py
host/acts.py host/inputs.py host/cues.py
host/speech/voice.py
host/sitting/ host/transitions.py
host/declaring_questions.py host/revising.py
host/view.py host/questions.py
host/modes/ host/lamps.py
host/menu/ host/performances/ host/watchers/ host/commentary/
host/
screen/art/
words/ screen/engine/
screen/status.py audio/ storage/codec.py
screen/parts/ storage/traces.py
storage/games/
screen/scenes/
screen/ storage/
hardware/display/ hardware/sound/ hardware/boot/ hardware/
hardware/inputs/
checkup.py
daemon.py demo/
demo/gallery/
replay/halt.py
replay/legacy/
replay/
commands/names.py
commands/settings_in_force.py
commands/doctor/
commands/
__main__.py
"""
ROWS = {
    PACKAGE / name: row for row, line in enumerate(LAYERS.splitlines()) for name in line.split()
}
SOURCES = sorted(path for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py")
PURE = {
    "abc",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "itertools",
    "math",
}
PURE |= {"random", "statistics", "typing", "unicodedata"}  # the sitting is given its seed


@cache
def nodes(source):
    return list(ast.walk(ast.parse(source.read_text("utf-8"))))


def imports(source):
    """Each imported name, in full."""
    package = ".".join(source.parent.relative_to(PROJECT).parts)
    for node in nodes(source):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@cache
def own_imports(source):
    return list(_own_imports(source))


def _own_imports(source):
    for name in imports(source):
        path = PROJECT.joinpath(*name.split("."))
        places = (path.with_suffix(".py"), path.parent.with_suffix(".py"), path / "__init__.py")
        yield from [each for each in (*places, path.with_name("__init__.py")) if each in SOURCES][
            :1
        ]


def part_of(source):
    return next(path for path in (source, *source.parents) if path in ROWS)


def test_the_layers_have_every_folder_and_nothing_that_is_gone():
    assert {source.parent for source in SOURCES} - {PACKAGE} <= ROWS.keys()
    assert all(path.exists() for path in ROWS)


def test_imports_run_one_way():
    for source in SOURCES:
        own = part_of(source)
        for used in map(part_of, own_imports(source)):
            assert used == own or ROWS[used] < ROWS[own], f"{source} imports {used}"


def test_the_core_has_no_clock_thread_or_file():
    core = [s for s in SOURCES if s.relative_to(PACKAGE).parts[0] in ("game", "referee", "host")]
    for source in core:
        core += set(own_imports(source)) - set(core)
        assert {name.split(".")[0] for name in imports(source)} <= {PACKAGE.name, *PURE}, source
        calls = {ast.unparse(node.func) for node in nodes(source) if isinstance(node, ast.Call)}
        assert not calls & {"open", "print", "input", "__import__"}, source


def test_the_referee_imports_nothing_of_the_host():
    reached = [source for source in SOURCES if source.is_relative_to(PACKAGE / "referee")]
    assert PACKAGE / "referee/play.py" in reached
    for source in reached:
        reached += set(own_imports(source)) - set(reached)
    assert [source for source in reached if source.is_relative_to(PACKAGE / "host")] == []


@pytest.mark.parametrize("shared", ["in_hand", "sitting"])
def test_the_game_in_hand_and_the_sitting_are_changed_only_through_their_methods(shared):
    for source in SOURCES:
        stores = (node for node in nodes(source) if isinstance(getattr(node, "ctx", 0), ast.Store))
        changed = [text for text in map(ast.unparse, stores) if f"{shared}." in text]
        assert not changed, source


def test_no_two_modules_import_each_other():
    for source in SOURCES:
        mutual = [used for used in own_imports(source) if source in own_imports(used)]
        assert mutual in ([], [source] * len(mutual)), source


def classes():
    return [node for source in SOURCES for node in nodes(source) if isinstance(node, ast.ClassDef)]


def test_no_two_classes_have_one_name():
    names = Counter(each.name for each in classes())
    assert [name for name, count in names.items() if count > 1] == []


def test_every_class_with_a_method_has_a_docstring():
    with_methods = (c for c in classes() if any(isinstance(n, ast.FunctionDef) for n in c.body))
    assert [each.name for each in with_methods if not ast.get_docstring(each)] == []


def test_the_daemon_imports_nothing_of_replay_or_of_the_decoder():
    code = "import sys; from chapomagic_pi.commands import cli, launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT, text=True).split()
    assert "chapomagic_pi.daemon" in loaded
    assert not [name for name in loaded if name == "av" or name.startswith("chapomagic_pi.replay")]
