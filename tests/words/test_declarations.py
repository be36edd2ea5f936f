"""A mistake in the declaration of a setting or a label is found here, and not at the table."""

from typing import get_args, get_type_hints

import pygame
import pytest

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.host.menu.reading_out import about_label
from chapomagic_pi.screen.engine.canvas import Mark
from chapomagic_pi.screen.engine.sprites import Sprites
from chapomagic_pi.screen.parts.pictures import named
from chapomagic_pi.settings.options import SETTINGS, Options
from chapomagic_pi.settings.settings import settings_from
from chapomagic_pi.words.spoken_lines import LABELS, every_line, recording_names

every_setting = pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.key)


@every_setting
def test_its_values_are_those_of_its_type_and_a_file_can_set_each(setting):
    kind = get_type_hints(Options)[setting.key]
    assert setting.default in setting.values
    assert set(get_args(kind) or setting.values) == set(setting.values)
    for value in setting.values:
        assert setting.of(settings_from({setting.key: value}).options) == value


@every_setting
def test_each_value_in_the_menu_has_a_picture_and_a_line(setting):
    sprites, spoken = Sprites((240, 240)), set(every_line())
    for value in setting.values:
        options = Options(**{setting.key: value})
        frame = pygame.Surface((40, 40), pygame.SRCALPHA)
        sprites.paint(frame, Mark(named(setting.picture(value)), 0, (0, 0, 40, 40), False))
        assert frame.get_bounding_rect()
        assert {said.line for said in about_label(setting, Hands(options).table._in_hand)} <= spoken


def test_each_label_names_a_picture_that_can_be_drawn():
    sprites = Sprites((240, 240))
    for label in (each for each in LABELS if each.picture):
        frame = pygame.Surface((40, 40), pygame.SRCALPHA)
        sprites.paint(frame, Mark(named(label.picture), 0, (0, 0, 40, 40), False))
        assert frame.get_bounding_rect(), label


def test_no_label_is_an_alias_of_another():
    for kind in {type(label) for label in LABELS}:
        assert len(kind.__members__) == len(kind)


def test_no_two_lines_share_the_name_of_a_recording():
    names = list(recording_names())
    assert len(set(names)) == len(names)
