"""The lobby, and the commands that every game shares."""

__all__: list[str] = []
