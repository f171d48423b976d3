import discord
import pytest

from cogs.dice import rolls
from rules.chance import ScriptedDice


@pytest.fixture
def script(monkeypatch):
    """Queues the faces of the next dice."""
    dice = ScriptedDice([])
    monkeypatch.setattr(rolls, "DICE", dice)
    yield lambda *faces: dice.left.extend(faces)
    assert dice.left == []


@pytest.fixture
def host(club):
    allowed = discord.Permissions(manage_guild=True, manage_messages=True)
    role = club.guild.create_role("Hosts", permissions=allowed)
    return club.guild.add_member(club.env.create_user("Host"), roles=[role])
