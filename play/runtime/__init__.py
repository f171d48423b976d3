"""What one running process has: its config, database, workers and limits. It knows no game."""

__all__: list[str] = []
