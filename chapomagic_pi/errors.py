"""The one error that is shown to a person instead of a traceback, and safe printing."""


class UserError(Exception):
    """Something a person can put right. The message names the cause and, if it can, the fix."""


def printable(text: object) -> str:
    """With escapes for what a terminal would act on, and for bytes that are not UTF-8."""
    return "".join(
        letter
        if letter.isprintable() or letter == "\u00a0"
        else f"\\x{ord(letter) & 0xFF:02x}"
        if "\udc80" <= letter <= "\udcff"
        else ascii(letter)[1:-1]
        for letter in str(text)
    )
