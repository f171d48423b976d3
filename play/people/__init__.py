"""What is kept about a person across games, and erasing it."""

__all__: list[str] = []
