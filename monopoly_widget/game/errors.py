"""The error for an action that cannot be played."""


class IllegalAction(ValueError):
    """The action was unknown, malformed or refused, and changed nothing. The message says why."""
