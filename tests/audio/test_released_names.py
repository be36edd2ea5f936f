"""A family's recordings keep their names from one release to the next."""

from pathlib import Path

from chapomagic_pi.words.lines import recording_names


def test_every_recording_of_release_1_2_still_has_its_line():
    """The list is that of commit a0d8a5e, less the dial's `follow-turns`."""
    released = Path(__file__).with_name("recordings-1.2.txt").read_text().split()
    assert len(released) == 256 and not set(released) - set(recording_names())
