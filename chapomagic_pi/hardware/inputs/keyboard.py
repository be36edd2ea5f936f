"""This module lets keys stand in for the buttons, and the mouse for a finger, on a desktop."""

import ctypes
from collections.abc import Iterator

import pygame

from ...game.entries import SEATS, Seat
from ...referee.equipment import Equipment
from ...referee.inputs import CardPress, Edge, Input, Resting
from ...units import MS
from ..display.sdl import picture_size
from .source import Tap
from .window import Window

# These are the four knock keys, and then the card key beside each. They are chosen by position,
# whatever the layout. A keyboard loses keys that make three corners of a rectangle in its wiring.
# The eight keys under a typist's fingers usually lie along one wire, where they make no rectangle.
KEYS = ("S", "F", "J", "L", "A", "D", "K", ";")
_KNOCKS = (pygame.KSCAN_S, pygame.KSCAN_F, pygame.KSCAN_J, pygame.KSCAN_L)
_CARDS = (pygame.KSCAN_A, pygame.KSCAN_D, pygame.KSCAN_K, pygame.KSCAN_SEMICOLON)
SCANCODES = _KNOCKS + _CARDS
SHORTEST_PRESS = 35 * MS  # a key stays down for at least this, which outlasts a switch's rebound


class Keyboard(Window):
    """Turns a window's key presses into knocks and card presses, and its clicks into taps.

    Keys have no timestamps, so knocks that arrive together get the same time and are a dead heat.
    """

    def __init__(self) -> None:
        super().__init__()
        self.keys = _labels()
        self._seats = dict(zip(_KNOCKS, SEATS, strict=True))
        self._card_seats = dict(zip(_CARDS, SEATS, strict=True))
        self._not_before: dict[Seat, int] = {}

    @property
    def equipment(self) -> Equipment:
        return Equipment(touch_screen=True, card_keys=True)

    def inputs_in(self, events: list[pygame.event.Event], now: int) -> Iterator[Input | Tap]:
        # SDL lets go of every key just before it reports that the window has lost the keyboard.
        unfocused = any(event.type == pygame.WINDOWFOCUSLOST for event in events)
        for event in events:
            if event.type == pygame.KEYMAPCHANGED:
                self.keys = _labels()
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                (x, y), (width, height) = event.pos, picture_size()
                yield Tap(now, x / width, y / height)
            elif event.type == pygame.KEYDOWN and event.scancode in self._card_seats:
                yield CardPress(now, self._card_seats[event.scancode])
            elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in self._seats:
                seat, down = self._seats[event.scancode], event.type == pygame.KEYDOWN
                # A press that arrives with its own release must not look like a stray pulse.
                at = max(now, self._not_before.get(seat, now))
                self._not_before[seat] = at + SHORTEST_PRESS if down else at
                if unfocused and not down:
                    yield Resting(at, seat)
                yield Edge(at, seat, down)


def _labels() -> tuple[str, ...]:
    """Return what is printed on the eight playing keys in the keyboard's present layout.

    SDL is asked directly, since pygame has no call for this. The US labels are the fallback.
    """
    try:
        key_at = ctypes.CDLL(pygame.key.__file__).SDL_GetKeyFromScancode
    except (OSError, AttributeError):
        return KEYS
    # We can draw Unicode's letters as far as Cyrillic. Other keyboards bear the US letters too.
    letters = (chr(key) if 32 < key < 0x530 else "" for key in map(key_at, SCANCODES))
    return tuple(letter.upper()[:1] or usual for letter, usual in zip(letters, KEYS, strict=True))
