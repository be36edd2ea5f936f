"""What the store remembers of each character."""

from contextlib import closing

import pytest

from chapomagic_pi.game.entries import Knock, Recount, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.records import Record
from chapomagic_pi.host.cues import Afresh, GameClosed, GameOpened
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games.database import Database
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.store import Store
from chapomagic_pi.units import MS
from tests.storage.shelves import fill, saved_games

HAT = Knock(True, (1, 3), (0, 300 * MS), (3,))


def game(*cast, seats=(1, 3)):
    """The first of them wins all four cards."""
    entries = (*[HAT] * (seats == (1, 3)), *[Won(seats[0])] * 4)
    return [
        GameOpened(Setup(seats, seats[0], 10, cast), False),
        Amendment(0, entries),
        GameClosed(),
    ]


def run(folder, *cues, flush_each=True):
    with closing(Store(folder)) as store:
        store.load(Options())
        for cue in cues:
            store.note(cue)
            if flush_each:
                store.flush()
        store.flush(audit=True)
    assert store.failure is None
    return store


def test_the_past_leaves_out_the_game_that_is_resumed(tmp_path):
    run(tmp_path, *game("fox", "owl"), *game("owl", "fox")[:2])
    store = run(tmp_path)
    assert store.past.records == {"fox": Record(1, 1, 1, 4, 4), "owl": Record(1)}
    assert store.records.characters == dict.fromkeys(("fox", "owl"), Record(2, 1, 1, 4, 4))
    assert run(tmp_path, Amendment(2, ())).records.characters == store.past.records


def test_hats_and_seats_outlast_other_peoples_games(tmp_path):
    others = game("bear", "frog")
    run(tmp_path, *game("lion", "owl", seats=(2, 4)), *others * 8, *game("fox", "owl"), *others * 4)
    past = run(tmp_path).past
    assert past.seated == {1: "bear", 2: "lion", 3: "frog"}
    assert past.hats_before(Ledger(Setup((1, 3), 1, 10, ("fox", "owl")))) == (HAT,)


@pytest.mark.parametrize("lost", [None, FILE_NAME, COPY_NAME])
@pytest.mark.parametrize("flush_each", [True, False])
@pytest.mark.parametrize("at", [0, 1], ids=["in the lobby", "in a game"])
def test_a_fresh_start_lasts_and_deletes_no_game(tmp_path, at, flush_each, lost):
    cues = game("fox", "bear")
    cues.insert(at, Afresh("fox"))
    before = run(tmp_path, *game("fox", "owl") * 2, *cues, flush_each=flush_each).records
    if lost:
        (tmp_path / lost).write_bytes(b"")
    mended, store = run(tmp_path), run(tmp_path)
    expected = {"fox": Record(1, 1, 1, 4, 4), "owl": Record(2), "bear": Record(1)}
    assert before.characters == mended.records.characters == store.past.records == expected
    assert mended.past.records == (None if lost == FILE_NAME else expected)
    assert set(mended.past.hats) == set(store.past.hats) == {frozenset({"fox", "bear"})}
    assert len(saved_games(tmp_path)) == store.records.games == 3
    assert not store.decided


def test_an_older_backup_does_not_undo_a_fresh_start(tmp_path):
    run(tmp_path, *game("fox", "owl"), Afresh("fox"))
    backup = (tmp_path / FILE_NAME).read_bytes()
    run(tmp_path, *game("fox", "owl"), Afresh("fox"))
    (tmp_path / FILE_NAME).write_bytes(backup)
    assert run(tmp_path).records.characters == {"owl": Record(2)}


def test_a_start_and_a_save_do_no_more_work_with_more_games(tmp_path, monkeypatch):
    connect, steps = Database._connect, []

    def counting(self, *how):
        connect(self, *how)
        self._sql.set_progress_handler(lambda: steps.append(1), 1)

    def work(count):
        fill(tmp_path / str(count), count)
        steps.clear()
        with closing(Store(tmp_path / str(count))) as store:
            game = store.load(Options())[1]
            counted = Recount(tuple(game.standing_with(Won(1)).scores.values()), 40)
            store.note(Amendment(len(game.entries), (Won(1), counted)))
            store.flush()
        assert store.records.games == count
        return len(steps)

    monkeypatch.setattr(Database, "_connect", counting)
    assert work(100) < 1.2 * work(20)  # the games differ in length
