"""What every command and button is made of: replies, components, forms and threads."""

__all__: list[str] = []
