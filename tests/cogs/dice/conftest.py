import discord
import pytest

from cogs.dice import rolling
from rules.chance import ScriptedDice
from rules.refusal import Refusal


@pytest.fixture
def script(monkeypatch):
    """Queues the faces of the next dice."""
    dice = ScriptedDice([])
    monkeypatch.setattr(rolling, "DICE", dice)
    yield lambda *faces: dice.left.extend(faces)
    assert dice.left == []


@pytest.fixture
def host(club):
    allowed = discord.Permissions(manage_guild=True, manage_messages=True)
    role = club.guild.create_role("Hosts", permissions=allowed)
    return club.guild.add_member(club.env.create_user("Host"), roles=[role])


@pytest.fixture(autouse=True)
def refusals_are_answers(club):
    """The simulator counts all that reaches the error handler, but a refusal is no fault."""

    def raise_faults():
        errors = [getattr(error, "original", error) for error in club.env.errors]
        assert [error for error in errors if not isinstance(error, Refusal)] == []

    club.env.raise_errors = raise_faults
