"""Traces: as spreadsheets save them, and broken."""

import json
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from chapomagic_pi.commands.cli import main
from chapomagic_pi.errors import UserError
from chapomagic_pi.game.entries import Setup, Won
from chapomagic_pi.referee.cues import Heard, Snapshot
from chapomagic_pi.referee.inputs import CardPress, Edge, Loss, Resting, Stuck, Unplugged
from chapomagic_pi.replay.formats import CURRENT
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import MOST_LINES, MOST_SET_UPS, SIZE_LIMIT, read_trace
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.settings import option_values
from chapomagic_pi.storage.traces import TraceWriter
from chapomagic_pi.units import MS
from tests.storage.saved_as import ENCODINGS

SAMPLE = """# a comment
# @settings cards=38
time_ms,seat,contact
20540.125,1,closed
20540.400,4,closed
20630.000,1,open
"""
EDGES = [
    Edge(20_540_125_000, 1, True),
    Edge(20_540_400_000, 4, True),
    Edge(20_630_000_000, 1, False),
]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "game.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        (stretch,) = read_trace(path)
        return stretch.options.cards, [heard.input for heard in stretch.heard]

    return read


SPREADSHEETS = {
    "tabs": lambda text: text.replace(",", "\t"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "quoted cells": lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text),
    "spaces in cells": lambda text: text.replace(",", " , "),
    "padded rows": lambda text: text.replace("\n", ",,\n,,,,\n"),
    "thousands": lambda text: re.sub(r"20(\d{3}\.\d+)", r'"20,\1"', text),
    "columns moved": lambda text: re.sub(r"(?m)^([^#,\n]+),(.*)", r"\2,\1", text),
    "no header": lambda text: text.replace("time_ms,seat,contact\n", ""),
}


@pytest.mark.parametrize("way", [*ENCODINGS, *SPREADSHEETS])
def test_it_reads_the_same_however_it_was_saved(read, way):
    assert read((ENCODINGS | SPREADSHEETS)[way](SAMPLE)) == (38, EDGES)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("soon,1,open", "the time must be a number of milliseconds, not 'soon'"),
        ("#N/A,1,open", "the time must be a number of milliseconds, not '#n/a'"),
        ("#DIV/0!,1,open", "the time must be"),
        ("1e99,1,open", "the time must be"),
        ("20700,5,open", "the seat must be 1 to 4, not '5'"),
        ("20700,1,ajar", "the contact must be closed or open, not 'ajar'"),
        ("20700,1", "expected time_ms, seat, contact"),
        ("20700,5,1,open", "expected time_ms, seat, contact"),
        ("100,1,open", "time goes backwards"),
        ("20700,1,card", "needs the line `# @format 2`"),
        ("# @settings scoring=hold", "needs the line `# @format 2`"),
        ("# @format 5", "needs a newer chapomagic-pi"),
        ("# @settings cards=5", "cards must be"),
        ("# @game players=1+2 first=1 cards=4000000000", "at most 999 cards"),
        ("# @game players=1+2", "'first' is missing"),
        ("# @entry won seat=1", "@entry must follow @game"),
    ],
)
def test_a_broken_line_is_refused_by_its_number(read, line, cause):
    with pytest.raises(UserError) as refusal:
        read(f"{SAMPLE}{line}\n")
    assert "game.csv, line 7: " in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "is not a trace"), (bytes(SIZE_LIMIT + 1), "over the size limit")],
    ids=["empty", "huge"],
)
def test_a_file_that_is_no_trace_is_refused(read, content, cause):
    with pytest.raises(UserError, match=cause):
        read(content)


HEADLESS = SPREADSHEETS["no header"](SAMPLE)


@pytest.mark.parametrize(
    "row",
    [
        *("2o540,1,closed", "O,1,closed", ",1,closed", "soon,1,closed", "20540ms,1,closed"),
        *("20540,closed", "20540 1,closed", "20540,1", "20540,1closed", "20540.1.closed"),
        *("x20540,1,clsoed", "1,closed", "closed,1,20540", "20540;1,open", "#REF!,1,open"),
        "@format 2",
    ],
)
def test_with_no_header_a_mistyped_first_row_is_not_taken_for_a_title(read, row):
    with pytest.raises(UserError, match=r"game\.csv, line 2: "):
        read(f"Sunday at home\n{row}\n{HEADLESS}")


def test_a_title_is_still_a_title(read):
    for title in ("Sunday at home", "Game 2", "Our card game with Zo\u00eb, aged 6"):
        assert read(f"{title}\n{HEADLESS}") == (38, EDGES)
    assert read(f"Card game 2\n26/12/2026\n{SAMPLE}") == (38, EDGES)


def test_format_2_has_touches_and_refuses_an_unknown_directive(read):
    assert read(f"# @format 2\n{SAMPLE}20700,3,card")[1][-1] == CardPress(20_700_000_000, 3)
    with pytest.raises(UserError, match="line 8: '@entyr' is no directive"):
        read(f"# @format 2\n{SAMPLE}# @entyr won seat=1")


@pytest.mark.parametrize("order", [1, -1])
def test_the_format_gives_the_defaults_whichever_line_is_first(tmp_path, order):
    lines = ["# @format 3", "# @settings cards=38"][::order]
    (tmp_path / "t.csv").write_text("\n".join([*lines, "time_ms,seat,contact"]))
    (stretch,) = read_trace(tmp_path / "t.csv")
    assert (stretch.format, stretch.options.cards, stretch.options.timing.short) == (
        3,
        38,
        700 * MS,
    )


@pytest.mark.parametrize(
    "below",
    ["", "20700,2,closed\n", "# @game players=1+2 first=1 cards=40\ntime_ms,seat,contact\n"],
)
@pytest.mark.parametrize("moved", ["# @format 2", "# @format 3,,", '"# @format 3"'])
def test_a_format_line_that_sorting_moved_below_its_rows_is_refused(read, moved, below):
    with pytest.raises(UserError, match=r"game\.csv, line 7: @format is below the rows"):
        read(f"{SAMPLE}{moved}\n{below}")


def test_a_format_line_may_follow_rows_if_it_has_a_stretch_of_its_own(tmp_path):
    text = f"{SAMPLE}{OPENING_3}0,1,card\n"
    assert replayed(tmp_path / "t.csv", text) == ([Won(1)], ())


@pytest.mark.parametrize("head", ["", "# @game players=1+2 first=1 cards=40\n"])
def test_with_no_format_line_replay_says_which_rules_it_assumed(tmp_path, capsys, head):
    def printed(text):
        (path := tmp_path / "t.csv").write_text(text)
        assert main(["replay", "--json", str(path)]) == 0
        return capsys.readouterr()

    marked, unmarked = printed(f"# @format 1\n{head}{SAMPLE}"), printed(head + SAMPLE)
    assert (marked.out, marked.err) == (unmarked.out, "")
    assert "rules of release 1.0" in unmarked.err
    assert "`# @format 4`" in unmarked.err


def test_a_change_to_a_default_needs_a_new_format():
    assert option_values(CURRENT.options({})) == option_values(Options())


@pytest.mark.parametrize(
    ("head", "scoring", "countdown_ms", "chatter_ms"),
    [
        ("", "dial", 4_000, 100),
        ("# @format 2", "hold", 3_000, 250),
        ("# @format 2\n# @settings follow_turns=true", "dial", 4_000, 250),
        ("# @format 2\n# @settings timing.won_until_ms=1900", "dial", 4_000, 250),
        ("# @format 2\n# @settings follow_turns=true scoring=off", "off", 3_000, 250),
    ],
)
def test_each_format_keeps_its_own_defaults(tmp_path, head, scoring, countdown_ms, chatter_ms):
    (tmp_path / "t.csv").write_text(f"{head}\ntime_ms,seat,contact\n")
    (stretch,) = read_trace(tmp_path / "t.csv")
    timing = stretch.options.timing
    assert ("dial" if stretch.options.dial else stretch.options.scoring) == scoring
    in_ms = [time // 1_000_000 for time in (timing.short, timing.countdown, timing.chatter)]
    assert in_ms == [500, countdown_ms, chatter_ms]


FIXTURES = Path(__file__).parents[1] / "fixtures"


def replayed(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    outcome = replay(read_trace(path))
    return outcome.game and outcome.game.entries, outcome.warnings


@pytest.mark.parametrize("way", [*ENCODINGS, "tabs", "quoted cells", "padded rows"])
@pytest.mark.parametrize("fixture", ["format-2", "format-3"])
def test_a_recorded_trace_reads_the_same_however_it_was_saved(tmp_path, fixture, way):
    text = (FIXTURES / fixture / "trace.csv").read_text()
    saved = (ENCODINGS | SPREADSHEETS)[way](text)
    assert replayed(tmp_path / "t.csv", saved) == (replayed(tmp_path / "t.csv", text)[0], ())


@pytest.mark.parametrize("cuts", [13, pytest.param(97, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("fixture", ["format-1", "format-2", "format-3"])
def test_a_trace_that_is_cut_anywhere_replays_up_to_there(tmp_path, fixture, cuts):
    data, path = (FIXTURES / fixture / "trace.csv").read_bytes(), tmp_path / "t.csv"
    for end in range(data.index(b"closed"), len(data), len(data) // cuts):
        entries, warnings = replayed(path, data[:end] + bytes(end % 3 * 50))
        before, after = data.rindex(b"\n", 0, end) + 1, data.index(b"\n", end) + 1
        assert entries in (replayed(path, data[:before])[0], replayed(path, data[:after])[0]), end
        if end not in (before, after - 1) and not data.startswith(b"#", before):
            line = data[:end].count(b"\n") + 1
            assert f"breaks off at line {line}," in warnings[0]


@pytest.mark.parametrize(
    "line", ["# @game players=1+2 first=1 cards=40 entries=12", "# @ruled entries=12"]
)
def test_a_line_that_is_cut_before_its_count_of_entries_changes_nothing(tmp_path, line):
    for end in range(len("# @g"), len(line)):
        entries, (warning,) = replayed(tmp_path / "t.csv", f"{OPENING}0,1,card\n{line[:end]}")
        assert len(entries) == 1, line[:end]
        assert "breaks off at line 5" in warning, line[:end]


def test_a_snapshot_that_breaks_off_does_not_replace_the_game(tmp_path):
    game = "# @game players=1+2 first=1 cards=40"
    whole = f"# @format 2\ntime_ms,seat,contact\n{game}\n0,1,card\n2000,2,card\n"
    entries, (warning,) = replayed(
        tmp_path / "t.csv", f"{whole}{game} entries=2\n# @entry won seat=1\n"
    )
    assert len(entries) == 2
    assert "breaks off" in warning


def test_a_ruling_that_a_power_cut_tore_gives_no_warning_once_the_game_is_resumed(tmp_path):
    won = "# @entry won seat=1\n"
    torn = f"{OPENING}0,1,card\n2000,1,card\n# @ruled entries=2\n{won}"
    assert replayed(tmp_path / "t.csv", f"{torn}{OPENING}{won}{won}") == ([Won(1)] * 2, ())


GAME = "# @game players=1+2 first=1 cards=40\n"
OPENING = f"# @format 2\ntime_ms,seat,contact\n{GAME}"


OPENING_3 = OPENING.replace("format 2", "format 3")
RACE = "0,1,closed\n5,2,closed\n90,1,open\n95,2,open\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("# @resolution seat=5 ms=8", "the seat must be 1 to 4, not '5'"),
        ("# @resolution seat=1 ms=-8", "a resolution must be 0 to 1000 ms, not '-8'"),
        ("# @resolution seat=1 ms=1001", "a resolution must be 0 to 1000 ms"),
        ("# @resolution seat=1 ms=nan", "must be a number of milliseconds"),
        ("# @resolution seat=1", "'ms' is missing"),
        ("@resolution seat=1 ms=8", "needs a # before it"),
        ("# @unplugged at=1 seat=0 clock=1", "the seat must be 1 to 4"),
        ("# @unplugged at=1 seat=1", "'clock' is missing"),
    ],
)
def test_a_broken_directive_of_format_3_is_refused_by_its_line(read, line, cause):
    with pytest.raises(UserError, match=f"line 4: .*{cause}"):
        read(f"{OPENING_3}{line}\n")


@pytest.mark.parametrize("line", ["# @resolution seat=1 ms=8", "# @unplugged at=1 seat=1 clock=1"])
def test_format_2_has_no_usb_buttons(read, line):
    with pytest.raises(UserError, match=r"line 4: .*needs the line `# @format 3`"):
        read(f"{OPENING}{line}\n")


@pytest.mark.parametrize("line", ["# @resolution seat=1 ms=8", "# @unplugged at=1 seat=1 clock=1"])
def test_a_directive_of_format_3_can_be_cut_anywhere(tmp_path, line):
    for end in range(len("# @r"), len(line)):
        entries, (warning,) = replayed(tmp_path / "t.csv", f"{OPENING_3}0,1,card\n{line[:end]}")
        assert len(entries) == 1, line[:end]
        assert "breaks off at line 5" in warning, line[:end]


@pytest.mark.parametrize(("ms", "at_fault"), [("5", (2,)), ("5.5", ()), ("5,5", ())])
def test_a_resolution_is_for_the_next_stretch_only(tmp_path, ms, at_fault):
    text = f"{OPENING_3}{RACE}# @resolution seat=2 ms={ms}\n{GAME}{RACE}{GAME}{RACE}"
    (tmp_path / "t.csv").write_text(text)
    hats = [replay([stretch]).game.entries[0] for stretch in read_trace(tmp_path / "t.csv")]
    assert [hat.at_fault for hat in hats] == [(2,), at_fault, (2,)]


def test_a_resolution_also_holds_from_the_lobby(tmp_path):
    (tmp_path / "t.csv").write_text(f"# @format 3\n# @resolution seat=3 ms=8\n{SAMPLE}")
    assert read_trace(tmp_path / "t.csv")[0].resolutions == (0, 0, 8 * MS, 0)


def test_what_a_power_cut_parted_from_its_stretch_is_not_given_to_the_next(tmp_path):
    hat = "# @earlier knock hat=1 order=1+2 after_ns=0+5000000 at_fault=2\n"
    (tmp_path / "t.csv").write_text(f"{OPENING_3}{hat}# @resolution seat=2 ms=8\n{OPENING_3}")
    resumed = read_trace(tmp_path / "t.csv")[-1]
    assert (resumed.earlier, resumed.resolutions) == ((), (0, 0, 0, 0))


def test_every_kind_of_input_is_read_with_its_clock(tmp_path):
    (tmp_path / "t.csv").write_text(
        f"{OPENING_3}# @stuck at=-1 seat=1 clock=0\n# @resting at=1 seat=2 clock=2\n"
        "# @lost at=3 seat=3 until=4 clock=5\n# @late at=4 seat=4 contact=open clock=6\n7,1,card\n"
        "# @unplugged at=8 seat=2 clock=9\n"
    )
    (stretch,) = read_trace(tmp_path / "t.csv")
    assert [(heard.input, heard.clock / MS) for heard in stretch.heard] == [
        (Stuck(-MS, 1), 0),
        (Resting(MS, 2), 2),
        (Loss(3 * MS, 3, 4 * MS), 5),
        (Edge(4 * MS, 4, False), 6),
        (CardPress(7 * MS, 1), 7),
        (Unplugged(8 * MS, 2), 9),
    ]


@pytest.mark.parametrize("deleted", [[], [0], [1], [2], [0, 2], range(7)])
def test_every_stretch_is_checked_against_what_was_ruled(tmp_path, deleted):
    text = "# @format 2\ntime_ms,seat,contact\n"
    for number in range(7):
        press = "" if number in deleted else "0,2,card"
        text += f"{GAME}{press}\n# @ruled entries=1\n# @entry won seat=2\n"
    _, warnings = replayed(tmp_path / "t.csv", text)
    lines = re.findall(r"from line (\d+) now give another game", " ".join(warnings))
    assert lines == [str(3 + 4 * number) for number in deleted][:5]
    assert warnings[len(lines) :] in ((), ("so do those of 2 more of its stretches",))
    assert len(warnings) == min(len(deleted), 6)


def a_card_and_a_hat(n):
    """Seat 1 wins a card and gives it back, on switches that bounce."""
    rows = [f"{n * 9_000:.6f},1,card\n"]
    for at, seat, last in ((3_000, 2, 1), (3_020, 1, 1), (3_100, 2, 0), (3_120, 1, 0)):
        for step, closed in enumerate((last, not last, last)):
            contact = "closed" if closed else "open"
            rows.append(f"{n * 9_000 + at + step / 10:.6f},{seat},{contact}\n")
    return "".join(rows)


# Each gives the nth piece of a long trace.
FILLINGS = {
    "a faulty wire": lambda n: f"{n},3,closed\n{n},3,open\n",
    "the shortest rows": lambda n: "0,3,open\n",
    "stretches": lambda n: f"{GAME}0,3,open\n" + "# a comment\n" * 30,
    "one long game": a_card_and_a_hat,
    "false knocks": lambda n: f"{n * 9_000},1,closed\n{n * 9_000 + 90},1,open\n",
    "short comments": lambda n: "#a\n",
}


def long_trace(path, filling, size):
    """Write a trace of nearly `size` bytes, or of nearly `MOST_LINES` lines if that is less."""
    room_for_the_end = 500
    with path.open("w", encoding="utf-8") as file:
        written, lines, number = file.write(f"# \N{TOP HAT}\n{OPENING}"), 0, 0
        while written < size - room_for_the_end and lines < MOST_LINES - room_for_the_end:
            piece = FILLINGS[filling](number)
            written += file.write(piece)
            lines, number = lines + piece.count("\n"), number + 1
        file.write(f"{10**12},2,card\n")
    return path


@pytest.mark.parametrize("filling", FILLINGS)
def test_reading_keeps_only_a_few_bytes_for_each_of_the_file(tmp_path, filling):
    path = long_trace(tmp_path / "t.csv", filling, 20_000)
    read_trace(path)  # so that imports are not counted
    tracemalloc.start()
    stretches = read_trace(path)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert stretches[-1].heard
    assert held < 12 * 20_000


@pytest.mark.sweep
@pytest.mark.parametrize("filling", [name for name in FILLINGS if name != "one long game"])
def test_a_trace_just_within_the_limits_is_replayed_in_300_mb(tmp_path, filling):
    path = long_trace(tmp_path / "t.csv", filling, SIZE_LIMIT)
    limited = 'ulimit -v 300000 && exec "$0" -m chapomagic_pi replay --json "$1"'
    printed = subprocess.check_output(["sh", "-c", limited, sys.executable, path])
    assert json.loads(printed)["scores"] == {"1": 0, "2": 1}


@pytest.fixture
def refusal(tmp_path, capsys):
    """What `replay` says of a trace that it refuses, or None if it takes it."""

    def refusal(text):
        (path := tmp_path / "t.csv").write_text(text)
        status, said = main(["replay", str(path)]), capsys.readouterr().err
        return said.partition(str(path))[2].strip() if status else None

    return refusal


@pytest.mark.parametrize(
    "entries",
    [
        lambda count: "# @entry missed seat=1\n" * count,
        lambda count: "# @ruled\n" + "# @entry missed seat=1\n" * count,
        lambda count: "# @earlier knock hat=1 order=1+2 after_ns=0+5 at_fault=2\n" * count,
    ],
    ids=["@game", "@ruled", "@earlier"],
)
def test_a_game_with_too_many_entries_is_refused(refusal, monkeypatch, entries):
    monkeypatch.setattr("chapomagic_pi.replay.reader.MOST_ENTRIES", 20)
    assert refusal(OPENING_3 + entries(20)) is None
    assert refusal(OPENING_3 + entries(21)).endswith(": a game may list at most 20 entries")


@pytest.mark.parametrize("end", ["", "\n"])
def test_a_trace_has_at_most_100_000_lines(refusal, end):
    full = OPENING_3 + "\n" * (MOST_LINES - OPENING_3.count("\n") - 1) + "0,1,card"
    assert refusal(full + end) is None
    assert refusal(f"\n{full}{end}") == ": is over the limit of 100,000 lines"


@pytest.mark.parametrize("line", [GAME, "# @settings cards=38\n", "# @resolution seat=1 ms=8\n"])
def test_a_trace_has_at_most_10_000_lines_that_set_a_stretch_up(refusal, tmp_path, line):
    full = OPENING_3 + line * (MOST_SET_UPS - 1)
    (tmp_path / "full.csv").write_text(full)
    assert read_trace(tmp_path / "full.csv")
    assert refusal(full + line).endswith("at most 10,000 @settings, @resolution and @game lines")


HAT = "{0}000,1,closed\n{0}005,2,closed\n{0}090,1,open\n{0}095,2,open\n"
REFUSED = {
    "31,000 hats": lambda: "".join(HAT.format(5 * n) for n in range(31_000)),
    "a bad last line": lambda: f"{RACE}{GAME}" * 5 + "soon,1,open\n",
    "too many cards": lambda: f"{RACE}{GAME}" * 5 + GAME.replace("40", "1000"),
    "a newer format": lambda: f"{RACE}{GAME}" * 5 + "# @format 99\n",
}


@pytest.mark.parametrize("rows", REFUSED.values(), ids=REFUSED)
def test_a_trace_is_refused_before_any_of_it_is_played(refusal, monkeypatch, rows):
    played = []
    monkeypatch.setattr("chapomagic_pi.commands.replay.replay", played.append)
    assert refusal(OPENING_3 + rows())
    assert played == []


STRETCH = Snapshot(0, Options(), Setup((1, 2), 1, 40), (), (), (MS,) * 4, playing=True)
FULLEST = {
    "the shortest rows": lambda n: Heard(Edge(0, 1, n % 2 == 0), 0),
    "the shortest stretches": lambda n: STRETCH,
}


@pytest.mark.parametrize("cue", FULLEST.values(), ids=FULLEST)
def test_the_fullest_trace_of_the_box_is_read_even_as_quoted_utf_16(tmp_path, cue):
    writer = TraceWriter(tmp_path)
    writer.open(1, resumed=False)
    for each in (STRETCH, *map(cue, range(MOST_LINES))):
        writer.take(each)
    text = (path := tmp_path / "game-000001.csv").read_text()
    assert "it is full" in text
    path.write_text(SPREADSHEETS["quoted cells"](text), encoding="utf-16", newline="\r\n")
    assert read_trace(path)[-1].stop == 0


@pytest.mark.parametrize("line", ["Once upon a time, there was a hat.", "# a comment", ""])
def test_at_most_1000_lines_come_before_the_header(refusal, line):
    assert refusal(f"{line}\n" * 1_000 + OPENING_3) is None
    assert refusal(f"{line}\n" * 1_001 + OPENING_3).startswith(", line 1001: is not a trace")


def test_an_onlookers_hold_after_the_end_opens_no_menu_in_a_replay(tmp_path):
    head = ["# @format 3", "time_ms,seat,contact", "# @game players=1+2 first=1 cards=13 entries=7"]
    rows = ["1000,4,closed", "6000,4,open", "9000,1,closed", "9100,1,open"]
    (path := tmp_path / "over.csv").write_text(
        "\n".join([*head, *["# @entry won seat=1"] * 7, *rows, ""])
    )
    outcome = replay(read_trace(path))
    assert (outcome.game.winners, outcome.warnings) == ((1,), ())


def test_format_4_holds_play_alone(tmp_path):
    path, rows = (
        tmp_path / "game.csv",
        "time_ms,seat,contact\n0,1,card\n9000,1,closed\n9900,1,open\n",
    )
    path.write_text(f"# @format 4\n{rows}")
    with pytest.raises(UserError, match=r"line 3: .* needs a line such as `# @game"):
        read_trace(path)
    path.write_text(f"# @format 4\n# @game players=1+2 first=1 cards=7\n{rows}")
    outcome = replay(read_trace(path))
    assert (outcome.game.standing.scores, outcome.warnings) == ({1: 1, 2: 0}, ())
