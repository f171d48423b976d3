"""All that the bot says and does unasked: the scheduler and the sender."""

__all__: list[str] = []
