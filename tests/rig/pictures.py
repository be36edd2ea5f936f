"""Compares what the virtual Pi's monitor shows with what a pure table would show."""

import io
import pickle
from base64 import b64decode, b64encode

import pygame

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import SECOND
from tests.rig.beginnings import seated

PAINTER = "PYTHONPATH=/usr/share/chapomagic-pi python3 -Bm tests.rig.guest.painter"
TOLERANCE = (9, 9, 9, 255)  # what a 16-bit framebuffer loses


def drawn(pi, size, view, status, now):
    """On a Pi with no sound card. `status` has the other fields of `Status`.

    The guest draws it. Our FreeType makes a line some pixels wider or narrower than the guest's,
    and a caption that only just fits would then be of another size.
    """
    wanted = b64encode(pickle.dumps((size, view, status, now))).decode()
    png = pi.shell(f"{PAINTER} {wanted}").splitlines()[-1]
    return pygame.image.load(io.BytesIO(b64decode(png)))


def at_rest(pi, size, hands, status):
    """The screen once its animation has ended."""
    return drawn(pi, size, hands.wait(60_000).view, status, hands.now)


def lobby(pi, *seats, size=None, **status):
    hands = Hands(Options())
    for seat in seats:
        hands.tap(seat)
    return at_rest(pi, size or pi.size, hands, status)


def table_after(pi, *seats, **status):
    """A game in which each of these seats has won a card."""
    return at_rest(pi, pi.size, seated(Options(), *seats).begin(seats[0]).wins(*seats), status)


def open_menu(pi, hands, **status):
    """As at_rest(), but the table's clock stays, or the menu would close."""
    return drawn(pi, pi.size, hands.view, status, hands.now + 20 * SECOND)


def plain(picture):
    copy = pygame.Surface(picture.get_size(), 0, 32)
    copy.blit(picture, (0, 0))
    return copy


def alike(seen, wanted):
    if seen.get_size() != wanted.get_size():
        return False
    same = pygame.mask.from_threshold(plain(seen), (0, 0, 0), TOLERANCE, plain(wanted))
    return same.count() == seen.get_width() * seen.get_height()


def shows(pi, wanted):
    try:
        pi.until(lambda: pi.sleep(2) or alike(pi.screen(), wanted), True, seconds=90)
    except AssertionError:
        path = pi.folder / f"unlike-{len([*pi.folder.glob('unlike-*')])}.png"
        pygame.image.save(pi.screen(), path)
        pygame.image.save(wanted, path.with_name(f"wanted-for-{path.name}"))
        raise AssertionError(f"the screen is not as wanted: see {path}") from None
