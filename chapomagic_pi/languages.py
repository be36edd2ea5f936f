"""Lists the languages that the box speaks. docs/development.md says how to add one."""

from typing import NamedTuple


class LanguageFacts(NamedTuple):
    name: str  # what the language calls itself
    flag: str  # a painter in `screen/art/`
    decimal_point: str
    accent: str  # the language's name in the synthesiser that renders its clips
    kokoro_voice: str = ""  # if this is empty, the clips are rendered by Pico instead of Kokoro


LANGUAGES = {
    "en": LanguageFacts("English", "flags.britain", ".", "en-us", "af_heart"),
    "fr": LanguageFacts("Français", "flags.france", ",", "fr-FR"),
    "de": LanguageFacts("Deutsch", "flags.germany", ",", "de-DE"),
    "es": LanguageFacts("Español", "flags.spain", ",", "es", "ef_dora"),
}
