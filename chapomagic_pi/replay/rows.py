"""Reads the rows of a trace, with whatever delimiter and number format a spreadsheet used."""

import csv
import re
from decimal import Decimal
from difflib import get_close_matches

from ..game.entries import SEATS, Seat
from ..text import quoted
from ..units import MS
from .formats import CURRENT

COLUMNS = ("time_ms", "seat", "contact")
NUMBER = re.compile(r"[-+]?(\d{1,15}(\.\d{0,30})?|\.\d{1,30})(e[-+]?\d{1,2})?", re.ASCII)
_TIME_MS = re.compile(r"time[\W_]+ms")
_GROUPED = re.compile(r"\d{1,3}([,. '])\d{3}(\1\d{3})*(?!\1)[.,]\d+|\d{1,3}([ ']\d{3})+")


class BrokenRow(ValueError):
    """Raised for a malformed first row, whose line number is in `number`.

    Such a line could be a title, so it is reported only when a row follows it instead of a header.
    """

    def __init__(self, number: int, line: str) -> None:
        super().__init__(
            f"expected {', '.join(COLUMNS)}, not {quoted(line)}; if it is a title, put # before it"
        )
        self.number = number


class Rows:
    """Reads a trace's rows one at a time.

    It learns the delimiter and the order of the columns from the header, or from the first row if
    there is no header.
    """

    def __init__(self) -> None:
        self.columns: tuple[int, ...] | None = None
        self._delimiter = ","
        self._width = len(COLUMNS)
        self._doubtful: BrokenRow | None = None

    def read(self, number: int, line: str) -> tuple[int, Seat, str] | None:
        """Return the time in nanoseconds, the seat and the contact that this line holds.

        Return None for the header, and for a title above the header. `number` is the line's number
        in the file. A malformed row raises `ValueError`.
        """
        if self._is_header(line):
            self._doubtful = None
            return None
        if self.columns is None:
            if not self._doubtful and _is_like_a_row(line):
                self._doubtful = BrokenRow(number, line)
            return None
        if self._doubtful:
            raise self._doubtful
        cells = _cells(line, self._delimiter)
        if len(cells) <= max(self.columns) or any(cells[self._width :]):
            raise ValueError(f"expected {', '.join(COLUMNS)}, not {quoted(line)}")
        time, seat, contact = (cells[column] for column in self.columns)
        return read_time(time), read_seat(seat), contact

    def _is_header(self, line: str) -> bool:
        """Tell whether this line is the header, and learn the columns from it if possible.

        The header is a line that names all the columns. A first row with no header above it also
        sets the columns, to their usual order.
        """
        may_have_names = "seat" in line and _TIME_MS.search(line)
        if self.columns is not None and not may_have_names:
            return False
        for delimiter in ",;\t| ":
            cells = _cells(line, delimiter)
            names = [re.sub(r"[\W_]+", "_", cell).strip("_") for cell in cells if may_have_names]
            if set(COLUMNS) <= set(names):
                self.columns = tuple(names.index(name) for name in COLUMNS)
                self._delimiter, self._width = delimiter, len(cells)
                return True
            if self.columns is None and len(cells) >= 3 and re.fullmatch(r"[-\d.,]+", cells[0]):
                self.columns, self._delimiter = (0, 1, 2), delimiter
                return False
        return False


def _is_like_a_row(line: str) -> bool:
    """Tell whether a line has at least two of a row's three parts, and few other words."""
    words = re.findall(r"\d[\d.]*|[^\W\d]+", line[:100])
    numbers = sum(word[0].isdigit() for word in words)
    contact = any(get_close_matches(word, CURRENT.contacts, cutoff=0.7) for word in words)
    return len(words) - numbers <= 3 and (numbers >= 2 or (numbers == 1 and contact))


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row]


def read_time(text: str) -> int:
    """Read a time that is written in milliseconds, and return it in nanoseconds.

    The text may have a decimal comma and separators between its thousands. Raise `ValueError` if
    the text is not a number, or is too large.
    """
    plain = text
    if grouped := _GROUPED.fullmatch(text):
        plain = text.replace(grouped[1] or " ", "").replace("'", "")
    plain = plain.replace(",", ".")
    if not NUMBER.fullmatch(plain) or abs(time := round(Decimal(plain) * MS)) >= 2**62:
        raise ValueError(f"the time must be a number of milliseconds, not {quoted(text)}")
    return time


def read_seat(text: str) -> Seat:
    """Read a seat's number from 1 to 4, which a spreadsheet may have written as "01" or "1.0".

    Raise `ValueError` for any other text.
    """
    found = re.fullmatch(r"0*([0-9])([.,]0*)?", text)
    if not found or int(found[1]) not in SEATS:
        raise ValueError(f"the seat must be 1 to 4, not {quoted(text)}")
    return Seat(int(found[1]))
