"""State and events into words and pictures. Knows no Discord."""
