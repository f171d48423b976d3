import pytest
from simcord import interactions

from tests.cogs.test_admin import admin  # noqa: F401


@pytest.fixture
def locales(club, monkeypatch):
    """The language of each member's Discord, by name. The simulator's is always English."""
    chosen, usual = {}, interactions.base_payload

    def in_their_language(*arguments, **options):
        record, payload = usual(*arguments, **options)
        for name, locale in chosen.items():
            if club[name].id == options["user_id"]:
                payload["locale"] = locale
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", in_their_language)
    return chosen
