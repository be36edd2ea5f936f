"""The family's names, from the settings file to the letters on the screen."""

import re
from contextlib import suppress
from pathlib import Path

import pygame
import pytest

from chapomagic_pi.commands.names import check_name
from chapomagic_pi.errors import UserError
from chapomagic_pi.screen.engine import lettering
from chapomagic_pi.settings.file import load_settings

ROOT = Path(__file__).parents[2]
SHIPPED = (ROOT / "firmware/chapomagic-pi.toml").read_text("utf-8")


@pytest.fixture
def names(tmp_path):
    def names(text, encoding="utf-8"):
        path = tmp_path / "mine.toml"
        path.write_bytes(text.encode(encoding))
        return load_settings(path, check_name).names

    return names


@pytest.mark.parametrize(
    ("line", "name"),
    [
        *((f"fox = {name}", name) for name in ("Zoé", "O'Neil", "Jean Luc", "007", "True", "No")),
        *((f"fox = {name}", name) for name in ("1,5", "J. R.", "{0} %s", "[Max]", "a\\b")),
        ("Fox: Anne-Marie", "Anne-Marie"),
        ("FOX=Zoé  # the youngest, age = 6", "Zoé"),
        ("fox = \u201cZoé\u201d", "Zoé"),
        ("fox = \u201eJörg\u201c", "Jörg"),
        ("fox = «\u00a0Zoé\u00a0»", "Zoé"),
        ("fox = \u2018O\u2019Neil\u2019", "O'Neil"),
        ("fox = Zoe\u0301", "Zoé"),
        ('fox = "Zo\\u00e9"', "Zoé"),
        ('fox = "Zoé', "Zoé"),
        *((f"fox = {typed}", "Zoé") for typed in ('""Zoé', 'Zoé""', '"" Zoé', 'Zoé ""', '""Zoé""')),
        *((f"fox = {typed}", "Zoé") for typed in ('"Zoé""', '"" "Zoé"', '" "Zoé', 'Zoé"" # six')),
        ("fox = \u201c\u201dJean Luc", "Jean Luc"),
        ('fox = Anna "Nana"', 'Anna "Nana"'),
        ('fox = "Nana" Anna', '"Nana" Anna'),
        ('fox = "Anna "Nana""', 'Anna "Nana"'),
        ("fox = \u202aAnna\u202c", "Anna"),
        ('fox = "\u200eAn\u00adna\u200d"', "Anna"),
        ('"fox": "Zoé",', "Zoé"),
        ('fox = "Max #1" # him', "Max #1"),
        ('fox = ""', None),
        ("fox =", None),
        ("; fox = Zoé", None),
    ],
)
def test_a_name_is_read_as_it_was_typed(names, line, name):
    assert names(f"[Names]\n{line}\n[sound]\nenabled = True") == ({"fox": name} if name else {})


@pytest.mark.parametrize(
    "name", ["Zoé", "Éloïse", "Jürgen", "Weiß", "Íñigo", "Jędrzej", "Łucja", "Çağr\u0131", "Даша"]
)
def test_in_any_encoding(names, name):
    for text in (f"[names]\nfox = {name}", SHIPPED.replace('#fox = ""', f'fox = "{name}"')):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
            with suppress(UnicodeEncodeError):
                assert names(text, encoding) == {"fox": name}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[names]\ncat = Zoé", "'names.cat' is not a character; they are fox, owl,"),
        ("[names]\nrenard = Zoé", "'names.renard' is not a character; did you mean fox?"),
        ("[names]\nFuchs: Zoé", "did you mean fox?"),
        ("[names]\néléphant = Zoé", "did you mean elephant?"),
        ("[names]\nZoé = fox", "the character comes first"),
        ("[names]\nfox = Li 李", "names.fox has '李', which the screen cannot draw"),
        ("[names]\nfox = Zoé \N{TOP HAT}", "names.fox has '\N{TOP HAT}'"),
        (
            "[names]\nfox = a\x1b[2J",
            "names.fox must be text with no control characters, not 'a\\x1b[2J'",
        ),
        ("[names]\nfox = " + "a" * 101, "names.fox must be at most 100 letters"),
        ("[names]\nfox = Zoé, owl = Max", "line 2"),
        ("[names]\nfox = Zoé\nFox = Max", "line 3"),
        ("[names]\ncards = 38", "did you mean cards, above the first [section]?"),
        ("[timing]\nfox = Zoé", "did you mean fox, under [names]?"),
    ],
)
def test_a_mistake_is_named(names, text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        names(text)


def test_a_short_file_of_cyrillic_names_is_not_taken_for_another_encoding(names):
    assert names("[names]\nfox = Даша\nowl = Маша\n") == {"fox": "Даша", "owl": "Маша"}


@pytest.mark.parametrize("size", [13, 48])
def test_no_letter_that_is_accepted_is_cropped(size, monkeypatch):
    def ink(surface):
        return pygame.mask.from_surface(surface, lettering.FAINT).count()

    heights = []  # squeezing changes the ink, so it is counted before that
    monkeypatch.setattr(
        pygame.transform, "smoothscale", lambda surface, to: heights.append(to[1]) or surface
    )
    letters = [c for c in map(chr, range(0x3000)) if c.isalpha() and not lettering.lacking(c)]
    assert set("ÅỄęșЖ") <= set(letters)
    for letter in letters:
        whole = lettering._font_for(letter, size).render(letter, True, "white")
        assert ink(lettering.render(letter, size, (255, 255, 255))) == ink(whole), letter
    assert set(heights) == {lettering.measure("A", size)[1]}
