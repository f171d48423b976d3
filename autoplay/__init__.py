"""Computer players, built on the rules alone."""
