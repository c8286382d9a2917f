"""What a served page says when the student's code raises an exception."""

import traceback


def in_words(error: BaseException, needed_by: str) -> tuple[str, str]:
    """A sentence, and the traceback if it helps."""
    if isinstance(error, NotImplementedError):
        function = traceback.extract_tb(error.__traceback__)[-1].name
        return f"{needed_by} needs your {function}. Write it, and start the program again.", ""
    trace = "".join(traceback.format_exception(error, limit=-6))
    return "Your code stopped with an error. Mend it, and start the program again.", trace
