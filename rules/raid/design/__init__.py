"""Making a table: checking a scenario, editing one, and making one up."""

__all__: list[str] = []
