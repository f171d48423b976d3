"""What may happen next: an order's course, its exact odds, and what threatens a troll."""

__all__: list[str] = []
