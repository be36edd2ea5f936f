"""The table has no ears, so the times that it allows for speech must fit the real clips."""

import pytest

from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.game.entries import ANIMALS
from chapomagic_pi.host.labels import HelpSlide
from chapomagic_pi.host.menu import menu
from chapomagic_pi.host.menu import question_page as question
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.view import GREETING
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS, SECOND
from chapomagic_pi.words.spoken_lines import every_line
from tests.families.room import length
from tests.sweeps import amount

pytestmark = [pytest.mark.usefixtures("mixer"), pytest.mark.parametrize("language", LANGUAGES)]


@amount("stride", quick=7, sweep=1)
def test_the_lengths_that_the_table_is_told_are_the_clips_own(language, stride):
    # SDL plays most clips up to 8 ms short of their files' lengths, and German "press" 34 ms short.
    rounding, lost_by_sdl = 1 * MS, 35 * MS
    for line in list(every_line())[::stride]:
        takes = range(len(line.wordings))
        longest = max(length(Utterance(line), language, take) for take in takes)
        assert -rounding < speech_length(line.clip, language) - longest < lost_by_sdl, line


def test_every_line_has_a_length_and_a_whole_sentence_for_a_seat_has_none(language):
    assert [line for line in every_line() if not speech_length(line.clip, language)] == []
    assert speech_length(Utterance(Lines.LAST, 1).name, language) == 0


def test_each_help_slide_ends_before_the_next(language):
    assert max(speech_length(slide.line.clip, language) for slide in HelpSlide) < menu.LESSON


def test_a_slow_child_can_still_choose_the_language_that_she_has_heard(language):
    assert length(Utterance(Lines.THIS_LANGUAGE), language) + 3 * SECOND < question.EACH_LANGUAGE


def test_each_greeting_ends_before_the_next_prompt(language):
    assert max(length(Utterance(Lines.SEATED, 1, each), language) for each in ANIMALS) < GREETING


def test_a_child_who_reacts_to_hearing_that_there_is_still_time_makes_a_late_knock(language):
    pace = Options().pace
    words = sum(
        length(Utterance(line), language) for line in (Lines.MAYBE_HAT, Lines.STILL_IN_TIME)
    )
    assert pace.countdown + tunes.length(tunes.FALSE_KNOCK) + words + 3 * SECOND < pace.late
