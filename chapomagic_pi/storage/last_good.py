"""A copy of the last settings that worked, for when the file has a mistake."""

import logging
import os
from contextlib import suppress
from pathlib import Path

from ..errors import UserError
from .settings import Settings
from .settings_file import load_settings

log = logging.getLogger(__name__)


def _last_good(state: Path) -> Path:
    return state / "settings.last-good.toml"


def settings_or_last_good(path: Path | None, state: Path) -> tuple[Settings, bool]:
    """A slip in the file must not stop the game, and the default pins may not be the wired ones."""
    try:
        return load_settings(path), False
    except UserError as error:
        log.error("%s", error)
    try:
        settings = load_settings(_last_good(state))
        log.warning("using the last settings that worked")
    except UserError:
        settings = Settings()
        log.warning("using the default settings")
    return settings, True


def keep_good_settings(path: Path | None, state: Path) -> None:
    copy = _last_good(state)
    with suppress(OSError):  # the store reports a disk that cannot be written
        text = path.read_bytes() if path else b""
        if not copy.exists() or copy.read_bytes() != text:
            with copy.with_suffix(".new").open("wb") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            os.replace(file.name, copy)
