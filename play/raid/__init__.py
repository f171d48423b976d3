"""The raid's use cases."""
