"""Each language that the box speaks. docs/development.md says how to add one."""

from typing import NamedTuple


class LanguageFacts(NamedTuple):
    name: str  # its own
    flag: str  # a painter in `screen/art/`
    decimal_point: str
    accent: str  # its name in the synthesiser that renders its clips
    kokoro_voice: str = ""  # without one, that is Pico


LANGUAGES = {
    "en": LanguageFacts("English", "flags.britain", ".", "en-us", "af_heart"),
    "fr": LanguageFacts("Français", "flags.france", ",", "fr-FR"),
    "de": LanguageFacts("Deutsch", "flags.germany", ",", "de-DE"),
    "es": LanguageFacts("Español", "flags.spain", ",", "es", "ef_dora"),
}
