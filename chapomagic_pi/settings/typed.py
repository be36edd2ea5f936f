"""Reads single lines of TOML, and forgives the ways in which people mistype them.

A line that cannot be read raises a ValueError, whose message is meant for a parent.
"""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from ..text import lines_of, quoted
from .settings import CHECKS, KEY_NAMED, NAMES, SECTIONS, checked

LONGEST_LINE = 1_000  # the TOML parser's memory grows with the square of a key's parts
_QUOTED = re.compile(r"(?:\"(.*?)\"|'(.*?)'|[«»](.*?)[«»])[\s,;]*(?:#.*)?")
# The shipped file has empty quotes for each name, and people type beside them as well as between.
_BESIDE_QUOTES = re.compile(r'(?:" ?"\s*)?("?[^"#]+?"?)(?:\s*" ?")?[\s,;]*(?:#.*)?')
_THOUSANDS = r"[1-9]\d{0,2}(%s\d{3})+"


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Return each line with its number, leaving out blank lines and comment lines.

    A list that goes on over several lines is joined into one.
    """
    lines: list[tuple[int, str]] = []
    for number, line in enumerate(map(str.strip, lines_of(text)), 1):
        if not line or line.startswith(("#", ";")):
            continue
        before = _bare(lines[-1][1]) if lines else ""
        if re.search(r"=\s*\[[^\]]*$", before[:LONGEST_LINE]) and re.match(r"[\d,\]]", line):
            lines[-1] = lines[-1][0], f"{before} {line}"
        else:
            lines.append((number, line))
    return lines


def is_title(line: str) -> bool:
    """Tell whether a line at the top of the file is only a title, and not a mistyped setting.

    A title has no `=`, does not start with `[` or a setting's name, and does not look like a
    setting that lacks its `=`.
    """
    starts_with = re.split(r"\W", line.lower(), maxsplit=1)[0]
    return not ("=" in line or line[0] == "[" or starts_with in KEY_NAMED or _with_its_sign(line))


def heading(line: str) -> tuple[str, bool] | None:
    """Read a line as a [section] heading, or return None if it is not a heading.

    Return the section's name, which is "" if it is like none that we know, and whether the heading
    is typed correctly.
    """
    name = re.sub(r"[\W_]", "", _bare(line)).lower()
    if "=" in _bare(line) or not (line[0] == "[" or name in SECTIONS):
        return None
    section = "".join(get_close_matches(name[:50], SECTIONS, 1, 0.7))
    return section, name in SECTIONS and line[0] + _bare(line)[-1] == "[]"


def assignments(line: str, section: str) -> Iterator[tuple[str, str]]:
    """Yield each dotted key that a line sets, with the text of its value as it was written.

    Only a line with a table in braces sets more than one key. Raise ValueError if the line has no
    `=`, or is over `LONGEST_LINE` letters long. Under [names], a colon may stand for the `=`.
    """
    if len(_bare(line)) > LONGEST_LINE:
        raise ValueError(f"{quoted(line)} is over {LONGEST_LINE:,} letters long")
    found = re.fullmatch(r"([^=#]+?)[=:](.*)" if section == NAMES else r"([^=#]+)=(.*)", line)
    if not found:
        meant = _with_its_sign(line)
        hint = f"; did you mean {quoted(meant)}?" if meant else ""
        raise ValueError(f"{quoted(line)} has no ={hint}")
    key, written = _key(section, found[1]), found[2].strip()
    if key in SECTIONS and isinstance(table := _toml(written, parse_float=str), dict):
        for name, value in table.items():
            yield _key(key, name), f'"{value}"'
    else:
        yield key, written


def value_of(key: str, written: str) -> Any:
    """Turn the written text of a key's value into a number, a boolean, a list or a string.

    Quotes make no difference, and a name or a device is always a string. A number such as 10.000
    raises ValueError if it may have been meant as thousands, and so does unquoted text with a
    second `=`.
    """
    text = _unquoted(written)
    if key.startswith(f"{NAMES}.") or key.endswith(".device"):
        return text
    text = text.strip().lower()
    if key.endswith("_ms"):
        text = text.removesuffix("ms").strip()
    if re.fullmatch(_THOUSANDS % "[ ']", text):
        text = re.sub(r"\D", "", text)
    elif re.fullmatch(_THOUSANDS % "[.,]", text):
        thousands = re.sub(r"\D", "", text)
        if "," in text or _takes(key, 10_000) or _takes(key, _toml(thousands)):
            raise ValueError(f"{key} = {text[:20]} is ambiguous; write {thousands[:20]} if meant")
    value = _toml(text.replace(";", ",") if text.startswith("[") else text.replace(",", "."))
    return text if value is None else value


def _key(section: str, written: str) -> str:
    """Return the dotted key for a name as it was typed in this section."""
    parts = [section, *written.lower().split(".")]
    return ".".join(re.sub(r"[-\s]", "_", part.strip("\"' \t")) for part in parts if part)


def _bare(line: str) -> str:
    """Return the line without its comment, and without spaces at either end."""
    return line.partition("#")[0].strip()


def _toml(written: str, **options: Any) -> Any:
    """Parse up to `LONGEST_LINE` letters as one TOML value, or return None if they are invalid."""
    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"value = {written[:LONGEST_LINE]}", **options)["value"]
    return None


def _unquoted(written: str) -> str:
    """Return a value's text without its quotes and without any comment after it.

    Raise ValueError if the text has an `=` and is not a valid TOML string.
    """
    if isinstance(text := _toml(written), str):
        return text
    if "=" in _bare(written):
        raise ValueError(f"{quoted(written)} has a second =; give each setting its own line")
    if beside := _BESIDE_QUOTES.fullmatch(written[:LONGEST_LINE]):
        written = beside[1]
    if found := _QUOTED.fullmatch(written):
        return "".join(found.groups(""))
    text = _bare(written).rstrip(",; \t")
    return text.strip('"') if text.count('"') == 1 else text  # one quote was forgotten


def _takes(key: str, value: Any) -> bool:
    """Tell whether the setting with this key accepts this value."""
    try:
        checked(key, value)
    except ValueError:
        return False
    return True


def _with_its_sign(line: str) -> str:
    """Rewrite a line that looks like a setting without its `=` as "name = value", or return ""."""
    found = re.fullmatch(r"([\w. -]{1,50}?)\s*(:|\s[->]*\s*)\s*([^\s:]+|\[.*\])", _bare(line)[:200])
    if not found:
        return ""
    written, has_colon, value = found[1].lower(), found[2] == ":", found[3]
    for name in get_close_matches(written, KEY_NAMED, 1, 0.65 if has_colon else 0.8):
        key = KEY_NAMED[name]
        with suppress(ValueError):  # "Card game" is a title, and "card 38" is not
            if key in CHECKS and (has_colon or _takes(key, value_of(key, value))):
                return f"{name} = {value}"
    return ""
