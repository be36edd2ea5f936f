"""The one error that is shown to a person instead of a traceback."""


class UserError(Exception):
    """Something a person can put right. The message names the cause and, if it can, the fix."""
