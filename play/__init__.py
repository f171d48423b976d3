"""Use cases: load, apply and store, in one transaction."""
