"""Games that release 1.3 ended keep their winners, whatever today's rules would make of them.

The daemon of commit 3af7450 played these games on mock pins, and each `history.jsonl` is what its
`history --json` printed. Never rewrite them. These are the games in `endings-1.3`:

    1, 2   Release 1.2 finished these close games.
    3      Release 1.2 left one card in the deck. It was won under 1.3, and the cards were counted.
    4-6    A clear lead needed no count. The family then refused help twice.
    7      *Finish now* was chosen with a clear lead, and nobody counted.
    8      The same, but it took magic cards to make the lead clear.
    9      The same, with magic cards and no scores.
    10     The cards were counted, and magic cards decided the game.
    11     *Finish now* was chosen in a close game, and the count changed the leader.
    12     *Finish now* was chosen in a close game, and a new game was begun instead of the count.
    13     The count was a card short, and the family said that the deck was empty.
    14     The count came to 33 in a game of 31.
    15     The game is close, and is still waiting for its count.

The one game in `reopened-1.3` was finished by 1.2. Under 1.3 the family said that there was still a
deck, and the other player then won it by one card, with no count at the end.
"""

import json
import shutil
from pathlib import Path

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.game.records import Record
from tests.storage.test_formats import after_a_start

FORMAT_4 = Path(__file__).parents[1] / "fixtures/format-4"


def history(folder, capsys):
    assert main(["history", "--json", "--state", str(folder)]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("started", [False, True], ids=["as it was left", "after a start"])
@pytest.mark.parametrize("fixture", ["endings-1.3", "reopened-1.3"])
def test_the_history_is_the_one_that_release_1_3_gave(tmp_path, capsys, fixture, started):
    shutil.copy(FORMAT_4 / fixture / "games.sqlite3", tmp_path)
    lines = (FORMAT_4 / fixture / "history.jsonl").read_text().splitlines()
    if started:
        after_a_start(tmp_path)
    for game, expected in zip(history(tmp_path, capsys), map(json.loads, lines), strict=True):
        assert {key: game[key] for key in expected} == expected  # a later release may add keys


def test_the_menus_choices_and_the_records_are_kept(tmp_path):
    shutil.copy(FORMAT_4 / "endings-1.3/games.sqlite3", tmp_path)
    options, records, _, memory = after_a_start(tmp_path)
    assert memory.help_refused == 2
    assert options.volume == 1
    assert records.games == 13
    assert records.characters == {"fox": Record(13, 6, 1, 16, 5), "owl": Record(13, 8, 0, 17, 7)}
