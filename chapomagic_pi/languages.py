"""Each language that the box speaks. docs/development.md says how to add one."""

from typing import NamedTuple


class LanguageFacts(NamedTuple):
    name: str  # its own
    flag: str  # a painter in `screen/art/`
    decimal_point: str
    # How long each `Prompt` takes to say, in their order. A test holds these to the clips.
    prompt_seconds: tuple[int, ...]
    accent: str  # its name in the synthesiser that renders its clips
    kokoro_voice: str = ""  # without one, that is Pico


LANGUAGES = {
    "en": LanguageFacts(
        "English", "flags.britain", ".", (2, 5, 4, 5, 6, 7, 9, 4, 3), "en-us", "af_heart"
    ),
    "fr": LanguageFacts("Français", "flags.france", ",", (2, 5, 6, 7, 7, 9, 9, 4, 3), "fr-FR"),
    "de": LanguageFacts("Deutsch", "flags.germany", ",", (2, 6, 7, 8, 8, 11, 11, 4, 4), "de-DE"),
    "es": LanguageFacts(
        "Español", "flags.spain", ",", (2, 4, 5, 5, 6, 8, 9, 3, 4), "es", "ef_dora"
    ),
}
