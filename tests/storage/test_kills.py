"""A process that is killed while it saves."""

import os
import signal
import time
import traceback
from random import Random

import pytest

from chapomagic_pi.game.entries import Missed, Setup
from chapomagic_pi.host.cues import GameOpened
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games.files import FILE_NAME
from chapomagic_pi.storage.games.store import Store


def entry(position):
    return Missed(position % 3 + 1)


def save_for_ever(folder, saved):
    store = Store(folder)
    position = len(store.load(Options())[1].entries)
    while True:
        store.note(Amendment(position, (entry(position),)))
        store.flush()
        assert store.failure is None
        os.write(saved, b".")
        position += 1


@pytest.mark.parametrize("kills", [8, pytest.param(200, marks=pytest.mark.sweep)])
def test_kills_lose_at_most_the_entry_being_written(tmp_path, kills):
    store, random, count, torn = Store(tmp_path), Random(0), 0, 0
    store.note(GameOpened(Setup((1, 2, 3), 1, 40), resumed=False))
    store.flush()
    store.close()
    for done in range(200):
        if done >= kills and torn:
            break
        hear, tell = os.pipe()
        if not (child := os.fork()):
            try:
                save_for_ever(tmp_path, tell)
            except BaseException:
                traceback.print_exc()
            os._exit(1)
        os.close(tell)
        with open(hear, "rb") as told:
            assert told.read(1)
            time.sleep(random.uniform(0, 0.003))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            count += 1 + len(told.read())
        torn += (tmp_path / f"{FILE_NAME}-journal").exists()

        store = Store(tmp_path)
        entries = store.load(Options())[1].entries
        store.close()
        assert len(entries) in (count, count + 1)
        count = len(entries)
        assert entries == [entry(position) for position in range(count)]
    assert torn, "no kill came in the middle of a transaction"
