"""Lengths of time and days, as people type them and servers count them. It knows no game."""

__all__: list[str] = []
