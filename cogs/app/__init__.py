"""The bot as a process: its client, start, health check, doctor and demo."""

__all__: list[str] = []
