"""Format 1 traces replay the same for ever, the quirks of that format's menus included.

The traces and their JSON were made by commit 6b2d9d7. Never rewrite them.
"""

import json
from pathlib import Path

import pytest

from chapomagic_pi.cli import main

GOLDEN = Path(__file__).parents[1] / "fixtures/format-1/golden"
EXPECTED = json.loads((GOLDEN / "expected.json").read_text())


@pytest.mark.parametrize("trace", sorted(GOLDEN.glob("*.csv")), ids=lambda path: path.stem)
def test_it_replays_as_it_did_when_it_was_made(trace, capsys):
    assert main(["replay", "--json", str(trace)]) == 0
    replayed, expected = json.loads(capsys.readouterr().out), EXPECTED[trace.stem]
    assert {key: replayed[key] for key in expected} == expected
