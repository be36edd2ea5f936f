"""Reads a text file however an editor or a spreadsheet saved it."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from .errors import UserError

# Left to its defaults, the library takes short files for other encodings, or for no text at all.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019\u201a"), "'"),
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **dict.fromkeys(map(ord, "\ufeff\x1a\x00")),  # a power cut can leave NULs at the end
    # Unseen marks that come with pasted text: the soft hyphen, joiners and direction marks.
    **dict.fromkeys([0xAD, 0x61C, *range(0x200B, 0x2010), *range(0x202A, 0x202F)]),
    **dict.fromkeys([*range(0x2060, 0x206A), 0xFE0E, 0xFE0F]),
}


def read_text(path: Path, limit: int) -> str:
    return decoded(read_bytes(path, limit))[0]


def read_bytes(path: Path, limit: int) -> bytes:
    """A file of more than `limit` bytes is refused unread."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from error
    if data.startswith((b"{\\rtf", b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        kind = "rich text" if data.startswith(b"{") else "an office document"
        raise UserError(f"{path}: is {kind}; save it as plain text")
    if len(data) > limit:
        raise UserError(f"{path}: is over the size limit of {limit // 1024:,} KiB")
    return data


def decoded(data: bytes) -> tuple[str, bool]:
    """The text, and whether it was saved as Unicode. If not, its accents are a guess."""
    # Imported late: the installer runs `configure` on a new card, before apt has fetched this.
    from charset_normalizer import from_bytes

    # Shown so little, it takes the first encoding that fits, and does not judge the language.
    found = from_bytes(data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS)
    return str(found[0]), found[0].encoding.startswith("utf")


def lines_of(text: str) -> Iterator[str]:
    """As `split` would give them, but one by one."""
    text, start = text.translate(_LOOKALIKES), 0
    for end in re.finditer(r"\r\r\n|\r\n|\r|\n", text):
        yield text[start : end.start()]
        start = end.end()
    yield text[start:]


def quoted(text: object) -> str:
    """A user's words, shortened and made safe to print."""
    try:
        shown = repr(text)
    except ValueError:  # Python refuses to print a number of thousands of digits
        return "a very long number"
    return shown if len(shown) <= 60 else shown[:57] + "..."
