"""What a misbehaving bot raises."""


class BotError(RuntimeError):
    """A bot failed, gave an answer that makes no sense, or would never stop acting."""
