"""`doctor --online` and `health`, against the stand-in and a running bot."""

import asyncio
import json
import os
import sys

import pytest

from play.runtime.token import PERMISSION_BITS
from tests.wire import launch
from tests.wire.process import ROOT, until
from tests.wire.stand_in import APPLICATION

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def command(world, words, **more):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, launch.__file__, world.discord.address),
        cwd=world.bot.folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "WIRE_COMMAND": words, **more},
        stdout=asyncio.subprocess.PIPE,
    )
    printed, _ = await process.communicate()
    return process.returncode, json.loads(printed)


async def test_a_bot_that_is_set_up_right_is_well(world):
    await until(lambda: world.discord.commands)
    code, found = await command(world, "doctor --online --json")
    assert code == 0 and {"login", "install", "commands"} <= found["checks"].keys()
    assert (await command(world, "health"))[0] == 0


async def test_a_link_with_no_bot_and_a_missing_command_are_named(world, monkeypatch):
    link = {"scopes": ["applications.commands"], "permissions": "0"}
    monkeypatch.setitem(APPLICATION, "install_params", link)
    others = [one for one in world.discord.commands if one["name"] != "odds"]
    monkeypatch.setattr(world.discord, "commands", others)
    code, found = await command(world, "doctor --online --json")
    assert code == 1 and "installs no bot user" in found["checks"]["install"]["text"]
    assert "/odds" in found["checks"]["commands"]["text"] and world.discord.commands is others


async def test_a_token_that_discord_refuses_is_named(world):
    code, found = await command(world, "doctor --online --json", DISCORD_TOKEN="MTIz.abc.def")
    assert code == 1 and "refused the token" in found["checks"]["login"]["text"]


async def test_a_server_that_withholds_history_is_named(world, monkeypatch):
    monkeypatch.setattr(world.discord, "permissions", str(PERMISSION_BITS & ~(1 << 16)))
    code, found = await command(world, "doctor --online --json")
    assert code == 1 and "Read Message History" in found["checks"]["history"]["text"]


async def test_commands_name_only_the_installs_that_the_app_supports(world, monkeypatch):
    def installs():
        return {one["name"]: one["integration_types"] for one in world.discord.commands}

    await until(installs)
    assert set(map(tuple, installs().values())) == {(0,)}
    assert all(2 not in one["contexts"] for one in world.discord.commands)
    monkeypatch.setitem(APPLICATION, "integration_types_config", {"0": {}, "1": {}})
    await world.bot.stop()
    await world.start()
    assert (installs()["roll"], installs()["game"]) == ([0, 1], [0])
