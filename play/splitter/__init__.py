"""Splitter's use cases."""
