"""Brings the translations in line with the code, and compiles them: `python -m tools.translations`.

A new phrase gets an empty entry in each `.po` file, and a phrase that is gone loses its entry.
Given the code of a new language, such as `it`, it first starts a `.po` file for that.
"""

import re
import sys
from argparse import ArgumentParser
from pathlib import Path

import polib

from chapomagic_pi import words
from chapomagic_pi.languages import LANGUAGES


def start(language: str) -> None:
    """A catalogue that is there already is left as it is, and English needs none."""
    path = words.LOCALE / language / "LC_MESSAGES" / f"{words.DOMAIN}.po"
    if language == "en" or path.exists():
        return
    catalogue = polib.POFile()
    catalogue.header = "For Chapomagic Pi. Say here who translated it, and who has checked it."
    catalogue.metadata = {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(path)


def update() -> list[str]:
    """Gives what is still to be translated."""
    phrases = dict.fromkeys(map(words.english, words.everything()))
    missing = []
    for path in _catalogues():
        catalogue = polib.pofile(path, wrapwidth=0)
        known = {entry.msgid: entry for entry in catalogue}
        catalogue[:] = [known.get(text, polib.POEntry(msgid=text)) for text in phrases]
        catalogue.save()
        catalogue.save_as_mofile(path.with_suffix(".mo"))
        missing += [f"{path}: {entry.msgid}" for entry in catalogue.untranslated_entries()]
    return missing


def _catalogues() -> list[Path]:
    return sorted(words.LOCALE.glob("*/LC_MESSAGES/*.po"))


def main(arguments: list[str]) -> str | None:
    """Gives what is left to do."""
    parser = ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("language", nargs="?", help="the code of a language to start")
    if language := parser.parse_args(arguments).language:
        if not re.fullmatch("[a-z]{2,3}", language):
            parser.error(f"a language's code is 2 or 3 small letters, such as it, not {language!r}")
        start(language)
    if untranslated := update():
        return "\n".join(["Translate these, and run this again:", *untranslated])
    if undeclared := {path.parents[1].name for path in _catalogues()} - LANGUAGES.keys():
        return f"Now add {', '.join(sorted(undeclared))} to chapomagic_pi/languages.py."
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
