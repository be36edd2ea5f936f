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
    """Return a file's text, whether it was saved as UTF-8, UTF-16 or a Western encoding.

    Raise UserError if the file cannot be read, is over `limit` bytes, or is rich text or an office
    document.
    """
    return decoded(read_bytes(path, limit))[0]


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file's bytes, or raise UserError if it cannot be read or is over `limit` bytes.

    Rich text and office documents are refused too.
    """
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
    """Decode a file's bytes, and return the text and whether it was saved as Unicode.

    If it was not, the accented letters in the text are a guess.
    """
    # Imported late: the installer runs `configure` on a new card, before apt has fetched this.
    from charset_normalizer import from_bytes

    # With so small a sample, the library takes the first encoding that fits, whatever the language.
    found = from_bytes(data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS)
    return str(found[0]), found[0].encoding.startswith("utf")


def lines_of(text: str) -> Iterator[str]:
    """Yield the text's lines one by one, without their line endings.

    Curly quotes and unusual spaces become plain ones, and invisible marks are dropped. As with
    `str.split`, a text that ends with a newline has an empty last line.
    """
    text, start = text.translate(_LOOKALIKES), 0
    for end in re.finditer(r"\r\r\n|\r\n|\r|\n", text):
        yield text[start : end.start()]
        start = end.end()
    yield text[start:]


def quoted(text: object) -> str:
    """Return a user's words or value for a message, safe to print and cut to 60 characters.

    Only text is put in quotes. A number that is too long to print becomes "a very long number".
    """
    try:
        shown = repr(text)
    except ValueError:  # Python refuses to print a number of thousands of digits
        return "a very long number"
    return shown if len(shown) <= 60 else shown[:57] + "..."
