"""Keys as buttons, in a window."""

from itertools import product

import pygame
import pytest

from chapomagic_pi.hardware.display.sdl import SdlDisplay
from chapomagic_pi.hardware.inputs.keyboard import SCANCODES, Keyboard
from chapomagic_pi.hardware.inputs.window import WindowControls
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.table import Table
from chapomagic_pi.referee.equipment import CardInput
from chapomagic_pi.referee.inputs import CardPress, Edge, Resting
from chapomagic_pi.screen.engine import lettering
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS


@pytest.fixture
def keyboard():
    window = SdlDisplay((240, 240))
    pygame.event.clear()
    controls = WindowControls(Keyboard())
    yield controls
    controls.close()
    window.close()


def heard(keyboard, *events):
    for kind, facts in events:
        pygame.event.post(pygame.event.Event(kind, facts))
    return [(type(each), each.seat) for each in keyboard.drain()[1] + keyboard._inbox]


def test_keys_count_by_their_position_whatever_they_type(keyboard):
    cyrillic_on_j = {"key": 0x43E, "scancode": pygame.KSCAN_J}
    s_elsewhere = {"key": pygame.K_s, "scancode": pygame.KSCAN_X}
    events = [(pygame.KEYDOWN, cyrillic_on_j), (pygame.KEYDOWN, s_elsewhere)]
    assert heard(keyboard, *events) == [(Edge, 3)]


def cards_from(keyboard, *scancodes):
    keyboard.now = lambda: 0
    for kind, code in product((pygame.KEYDOWN, pygame.KEYUP), scancodes):
        pygame.event.post(pygame.event.Event(kind, key=0, scancode=code))
    return [each.seat for each in keyboard.drain()[1] if isinstance(each, CardPress)]


def test_each_seat_has_a_card_key_and_its_panel_is_told_of_both(keyboard):
    codes = (pygame.KSCAN_A, pygame.KSCAN_D, pygame.KSCAN_K, pygame.KSCAN_SEMICOLON)
    assert cards_from(keyboard, *codes) == [1, 2, 3, 4]
    assert "".join(keyboard.keys) == "SFJLADK;"


def test_card_keys_leave_hold_as_the_default(keyboard):
    table = Table(next_mode, Options(), equipment=keyboard.equipment, undecided=["scoring"])
    assert (keyboard.equipment.card_input, table.options.scoring) == (CardInput.KEY, "hold")


def test_losing_focus_calls_a_press_off(keyboard):
    key = {"key": pygame.K_f, "scancode": pygame.KSCAN_F}
    heard(keyboard, (pygame.KEYDOWN, key))
    lost = heard(keyboard, (pygame.KEYUP, key), (pygame.WINDOWFOCUSLOST, {}))
    assert lost == [(Resting, 2), (Edge, 2)]


def test_greek_and_cyrillic_labels_have_letters_of_their_own():
    drawn = {pygame.image.tobytes(lettering.render(key, 20, (9, 9, 9)), "RGBA") for key in "ЫДΣΦΞΛ"}
    assert len(drawn) == 6


def test_keys_that_arrive_together_share_a_time_and_a_quick_one_is_still_a_press(keyboard):
    keyboard.now = lambda: 0
    for kind, code in ((pygame.KEYDOWN, 0), (pygame.KEYDOWN, 3), (pygame.KEYUP, 0)):
        pygame.event.post(pygame.event.Event(kind, key=0, scancode=SCANCODES[code]))
    assert keyboard.drain()[1] == [Edge(0, 1, True), Edge(0, 4, True)]
    keyboard.now = lambda: 35 * MS
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=0))
    assert keyboard.drain()[1] == [Edge(35 * MS, 1, False)]
    assert keyboard.finished


def test_a_click_is_a_tap_in_a_window_of_any_size(keyboard):
    pygame.display.set_mode((600, 300))
    for button in (pygame.BUTTON_RIGHT, pygame.BUTTON_LEFT):
        pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(150, 150), button=button))
    assert [(tap.x, tap.y) for tap in keyboard.drain()[1]] == [(0.25, 0.5)]
