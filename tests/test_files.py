"""Writing a file whole or not at all."""

import errno
import os
import stat

import pytest

from chapomagic_pi.files import replacing


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "config.txt"
    path.write_text("old")
    return path


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def is_folder(handle):
    return stat.S_ISDIR(os.fstat(handle).st_mode)


def test_the_draft_is_synced_before_the_rename_and_the_folder_after(path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((is_folder(fd), path.read_text())))
    with replacing(path) as draft:
        draft.write_text("new")
    assert synced == [(False, "old"), (True, "new")]
    assert contents(path.parent) == {"config.txt": "new"}


def test_a_failed_write_leaves_the_old_file_and_no_draft(path):
    with pytest.raises(OSError, match="full"), replacing(path) as draft:
        draft.write_text("ne")
        raise OSError(errno.ENOSPC, "full")
    assert contents(path.parent) == {"config.txt": "old"}


def test_a_draft_that_a_power_cut_left_is_not_built_on(path):
    with replacing(path) as draft:
        draft.write_text("first")
    draft.write_text("stale ")
    with replacing(path) as draft, draft.open("a") as file:
        file.write("new")
    assert contents(path.parent) == {"config.txt": "new"}


def test_a_file_system_that_cannot_sync_a_folder_is_still_written(path, monkeypatch):
    def fsync(handle):
        if is_folder(handle):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", fsync)
    with replacing(path) as draft:
        draft.write_text("new")
    assert path.read_text() == "new"
