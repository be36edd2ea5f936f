"""Reads the settings file, forgiving how people type and save TOML."""

import re
import tomllib
from pathlib import Path
from typing import Any

from ..errors import UserError
from .settings import CHECKS, Settings, settings_from
from .text import quoted, read_lines

SIZE_LIMIT = 64 * 1024
_NAMES = {key.rpartition(".")[2] for key in CHECKS}


def load_settings(path: Path | None, **defaults: object) -> Settings:
    """`defaults` stand in for the usual ones, where the file is silent."""
    return settings_from(defaults | (_values(path) if path else {}), path)


def _values(path: Path) -> dict[str, Any]:
    lines = [_tidy(line) for line in read_lines(path, SIZE_LIMIT)]
    # Words above the first setting are a title. A file of nothing but words is a mistake.
    first = next((number for number, line in enumerate(lines) if _is_setting(line)), 0)
    lines[:first] = [""] * first
    try:
        document = tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        text = f": {quoted(lines[int(found[1]) - 1])}" if found else ""
        raise UserError(f"{path}: is not valid TOML: {error}{text}") from None
    values: dict[str, Any] = {}
    for key, value in document.items():
        for name, inner in value.items() if isinstance(value, dict) else [("", value)]:
            dotted = re.sub(r"[- ]", "_", f"{key}.{name}" if name else key).lower()
            if dotted in values:
                raise UserError(f"{path}: {quoted(dotted)} is set twice")
            values[dotted] = inner
    return values


def _is_setting(line: str) -> bool:
    return (
        "=" in line
        or line.startswith("[")
        or re.split(r"\W", line.lower(), maxsplit=1)[0] in _NAMES
    )


def _tidy(line: str) -> str:
    """Turn one line into strict TOML, where what it means is beyond doubt."""
    line = line.strip()
    if line.startswith(("#", ";")):
        return ""
    found = re.fullmatch(r"([\w. -]+)\t*=([^\"'#]*)(#.*)?", line)
    if not found:
        return line
    key, value = found[1].strip().replace(" ", "_"), found[2].strip().rstrip("; \t")
    if value.startswith("["):
        value = value.replace(";", ",")
    elif re.fullmatch(r"(0,\d+|\d+,(\d{1,2}|\d{4,}))", value):  # "1,500" could mean two things
        value = value.replace(",", ".")
    elif value.lower() in ("true", "false"):
        value = value.lower()
    elif re.fullmatch(r"[A-Za-z/][\w/ -]*", value):
        value = f'"{value}"'
    return f"{key} = {value}"
