"""The database itself, whatever its tables hold: connections, migrating and backups."""

__all__: list[str] = []
