"""The raid in words and pictures."""
