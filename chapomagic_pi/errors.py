"""The error that a person is shown instead of a traceback, and a way to print any text safely."""


class UserError(Exception):
    """An error that a person can put right. Its message names the cause and, if it can, the fix."""


class PinRefused(UserError):
    """The kernel will not give us a GPIO pin. The message names the pin, and says why."""


def printable(text: object) -> str:
    """Return the text with escapes in place of control characters and bytes that are not UTF-8."""
    return "".join(
        letter
        if letter.isprintable() or letter == "\u00a0"
        else f"\\x{ord(letter) & 0xFF:02x}"
        if "\udc80" <= letter <= "\udcff"
        else ascii(letter)[1:-1]
        for letter in str(text)
    )
