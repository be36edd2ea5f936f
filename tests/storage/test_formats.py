"""What a release stored opens whole in every later one. Never rewrite these fixtures."""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from functools import reduce
from pathlib import Path

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.game.entries import SEATS, Joined, Knock, Missed, Recount, SatOut, Won
from chapomagic_pi.game.past import Past
from chapomagic_pi.game.records import Record
from chapomagic_pi.referee.cues import Amendment
from chapomagic_pi.replay.formats import FORMATS
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.file import load_settings
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.settings import (
    DisplaySettings,
    Pins,
    Settings,
    SoundSettings,
    option_values,
)
from chapomagic_pi.settings.timing import Timing
from chapomagic_pi.storage.games import schema
from chapomagic_pi.storage.games.database import Database
from chapomagic_pi.storage.games.store import Store
from chapomagic_pi.storage.games.totals import Totals
from chapomagic_pi.units import MS
from tests.storage.shelves import files_in, saved_games, signs_of_damage

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"
ENTRIES = [
    Won(3),
    Won(1),
    Missed(3),
    Recount((2, 1), 13),
    Knock(False, (1,), (0,), (1,)),
    Knock(True, (3, 1), (0, 2 * MS), (1,)),
    Won(3),
]


def test_a_format_1_store_opens(tmp_path):
    shutil.copy(FORMAT_1 / "games.sqlite3", tmp_path)
    assert_format_1_is_whole(tmp_path)


def test_a_migration_leaves_behind_damage_that_no_reading_trips_over(tmp_path):
    data = bytearray((FORMAT_1 / "games.sqlite3").read_bytes())
    data[3709] ^= 1  # in the record that defines a table
    (tmp_path / "games.sqlite3").write_bytes(data)
    assert_format_1_is_whole(tmp_path)
    after_a_start(tmp_path)


def assert_format_1_is_whole(tmp_path):
    store = Store(tmp_path)
    options, game = store.load(Options())
    store.flush()
    store.close()
    assert (options.language, game.entries) == ("fr", ENTRIES)
    assert (store.records.games, store.records.characters["heart"].wins) == (1, 1)
    assert [knock.margin for knock in store.records.closest] == [2 * MS, 4.25 * MS]
    assert [saved.ledger.winners for saved in saved_games(tmp_path)] == [(3,), ()]


def test_a_format_1_trace_replays():
    before_the_restart, _ = stretches = read_trace(FORMAT_1 / "trace.csv")
    assert replay([before_the_restart]).game.entries == ENTRIES[:5]
    assert replay(stretches).game.entries == ENTRIES


def test_a_format_3_trace_replays_with_its_dead_heat_and_its_void_round():
    outcome = replay(read_trace(FORMAT_1.with_name("format-3") / "trace.csv"))
    assert outcome.warnings == ()
    assert outcome.game.entries[6:] == [
        Knock(True, (1, 2, 3), (0, 8 * MS, 16 * MS), ()),
        Knock(True, (3, 1, 2), (0, 9 * MS, 18 * MS), (2,)),
        Knock(False, (2, 1, 3), (0, 4_000 * MS, 4_300 * MS), (1, 2, 3)),
        Won(3),
    ]


def test_format_1_settings_load():
    names = "confirm noise release chatter short echo company rest countdown"
    names += " stuck cheer verdict menu_idle dim"
    times = [2.5, 6, 30, 90, 600, 300, 1400, 1300, 4500, 9000, 4000, 3000]
    pairs = zip(names.split(), [*times, 20_000, 100_000], strict=True)
    timing = Timing(**{name: int(time * MS) for name, time in pairs})
    options = {"cards": 38, "gentle": True, "volume": 1, "layout": "upright"}
    assert load_settings(FORMAT_1 / "settings.toml") == Settings(
        Options(**options, language="de", tie=1_500_000, timing=timing),
        pins=Pins((5, 6, 23, 27), (), "normally-closed", "down", "low"),
        display=DisplaySettings("framebuffer", "/dev/fb1", 90),
        sound=SoundSettings(False, "plughw:1"),
    )


def test_the_settings_of_release_1_1_load():
    path = FORMAT_1 / "settings-1.1.toml"
    times = tomllib.loads(path.read_text())["timing"]
    times = {key: time for key, time in times.items() if "_until" not in key}  # the dial's
    timing = Timing(**{key.removesuffix("_ms"): time * MS for key, time in times.items()})
    flags = {"voice": False, "offer_practice": False}
    flags |= {"head_starts": True, "gentle": True}
    choices = {"language": "es", "scoring": "touch", "layout": "upright", "speaker": "hdmi"}
    assert len(times) == 27
    assert load_settings(path) == Settings(
        Options(**flags, **choices, volume=3, cards=36, tie=2 * MS, timing=timing),
        pins=Pins((4, 17, 22, 27), (), "normally-closed", "down", "low"),
        display=DisplaySettings("kmsdrm", "mine", 180),
        sound=SoundSettings(False, "mine"),
    )


def version(folder):
    with closing(sqlite3.connect(folder / "games.sqlite3")) as sql:
        return sql.execute("PRAGMA user_version").fetchone()[0]


def test_only_saving_migrates_a_store(tmp_path):
    shutil.copy(FORMAT_1 / "games.sqlite3", tmp_path)
    before = [saved.ledger.entries for saved in saved_games(tmp_path)]
    store = Store(tmp_path)
    assert store.load(Options())[1].entries == ENTRIES
    assert version(tmp_path) == 1
    store.flush()
    store.close()
    assert version(tmp_path) == schema.FORMAT
    assert [saved.ledger.entries for saved in saved_games(tmp_path)] == before


def after_a_start(folder):
    with closing(Store(folder)) as store:
        options, _ = store.load(Options())
        store.flush(audit=True)
    assert version(folder) == schema.FORMAT
    assert not store.was_damaged
    entries = [saved.ledger.entries for saved in saved_games(folder)]
    return options, store.records, entries, store.memory


@pytest.mark.parametrize("number", [1, 2])
def test_a_migration_gives_the_shapes_their_whole_records(tmp_path, number):
    shutil.copy(FORMAT_1.with_name(f"format-{number}") / "games.sqlite3", tmp_path)
    past = reduce(Past.after, (saved.ledger for saved in saved_games(tmp_path)), Past(records={}))
    assert after_a_start(tmp_path)[1].characters == past.records != {}


def test_a_bug_in_a_migration_is_not_taken_for_damage(tmp_path, monkeypatch):
    shutil.copy(FORMAT_1 / "games.sqlite3", tmp_path)
    found = files_in(tmp_path)
    monkeypatch.setattr(Totals, "text", None)
    with pytest.raises(TypeError):
        after_a_start(tmp_path)
    assert files_in(tmp_path) == found


def test_a_format_3_store_opens(tmp_path):
    """The fox won the first game, and the owl the second, before which it started afresh."""
    shutil.copy(FORMAT_1.with_name("format-3") / "games.sqlite3", tmp_path)
    _, records, entries, _ = after_a_start(tmp_path)
    assert records.characters == {"fox": Record(2, 1, 1, 4, 4), "owl": Record(1, 1, 0, 4, 4)}
    assert (records.games, entries[-1]) == (2, [Joined(2, "bear"), Won(2)])


def test_a_format_2_store_opens(tmp_path):
    shutil.copy(FORMAT_1.with_name("format-2") / "games.sqlite3", tmp_path)
    store = Store(tmp_path)
    options, game = store.load(Options())
    store.close()
    assert (options.head_starts, options.scoring) == (True, "off")
    assert game.entries[3:] == [
        Knock(True, (1, 3), (0, 300 * MS), (1,), (0, 400 * MS)),
        Joined(2),
        Won(2),
        SatOut(1),
        Recount((0, 1, 4), 40, final=True),
    ]
    assert game.winners == (3,)


CLOSE_GAMES = FORMAT_1.with_name("format-3") / "close-games.sqlite3"


def winners(folder):
    return [saved.ledger.winners for saved in saved_games(folder)]


def test_close_games_that_release_1_2_finished_keep_their_winners(tmp_path):
    """It saved 5 to 3, 4 all, and a game with one card left. That one ends by today's rules."""
    shutil.copy(CLOSE_GAMES, tmp_path / "games.sqlite3")
    assert winners(tmp_path) == [(1,), (1, 3), ()]
    with closing(Database(tmp_path / "games.sqlite3")) as database:
        unmigrated = database.records()
    with closing(Store(tmp_path)) as store:
        store.load(Options())
        assert version(tmp_path) == 3
        store.note(Amendment(7, (Won(3),)))
        store.flush()
    assert after_a_start(tmp_path)[1] == unmigrated
    assert {who: each.wins for who, each in unmigrated.characters.items()} == {"fox": 2, "owl": 1}
    assert winners(tmp_path) == [(1,), (1, 3), ()]
    assert saved_games(tmp_path)[2].ledger.deck == 0


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_older_store_has_the_winners_that_its_release_wrote(tmp_path, number):
    shutil.copy(FORMAT_1.with_name(f"format-{number}") / "games.sqlite3", tmp_path)
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as sql:
        rows = sql.execute("SELECT winners FROM games ORDER BY id").fetchall()
    written = [tuple(seat for seat in SEATS if bits >> seat & 1) for (bits,) in rows]
    assert any(written)
    assert winners(tmp_path) == written
    after_a_start(tmp_path)
    assert winners(tmp_path) == written


def test_a_winner_that_was_wiped_from_a_format_1_store_is_worked_out_again(tmp_path):
    shutil.copy(FORMAT_1 / "games.sqlite3", tmp_path)
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as sql, sql:
        sql.execute("UPDATE games SET winners = 0")
    assert winners(tmp_path) == [(3,), ()]
    assert_format_1_is_whole(tmp_path)


def test_format_3_settings_load():
    options = load_settings(Path(__file__).parents[1] / "fixtures/format-3/settings.toml").options
    assert (options.magic_cards, options.language, options.timing.late) == (True, "fr", 12 * 10**9)


def test_format_4_saved_games_open(capsys, tmp_path):
    """A close game that was counted, one that was finished early, and one with magic cards."""
    fixture = Path(__file__).parents[1] / "fixtures/format-4"
    shutil.copy(fixture / "games.sqlite3", tmp_path)
    assert main(["history", "--json", "--state", str(tmp_path)]) == 0
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(game["winners"], game.get("magic_cards")) for game in games] == [
        *[([2], None)] * 4,
        ([], {"1": 5}),
    ]
    assert games[2]["events"][-1] == {"type": "stopped"}


def test_format_4_traces_keep_their_defaults():
    """Whoever changes a default must give this format its old one, in `replay/legacy/`."""
    fixture = Path(__file__).parents[1] / "fixtures/format-4/defaults.json"
    assert json.loads(fixture.read_text()).items() <= option_values(FORMATS[4].options({})).items()


def test_format_5_saved_games_open(capsys, tmp_path):
    """The fox won a game and started afresh. In the next, a save took back a fine and a card.

    The power went before that save reached the copy.
    """
    fixture = FORMAT_1.with_name("format-5")
    for path in fixture.glob("*.sqlite3"):
        shutil.copy(path, tmp_path)
    expected = [json.loads(line) for line in (fixture / "history.jsonl").read_text().splitlines()]
    with closing(Database(tmp_path / "games.copy.sqlite3")) as copy:
        assert [type(entry) for entry in copy.game(2).ledger.entries] == [Won, Knock, Won]
    for _ in ("as it was left", "after a start"):
        assert main(["history", "--json", "--state", str(tmp_path)]) == 0
        games = map(json.loads, capsys.readouterr().out.splitlines())
        for game, then in zip(games, expected, strict=True):
            assert {key: game[key] for key in then} == then  # a later release may add keys
        options, records, entries, _ = after_a_start(tmp_path)
        assert entries[-1] == [Won(1)]
        assert (options.volume, records.games) == (1, 1)
        assert set(records.characters) == {"owl"}
        assert signs_of_damage(tmp_path) == []
