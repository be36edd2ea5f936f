"""A state folder that cannot be entered, or that is not a folder."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.commands.doctor.system import check_storage
from chapomagic_pi.game.entries import Won
from chapomagic_pi.settings.last_good import in_force
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.settings import Settings
from chapomagic_pi.storage.games.files import FILE_NAME
from chapomagic_pi.storage.games.store import Store
from tests.mock_pi import MockPi, eventually
from tests.storage.shelves import files_in, fill

NOBODY = 65534


@contextmanager
def shut_out_of(folder, mode):
    """Root enters any folder, so it stands down for a while."""
    user = os.geteuid()
    folder.chmod(mode)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o700)


@pytest.fixture
def state():
    with tempfile.TemporaryDirectory() as parent:  # pytest's own folders are private
        os.chmod(parent, 0o755)
        fill(Path(parent, "state"), 1)
        yield Path(parent, "state")


def test_the_box_plays_with_a_warning(state):
    MockPi(state.with_name("other")).wait(1).switch_off()  # imports all, while it may
    found = files_in(state)
    with shut_out_of(state, 0):
        assert in_force(None, state).settings == Settings()
        assert in_force(state / "settings.toml", state).reading.damage
        in_force(None, state).keep(state)
        pi = MockPi(state).start(1, 2).wins(2)
        eventually(lambda: pi.saver.store.failure)
        assert pi.entries == [Won(2)]
        assert "not being saved" in pi.wait(1).words
        assert pi.saver.alive
        pi.switch_off()
    assert files_in(state) == found


@pytest.mark.parametrize("mode", [0, 0o666])
@pytest.mark.parametrize("inside", ["", "deeper"])
def test_the_commands_name_the_cause(state, capsys, mode, inside):
    assert main(["history", "--state", str(state)]) == 0
    with shut_out_of(state, mode):
        assert main(["history", "--state", str(state / inside)]) != 0
        finding = check_storage(state / inside)
    assert "Permission denied" in capsys.readouterr().err
    assert "Permission denied" in finding.text
    assert finding.fix


def test_the_stores_file_is_not_taken_for_its_folder(state, capsys):
    path, found = state / FILE_NAME, files_in(state)
    assert main(["history", "--state", str(path)]) != 0
    assert "wants the folder" in capsys.readouterr().err
    assert "wants the folder" in check_storage(path).text
    store = Store(path)
    store.load(Options())
    store.flush()
    assert "wants the folder" in str(store.failure)
    assert files_in(state) == found
