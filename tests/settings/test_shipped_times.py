"""The shipped settings file explains each time in the words of its declaration."""

import re

import pytest

from chapomagic_pi.settings.timing import MEANINGS, TIMES
from tools import shipped_times

SHIPPED = shipped_times.SHIPPED.read_text("utf-8")


def test_the_shipped_file_is_up_to_date():
    assert shipped_times.up_to_date(SHIPPED) == SHIPPED, "run `python -m tools.shipped_times`"


@pytest.mark.parametrize("name", TIMES)
def test_each_time_has_a_sentence_which_stands_beside_it_in_the_file(name):
    assert re.fullmatch(r"[A-Z].+\.", MEANINGS[name])
    unwrapped = re.sub(r"\n +# ", " ", SHIPPED)
    assert re.search(rf"(?m)^#{name}_ms = \d+ +# {re.escape(MEANINGS[name])}", unwrapped)


def test_the_tool_mends_a_stale_time_and_leaves_the_other_sections_alone(tmp_path, monkeypatch):
    later_section = "\n[later]\n#key = 1\n"
    file = tmp_path / "settings.toml"
    file.write_text(SHIPPED.replace("#rest_ms = ", "#rest_ms = 9") + later_section, "utf-8")
    monkeypatch.setattr(shipped_times, "SHIPPED", file)
    shipped_times.main([])
    assert file.read_text("utf-8") == SHIPPED + later_section
