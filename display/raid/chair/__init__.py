"""An umpired raid in words: rulings as they are told, the desk, and the effects that it offers."""

__all__: list[str] = []
