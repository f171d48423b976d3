"""Opening a table, who sits at it, and what its host may do."""

__all__: list[str] = []
