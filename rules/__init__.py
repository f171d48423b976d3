"""The games themselves: pure and synchronous, with no clock."""
