"""What must be said, from when it is queued until it is sent or hopeless."""

__all__: list[str] = []
