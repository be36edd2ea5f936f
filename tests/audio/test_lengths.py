"""The table has no ears, so the times that it allows for speech must fit the real clips."""

from math import ceil

import pytest

from chapomagic_pi.audio import tunes
from chapomagic_pi.audio.script import about_label
from chapomagic_pi.game.entries import ANIMALS
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.settings.options import LANGUAGE, Options
from chapomagic_pi.table import coach
from chapomagic_pi.table.labels import Lesson, Prompt
from chapomagic_pi.table.menu import menu
from chapomagic_pi.table.modes import leading
from chapomagic_pi.table.view import GREETING
from chapomagic_pi.units import SECOND
from chapomagic_pi.words.lines import Line, Sentence
from tests.children.room import length

pytestmark = [
    pytest.mark.usefixtures("mixer"),
    pytest.mark.parametrize("language", LANGUAGE.values),
]


def test_each_prompt_is_followed_by_about_five_seconds_of_silence(language):
    spoken = [sum(length(Sentence(line), language) for line in prompt.sayings) for prompt in Prompt]
    advice = f"set prompt_seconds to {tuple(ceil(speech / SECOND) for speech in spoken)}"
    for speech, allowed in zip(spoken, LANGUAGES[language].prompt_seconds, strict=True):
        silence = allowed * SECOND + leading.SILENCE - speech
        assert 5 * SECOND <= silence < 6.5 * SECOND, advice


def test_each_lesson_ends_before_the_next(table, language):
    for lesson in Lesson:
        speech = sum(length(each, language) for each in about_label(lesson, table.view))
        assert speech < min(coach.TIP, menu.LESSON), lesson


def test_each_greeting_ends_before_the_next_prompt(language):
    assert max(length(Sentence(Line.SEATED, 1, each), language) for each in ANIMALS) < GREETING


def test_a_child_who_reacts_to_hearing_that_there_is_still_time_makes_a_late_knock(language):
    pace = Options().pace
    words = sum(length(Sentence(line), language) for line in (Line.MAYBE_HAT, Line.STILL_IN_TIME))
    assert pace.countdown + tunes.length(tunes.FALSE_KNOCK) + words + 3 * SECOND < pace.late
