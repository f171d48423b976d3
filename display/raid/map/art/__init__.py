"""The drawings that maps are made of. They know nothing of a position."""
