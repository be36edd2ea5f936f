"""A power cut loses at most the save that it interrupts, and leaves nothing for a parent to read.

The cut is made by noting the files as they stand between two writes, and putting those back.
"""

from collections import Counter
from contextlib import closing
from functools import reduce
from random import Random
from typing import NamedTuple, get_args
from unittest.mock import patch

import pytest
from hypothesis import settings

from chapomagic_pi.game.entries import (
    SEATS,
    Entry,
    Joined,
    Knock,
    Missed,
    Recount,
    SatOut,
    Setup,
    Stopped,
    Won,
)
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host.cues import Afresh, Choice, GameClosed, GameOpened
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.games.archive import Archive
from chapomagic_pi.storage.games.database import Database
from chapomagic_pi.storage.games.errors import StoreError
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.store import Store
from tests.players import DIAMOND, HEART, MOON, STAR
from tests.storage.shelves import (
    between_writes,
    files_in,
    put_back,
    signs_of_damage,
)

SETUP = Setup((STAR, MOON, HEART), STAR, 16, ("fox", "owl", "bear"))
AFTER_THE_VERDICT_MS = 1_500


class Game(NamedTuple):
    id: int
    entries: tuple = ()
    closed: bool = False


class State(NamedTuple):
    """All that a file should hold."""

    games: tuple = ()
    choices: frozenset = frozenset()

    @property
    def in_hand(self):
        return self.games[-1] if self.games and not self.games[-1].closed else None

    def after(self, cue):
        earlier, game = self.games[:-1], self.in_hand
        match cue:
            case GameOpened():
                return self._replace(games=(*self.games, Game(len(self.games) + 1)))
            case Amendment(kept, added):
                amended = game._replace(entries=game.entries[:kept] + added)
                return self._replace(games=(*earlier, amended))
            case GameClosed():
                return self._replace(games=(*earlier, game._replace(closed=True)))
            case Choice(name, value):
                chosen = {name: value}
            case Afresh(character):
                chosen = {f"afresh.{character}": len(earlier if game else self.games)}
        return self._replace(choices=frozenset((dict(self.choices) | chosen).items()))


def as_games(saved):
    return tuple(Game(game.id, tuple(game.ledger.entries), game.closed) for game in saved)


def state_of(path):
    if not path.exists():
        return State()
    with closing(Database(path)) as file:
        file.audit()
        games = as_games(map(file.game, sorted(file.latest(1_000))))
        return State(games, frozenset((name, value) for name, (value, _) in file.choices().items()))


def an_entry(random, game):
    seat, players = random.choice(SEATS), game.standing.players
    order = tuple(random.sample(players, random.randint(1, len(players))))
    scores = tuple(random.randrange(3) for _ in game.standing.scores)
    knock = Knock(random.random() < 0.5, order, tuple(range(len(order))), order[-1:])
    rare = [Stopped(), Recount(scores, SETUP.cards, final=random.random() < 0.3)]
    return random.choice(
        [Won(seat), Missed(seat), knock, SatOut(seat), Joined(seat), random.choice(rare)]
    )


def a_cue(random, state):
    """Return anything that can be saved next. A save takes back up to three entries."""
    luck = random.random()
    if luck < 0.1:
        return random.choice([Choice("volume", random.randint(1, 3)), Afresh("fox")])
    if not state.in_hand:
        return GameOpened(SETUP, resumed=False)
    if luck < 0.18:
        return GameClosed()
    entries = state.in_hand.entries
    while True:
        kept = max(len(entries) - random.choice([0, 0, 0, 0, 0, 1, 2, 2, 3]), 0)
        game = Ledger(SETUP, entries[:kept])
        added = tuple(an_entry(random, game) for _ in range(random.choice([0, 1, 1, 2, 3])))
        if game.allows(*added) and entries[:kept] + added != entries:
            return Amendment(kept, added)


def switched_on(folder, state):
    """Start the store, and check that it carries on with the game that `state` has in hand."""
    store = Store(folder)
    options, game = store.load(Options())
    assert (game and tuple(game.entries)) == (state.in_hand and state.in_hand.entries)
    assert options.volume == dict(state.choices).get("volume", Options().volume)
    return store


def save(store, cue):
    if cue:
        store.note(cue)
    store.flush()
    assert store.failure is None


def assert_history_is(folder, state):
    with closing(Archive(folder)) as archive:
        assert as_games(archive.games()) == state.games
    assert archive.trouble is None
    assert archive.copy_trouble is None
    assert signs_of_damage(folder) == []


def play_through_cuts(folder, random, steps):
    """Cut the power in most saves and starts. Yield the name of each thing that was tried."""
    put_back(folder, {})
    store, moments, was_behind = None, [], False
    before = now = State()
    with between_writes(lambda: moments.append(files_in(folder))):
        for _ in range(steps):
            moments.clear()
            cue = a_cue(random, now) if store or random.random() < 0.8 else None
            wanted = now.after(cue) if cue else now
            store = store or switched_on(folder, now)
            save(store, cue)
            if cut := bool(moments) and random.random() < 0.7:
                store.close()
                store = None
                put_back(folder, random.choice(moments))

            stored, copied = state_of(folder / FILE_NAME), state_of(folder / COPY_NAME)
            assert stored in ((now, wanted) if cut else (wanted,))
            if stored != now:
                before, now = now, stored
                if copied != stored:
                    yield from kinds_of(cue, before)
                    yield "again" if was_behind else "once"
            was_behind = copied != stored
            assert copied in ((before, now) if cut else (now,))
            assert_history_is(folder, now)

    with closing(store or switched_on(folder, now)) as store:
        store.flush(audit=True)
        assert state_of(folder / COPY_NAME) == now
        assert_history_is(folder, now)
        save(store, Choice("language", "fr"))
    assert set(files_in(folder)) == {FILE_NAME, COPY_NAME}


def kinds_of(cue, before):
    yield type(cue).__name__
    if isinstance(cue, Amendment):
        yield f"{len(before.in_hand.entries) - cue.kept} taken back"
        yield from (type(entry).__name__ for entry in cue.added)


def test_the_last_save_or_the_one_before_is_always_found(tmp_path):
    tried = set(play_through_cuts(tmp_path / "state", Random(0), 60))
    assert {"2 taken back", "again"} <= tried


@pytest.mark.sweep
def test_that_holds_for_a_cut_between_the_two_files_in_every_kind_of_save(tmp_path):
    tried = Counter()
    for seed in range(1, 1 + max(settings().max_examples // 20, 8)):
        tried.update(play_through_cuts(tmp_path / "state", Random(seed), 40))
    print("saves that reached only the store:", dict(tried))
    kinds = (*get_args(Entry), GameOpened, GameClosed, Choice, Afresh)
    assert {kind.__name__ for kind in kinds} <= set(tried)
    assert {f"{count} taken back" for count in range(4)} <= set(tried)


def assert_every_cut_is_harmless(folder, cues):
    """Save these cues, and cut the power at each moment of the last save in turn."""
    put_back(folder, {})
    before, moments = reduce(State.after, cues[:-1], State()), []
    with between_writes(lambda: moments.append(files_in(folder))), closing(Store(folder)) as store:
        for cue in cues:
            moments.clear()
            save(store, cue)
    after, found = before.after(cues[-1]), []
    for files in moments:
        put_back(folder, files)
        found.append((stored := state_of(folder / FILE_NAME), state_of(folder / COPY_NAME)))
        assert_history_is(folder, stored)
        with closing(switched_on(folder, stored)) as store:
            store.flush()
        assert state_of(folder / COPY_NAME) == stored
        assert_history_is(folder, stored)
        assert set(files_in(folder)) - {f"{FILE_NAME}-journal"} == {FILE_NAME, COPY_NAME}
    assert set(found) == {(before, before), (after, before)}
    assert any(f"{COPY_NAME}-journal" in files for files in moments)


def test_a_fine_and_a_card_that_a_late_slam_withdrew_do_not_come_back(tmp_path, table):
    table.start(STAR, MOON, HEART, DIAMOND).wins(STAR)
    table.tap(STAR).wait(AFTER_THE_VERDICT_MS).hold(MOON)
    assert [type(entry) for entry in table.entries] == [Won, Knock, Won]
    table.tap(HEART)
    assert table.entries == [Won(STAR)]
    assert_every_cut_is_harmless(tmp_path / "state", table.cues(GameOpened | Amendment))


def test_a_save_that_changes_the_last_two_entries_leaves_one_game(tmp_path):
    cues = [GameOpened(SETUP, resumed=False), Amendment(0, (Won(STAR),) * 3)]
    assert_every_cut_is_harmless(tmp_path / "state", [*cues, Amendment(1, (Won(MOON),) * 2)])


def test_a_save_that_fails_after_it_reached_the_disk_does_not_double_its_game(tmp_path):
    def save_and_fail(file, game, kept):
        really_save(file, game, kept)
        raise StoreError("disk I/O error")

    really_save = Database.save
    with closing(Store(tmp_path)) as store:
        store.note(GameOpened(SETUP, resumed=False))
        with patch.object(Database, "save", save_and_fail):
            store.flush()
        save(store, Amendment(0, (Won(STAR),)))
    assert_history_is(tmp_path, State((Game(1, (Won(STAR),)),)))
