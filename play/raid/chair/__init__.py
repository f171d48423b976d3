"""An umpired raid: who has which office, players' questions, the desk, and the report's edits."""

__all__: list[str] = []
