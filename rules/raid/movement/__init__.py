"""Getting about the table: routes and what they cost. No die is thrown here."""

__all__: list[str] = []
