"""A family's recordings keep their names from one release to the next.

Each list holds the names that its release knew, though that of 1.2 lacks the dial's `follow-turns`.
"""

import re
from pathlib import Path

import pytest

from chapomagic_pi.words.spoken_lines import recording_names

NAMES_IN_RELEASE = {"1.1": 119, "1.2": 256, "1.3": 375}


@pytest.mark.parametrize("release", NAMES_IN_RELEASE)
def test_every_released_recording_still_has_its_line_or_is_in_the_changelog(release):
    released = Path(__file__).with_name(f"recordings-{release}.txt").read_text().split()
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    gone = {
        re.sub("-(star|moon|heart|diamond)$", "", name)
        for name in {*released} - {*recording_names()}
    }
    assert len(released) == NAMES_IN_RELEASE[release]
    assert sorted(name for name in gone if f"`{name}`" not in changelog) == []
