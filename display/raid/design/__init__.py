"""A scenario as its designer sees it: its summary, its balance and its file."""

__all__: list[str] = []
