"""How recordings of the sound and the screen are turned into delays."""

from array import array

import pytest

from benchmarks.guest.ear import sounds, time_of
from benchmarks.notes import delay_ms
from benchmarks.television import shown_after_ms
from chapomagic_pi.audio.bell import samples
from chapomagic_pi.host.speech.tunes import SEAT
from chapomagic_pi.screen.art import palette
from chapomagic_pi.units import MS


def test_each_note_in_a_recording_is_one_sound_that_starts_within_a_sample() -> None:
    note, gap = samples(SEAT[0]), bytes(2_000)
    starts = [start for start, _ in sounds(gap + note + gap + note, silence=800)]
    assert starts == pytest.approx([len(gap), 2 * len(gap) + len(note)], abs=2)


def test_silence_holds_no_sound_and_the_faintest_sample_is_one() -> None:
    assert list(sounds(bytes(1_000), silence=100)) == []
    assert list(sounds(array("h", [0, 0, -1]).tobytes(), silence=100)) == [(4, 6)]


def test_a_frame_gets_its_time_from_a_card_that_moves_in_ticks_and_drifts() -> None:
    """The card has 1,000 frames a second, and its clock loses 10 ms in every 1,000 s."""
    looks = [(ms - ms % 4, ms * MS + 10 * ms) for ms in range(0, 1_000_000, 41)]
    assert time_of(900_002, looks, 1_000) == pytest.approx(900_011.0 * MS, abs=MS / 10)


HEARD = [(100 * MS, 260 * MS), (540 * MS, 700 * MS)]


def test_a_press_in_silence_is_timed_to_the_next_sound() -> None:
    assert [delay_ms(at * MS, HEARD) for at in (65, 500)] == [35, 40]


def test_a_press_during_a_sound_or_just_after_it_is_left_out() -> None:
    assert [delay_ms(at * MS, HEARD) for at in (200, 270)] == [None, None]


def test_a_press_that_made_no_sound_stops_the_benchmark() -> None:
    with pytest.raises(AssertionError, match="no sound"):
        delay_ms(900 * MS, HEARD)


def test_a_verdict_is_timed_to_its_own_colour_and_not_to_an_earlier_verdict() -> None:
    seen = [(0, palette.SEAT[2]), (120 * MS, palette.DUSK), (170 * MS, palette.SEAT[2])]
    assert shown_after_ms(100 * MS, 2, seen) == 70
    with pytest.raises(AssertionError, match="never shown"):
        shown_after_ms(100 * MS, 3, seen)
