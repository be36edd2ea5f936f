"""A family's recordings keep their names from one release to the next."""

import re
from pathlib import Path

from chapomagic_pi.words.spoken_lines import recording_names


def test_every_recording_of_release_1_2_still_has_its_line_or_is_in_the_changelog():
    """The list is that of commit a0d8a5e, less the dial's `follow-turns`."""
    released = Path(__file__).with_name("recordings-1.2.txt").read_text().split()
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    gone = {
        re.sub("-(star|moon|heart|diamond)$", "", name)
        for name in {*released} - {*recording_names()}
    }
    assert len(released) == 256 and not [name for name in gone if f"`{name}`" not in changelog]
