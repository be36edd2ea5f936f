"""Mangled files are read or refused. Nothing else may come of them."""

import math
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chapomagic_pi.errors import UserError
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.file import load_settings
from chapomagic_pi.words.report import account, as_json
from tests.settings.test_settings import SHIPPED

SAMPLES = Path(__file__).parents[1] / "fixtures"
AWKWARD = [
    *b'0 1 2 4 -1 0.1 1e99 nan inf true [] [[ {} {a=1} " = + , ; # @ 1979-05-27 \xff\xfe'.split(),
    b"4000000000",
    *(b"", b"\n", b"\0", b"9" * 5_000, b"[" * 2_000, b"0x" + b"f" * 5_000, "\u0663\u00b2".encode()),
]
EDITS = st.lists(
    st.tuples(st.integers(0, 2_000), st.sampled_from(AWKWARD) | st.binary(max_size=6)),
    min_size=1,
    max_size=3,
)


def replayed(path):
    outcome = replay(read_trace(path))
    return account(outcome), as_json(outcome)


@pytest.mark.parametrize(
    ("sample", "use"),
    [
        ((SAMPLES / "format-1/settings.toml").read_bytes(), load_settings),
        (re.sub(rb"(?m)^#(?=\w+ =)", b"", SHIPPED.read_bytes()), load_settings),
        ((SAMPLES / "format-1/trace.csv").read_bytes(), replayed),
        ((SAMPLES / "format-2/trace.csv").read_bytes(), replayed),
        ((SAMPLES / "format-3/trace.csv").read_bytes(), replayed),
    ],
    ids=["old settings", "every setting", "format 1", "format 2", "format 3"],
)
@pytest.mark.parametrize("share", [0.2, pytest.param(1, marks=pytest.mark.sweep)])
def test_a_mangled_file_gives_no_traceback(tmp_path, sample, use, share):
    @settings(max_examples=math.ceil(settings().max_examples * share))
    @given(edits=EDITS)
    def check(edits):
        assert_read_or_refused(tmp_path, sample, use, edits)

    check()


def assert_read_or_refused(tmp_path, sample, use, edits):
    pieces = re.split(rb"([\w.]+)", sample)
    for place, piece in edits:
        pieces[place * 7 % len(pieces)] = piece
    path = tmp_path / "mangled"
    path.write_bytes(b"".join(pieces))
    try:
        assert use(path)
    except UserError as error:
        assert str(error).startswith(str(path))
        assert len(str(error)) < len(str(path)) + 300
        assert str(error).isprintable()
