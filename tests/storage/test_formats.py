"""What a release stored opens whole in every later one. Never rewrite these fixtures."""

import shutil
from pathlib import Path

from chapomagic_pi.game.entries import Knock, Missed, Recount, Won
from chapomagic_pi.replay import replay
from chapomagic_pi.storage.database import saved_games
from chapomagic_pi.storage.settings import DisplaySettings, Pins, SoundSettings
from chapomagic_pi.storage.settings_file import load_settings
from chapomagic_pi.storage.store import Store
from chapomagic_pi.storage.trace_reader import read_trace
from chapomagic_pi.table.options import Options, Timing
from chapomagic_pi.units import MS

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
    store = Store(tmp_path)
    options, game = store.load(Options())
    store.flush()
    store.close()
    assert (options.language, game.entries) == ("fr", ENTRIES)
    assert (store.records.games, store.records.wins) == (1, (0, 0, 1, 0))
    assert [knock.margin for knock in store.records.closest] == [2 * MS, 4.25 * MS]
    assert [saved.ledger.winners for saved in saved_games(tmp_path)] == [(3,), ()]


def test_a_format_1_trace_replays():
    before_the_restart, _ = stretches = read_trace(FORMAT_1 / "trace.csv")
    assert replay([before_the_restart]).game.entries == ENTRIES[:5]
    assert replay(stretches).game.entries == ENTRIES


def test_format_1_settings_load():
    names = "confirm noise release chatter short echo company rest countdown won_until missed_until"
    names += " undo_until menu_until stuck cheer verdict menu_idle dim"
    times = [2.5, 6, 30, 90, 600, 300, 1400, 1300, 4500, 2100, 3100, 4100, 5100, 9000, 4000, 3000]
    pairs = zip(names.split(), [*times, 20_000, 100_000], strict=True)
    timing = Timing(**{name: int(time * MS) for name, time in pairs})
    options = {"cards": 38, "follow_turns": False, "gentle": True, "volume": 1, "layout": "upright"}
    assert load_settings(FORMAT_1 / "settings.toml") == (
        Options(**options, language="de", scoring="dial", tie=1_500_000, timing=timing),
        Pins((5, 6, 23, 27), (), "normally-closed", "down", "low"),
        DisplaySettings("framebuffer", "/dev/fb1", 90),
        SoundSettings(False, "plughw:1"),
    )
