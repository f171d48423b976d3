import pytest


@pytest.fixture(autouse=True)
def no_maps(unpainted):
    """These tests are of who plays whom, and what comes of it."""
