"""A released trace replays the same for ever, the quirks of format 1's menus included.

Those of format 1, and their JSON, were made by commit 6b2d9d7, those in `golden-1.1` by commit
d771c2e, those in `golden-1.2` by commit a0d8a5e, and those in `golden-1.3` by commit 3af7450. The
others were recorded when their format was new. Never rewrite any of them.
"""

import json
from pathlib import Path

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace

GOLDEN = sorted(Path(__file__).parents[1].glob("fixtures/format-*/golden*/*.csv"))


@pytest.mark.parametrize("trace", GOLDEN, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_it_replays_as_it_did_when_it_was_made(trace, capsys):
    assert main(["replay", "--json", str(trace)]) == 0
    replayed = json.loads(capsys.readouterr().out)
    expected = json.loads(trace.with_name("expected.json").read_text())[trace.stem]
    assert {key: replayed[key] for key in expected} == expected
    for stretch in read_trace(trace):
        if stretch.ruled is not None:
            assert replay([stretch]).game.entries == stretch.ruled
