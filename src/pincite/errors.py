"""The error that users see as a message rather than a traceback."""


class PinciteError(Exception):
    """A mistake in the input or the set-up. The message names the file or value, and the cause."""
