"""Rolls and odds in words and pictures."""
