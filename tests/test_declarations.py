"""A mistake in the declaration of a setting or a label is found here, and not at the table."""

from typing import get_args, get_type_hints

import pygame
import pytest

from chapomagic_pi.audio.script import about_label
from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.screen.engine.canvas import Mark
from chapomagic_pi.screen.engine.sprites import Sprites
from chapomagic_pi.settings.options import SETTINGS, Options
from chapomagic_pi.settings.settings import settings_from
from chapomagic_pi.words.lines import every_line, recording_names

every_setting = pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.key)


@every_setting
def test_its_values_are_those_of_its_type_and_a_file_can_set_each(setting):
    kind = get_type_hints(Options)[setting.key]
    assert setting.default in setting.values
    assert set(get_args(kind) or setting.values) == set(setting.values)
    for value in setting.values:
        assert setting.of(settings_from({setting.key: value}, "").options) == value


@every_setting
def test_each_value_in_the_menu_has_a_picture_and_a_line(setting):
    sprites, spoken = Sprites((240, 240)), set(every_line())
    for value in setting.values:
        options = setting.changed(Options(), value)
        frame = pygame.Surface((40, 40), pygame.SRCALPHA)
        sprites.paint(frame, Mark(setting.picture(value), 0, (0, 0, 40, 40), False))
        assert frame.get_bounding_rect()
        assert {said.line for said in about_label(setting, Hands(options).view)} <= spoken


def test_no_two_lines_share_the_name_of_a_recording():
    names = list(recording_names())
    assert len(set(names)) == len(names)
