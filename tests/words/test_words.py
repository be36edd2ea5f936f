"""The translations, and the font that shows them."""

import re
from pathlib import Path

import polib
import pytest

from chapomagic_pi import words
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.screen.engine import lettering

EVERYTHING = [*words.everything()]


@pytest.mark.parametrize("language", [*LANGUAGES][1:])
def test_everything_is_translated_and_compiled(language):
    source = polib.pofile(words.LOCALE / language / "LC_MESSAGES" / f"{words.DOMAIN}.po")
    spoken = {words.english(what): words.translate(what, language) for what in EVERYTHING}
    assert {entry.msgid: entry.msgstr for entry in source} == spoken


@pytest.mark.parametrize("size", lettering.SIZES)
def test_every_letter_is_in_the_font_and_whole(size):
    said = [words.translate(what, language) for what in EVERYTHING for language in LANGUAGES]
    names = [language.name for language in LANGUAGES.values()]
    letters = "".join(sorted({*"".join([*said, *names, "0123456789+"])}))
    font = lettering.font(size)
    assert None not in font.metrics(letters)
    whole = font.render(letters, True, "white").get_bounding_rect(64)
    assert lettering.render(letters, size, (255, 255, 255)).get_bounding_rect(64).size == whole.size


def test_the_settings_file_offers_every_language():
    settings = (Path(__file__).parents[2] / "firmware/chapomagic-pi.toml").read_text("utf-8")
    (offered,) = re.findall(r"(?m)^#language = .*#(.*)", settings)
    assert re.findall(r'"(\w+)"', offered) == [*LANGUAGES]


def test_a_dead_heat_never_shows_as_a_whole_millisecond():
    assert words.milliseconds(999_999, "en") == "0.9\u00a0ms"
    assert words.milliseconds(12_450_000, "fr") == "12,4\u00a0ms"
    assert words.milliseconds(1_234_567_000, "de") == "1234\u00a0ms"
