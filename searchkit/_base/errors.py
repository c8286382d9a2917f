"""The one error that is shown as a message, with no traceback."""


class UsageError(Exception):
    """A wrong call, course or input file. The message names the cause."""
