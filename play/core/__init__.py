"""A stored game of any kind: loading it, acting in it, saving it and finishing it."""

__all__: list[str] = []
