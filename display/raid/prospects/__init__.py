"""What an order would bring and risk, before it is given: offers and forecasts."""

__all__: list[str] = []
