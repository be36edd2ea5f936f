"""A process that is killed while it saves."""

import os
import signal
import time
import traceback
from collections import Counter
from contextlib import closing
from random import Random

from chapomagic_pi.game.entries import Missed, Setup
from chapomagic_pi.host.cues import GameOpened
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games.files import FILE_NAME
from chapomagic_pi.storage.games.store import Store
from tests.storage.shelves import saved_games, signs_of_damage
from tests.sweeps import amount


def entries_after(saves):
    """Each save takes back the last two entries, and puts three others in their place."""
    return [Missed((min(position + 3, saves) + position) % 3 + 1) for position in range(saves)]


def save_for_ever(folder, saved):
    store = Store(folder)
    position = len(store.load(Options())[1].entries)
    while True:
        kept = max(position - 2, 0)
        store.note(Amendment(kept, tuple(entries_after(position + 1)[kept:])))
        store.flush()
        assert store.failure is None
        os.write(saved, b".")
        position += 1


@amount("kills", quick=8, sweep=225)
def test_kills_lose_at_most_the_save_being_written_and_leave_no_note(tmp_path, kills):
    store, random, count, torn = Store(tmp_path), Random(0), 0, Counter()
    store.note(GameOpened(Setup((1, 2, 3), 1, 40), resumed=False))
    store.flush()
    store.close()
    for done in range(1_000):
        if done >= kills and torn.total():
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
        torn.update(path.name for path in tmp_path.glob("*-journal"))

        store = Store(tmp_path)
        entries = store.load(Options())[1].entries
        store.close()
        assert len(entries) in (count, count + 1)
        count = len(entries)
        assert entries == entries_after(count)
        assert signs_of_damage(tmp_path) == []
    with closing(Store(tmp_path)) as store:
        store.flush(audit=True)
    assert signs_of_damage(tmp_path) == []
    (tmp_path / FILE_NAME).unlink()
    assert [(game.id, game.ledger.entries) for game in saved_games(tmp_path)] == [(1, entries)]
    print("journals that the kills left:", dict(torn))
    assert torn, "no kill came in the middle of a transaction"
