"""Characters in traces, in JSON and in words."""

import json
import logging
from pathlib import Path

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.errors import UserError
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.words.game_log import GameLog
from chapomagic_pi.words.report import account, as_json
from tests.players import Players

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME = "# @game players=1+3 first=1 cards=40"


@pytest.fixture
def play(tmp_path):
    def play(*lines, format=3, end="\n"):
        path = tmp_path / "game.csv"
        path.write_text("\n".join([f"# @format {format}", "time_ms,seat,contact", *lines]) + end)
        return replay(read_trace(path))

    return play


def test_json_and_the_account_name_them(play):
    outcome = play(f"{GAME} characters=Fox+Owl", "# @entry joined seat=2 character=bear")
    assert as_json(outcome)["characters"] == {"1": "fox", "2": "bear", "3": "owl"}
    assert as_json(outcome)["events"] == [{"type": "joined", "seat": 2, "character": "bear"}]
    assert "seat 2 (bear) joins in\nScores: fox 0, bear 0, owl 0" in account(outcome)
    assert "characters" not in as_json(play(GAME))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([f"{GAME} characters=fox+cat"], "line 3: 'cat' is no character; they are fox, owl"),
        ([f"{GAME} characters=fox+fox"], "line 3: two players cannot both be the fox"),
        ([f"{GAME} characters=fox"], "line 3: there must be one character for each player"),
        ([f"{GAME} characters=fox+owl", "# @entry joined seat=2 character=owl"], "line 4: two"),
        ([GAME, "# @ruled", "# @entry joined seat=2 character=cat"], "line 5: 'cat' is no"),
    ],
)
def test_a_wrong_one_is_refused_by_its_line(play, lines, cause):
    with pytest.raises(UserError, match=cause):
        play(*lines)


@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize("who", ["fox+owl", "cat"])
def test_older_formats_ignore_the_keys(play, format, who):
    joined = "# @entry joined seat=2"
    keyed = play(f"{GAME} characters={who}", f"{joined} character={who}", format=format)
    assert as_json(keyed) == as_json(play(GAME, joined, format=format))


def test_a_cut_changes_nobodys_character(play):
    joined = "# @entry joined seat=2 character=bear"
    stretch = f"{GAME} characters=fox+owl entries=1\n{joined}"
    rest = f"# @ruled entries=1\n{joined}\n{stretch}"
    for end in range(len(rest)):
        outcome = play(stretch, "# @stop at=5", rest[:end], end="")
        assert outcome.who == {1: "fox", 2: "bear", 3: "owl"}, rest[:end]
        assert all("breaks off" in warning for warning in outcome.warnings), rest[:end]


def test_a_trace_from_the_lobby_picks_them_as_release_1_2_did(play):
    taps = {1000: 3, 2000: 1, 3000: 3}
    rows = [f"{at},{seat},closed\n{at + 90},{seat},open" for at, seat in taps.items()]
    assert play(*rows).who == {1: "owl", 3: "bear"}
    assert play(*rows, "4000,1,closed", "4900,1,open").game.setup.characters == ("owl", "bear")
    assert "characters" not in as_json(play(*rows, format=2))


@pytest.mark.parametrize(("format", "cast"), [(2, None), (3, {"1": "fox", "3": "owl"})])
def test_history_has_them(capsys, format, cast):
    assert main(["history", "--json", "--state", str(FIXTURES / f"format-{format}")]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[0]).get("characters") == cast


def test_the_log_has_the_familys_names_as_plain_text(caplog):
    table = Players().start(1, 2).wins(1)
    with caplog.at_level(logging.INFO):
        GameLog({"fox": "Zoé %s\n"}).write(table.table.take_cues(), table.view, table.table.game)
    assert caplog.messages[-1].startswith(r"seat 1 (Zoé %s\n the fox) wins a card")
    assert "owl 0" in caplog.messages[-1]
