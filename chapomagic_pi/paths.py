"""Says where the settings, the saved games and a family's recordings are kept."""

import os
from pathlib import Path

NAME = "chapomagic-pi"
BOOT_SETTINGS = Path("/boot/firmware") / f"{NAME}.toml"  # where a laptop can edit it
SERVICE_STATE = Path("/var/lib") / NAME
SERVICE_RUNTIME = Path("/run") / NAME
RECORDINGS_NOTE = "How to record a name.txt"  # `configure` puts it in the folder of recordings
TROUBLE_NOTE = f"{NAME}-trouble.txt"  # an upgrade that fails leaves it beside the settings


def _user_folder(variable: str, default: str) -> Path:
    """Return our folder under the one that an environment variable names, or under `default`.

    `default` is used if the variable is unset or empty.
    """
    return Path(os.environ.get(variable) or os.path.expanduser(default)) / NAME


def settings_places() -> list[Path]:
    """Return the paths at which a settings file is looked for, in order of preference."""
    return [_user_folder("XDG_CONFIG_HOME", "~/.config") / "settings.toml", BOOT_SETTINGS]


def default_settings() -> Path | None:
    """Return the first settings file that exists in the usual places, or None."""
    return next((path for path in settings_places() if os.path.exists(path)), None)


def own_state() -> Path:
    """Return the folder in which this process saves: the one from systemd, or else the user's.

    The user's folder is used when systemd has not set STATE_DIRECTORY.
    """
    service = os.environ.get("STATE_DIRECTORY")
    return Path(service) if service else _user_folder("XDG_STATE_HOME", "~/.local/state")


def family_state() -> Path:
    """Return the service's folder of saved games if it exists, or else this process's own."""
    return SERVICE_STATE if SERVICE_STATE.is_dir() else own_state()


def recordings_beside(settings: Path | None) -> Path:
    """Return the folder for a family's own recordings, which lies beside the settings file.

    With no settings file, the folder is in the user's configuration folder.
    """
    folder = settings.parent if settings else _user_folder("XDG_CONFIG_HOME", "~/.config")
    return folder / f"{NAME}-voice"
