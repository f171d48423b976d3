"""Measures and shapes, and the ground as one size of base finds it."""

__all__: list[str] = []
