"""Imports run one way, and the core does no I/O."""

import ast
import subprocess
import sys
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

PROJECT = Path(__file__).parents[1]
PACKAGE = PROJECT / "chapomagic_pi"
# Each row imports only from the rows above it.
LAYERS = """
units.py errors.py languages.py labelled.py
game/ paths.py text.py
files.py lines.py tunes.py
settings/
table/troubles.py
table/labels.py
table/acts.py
table/input/
table/view.py table/cues.py table/evening.py table/asker.py
table/session.py table/lamps.py
table/helps.py
table/modes/
table/menu/ table/rabbit/
table/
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
PURE |= {"random", "statistics", "typing", "unicodedata"}  # the session is given its seed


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


def own_imports(source):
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
    core = [s for s in SOURCES if s.relative_to(PACKAGE).parts[0] in ("game", "table")]
    for source in core:
        core += set(own_imports(source)) - set(core)
        assert {name.split(".")[0] for name in imports(source)} <= {PACKAGE.name, *PURE}, source
        calls = {ast.unparse(node.func) for node in nodes(source) if isinstance(node, ast.Call)}
        assert not calls & {"open", "print", "input", "__import__"}, source


def test_the_session_is_changed_only_through_its_methods():
    for source in set(SOURCES) - {PACKAGE / "table/session.py"}:
        stores = (node for node in nodes(source) if isinstance(getattr(node, "ctx", 0), ast.Store))
        changed = [text for text in map(ast.unparse, stores) if "session." in text]
        assert not changed, source


def test_the_daemon_imports_nothing_of_replay_or_of_the_decoder():
    code = "import sys; from chapomagic_pi.commands import cli, launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT, text=True).split()
    assert "chapomagic_pi.daemon" in loaded
    assert not [name for name in loaded if name == "av" or name.startswith("chapomagic_pi.replay")]
