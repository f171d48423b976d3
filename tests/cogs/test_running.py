"""The real process, logging in to a stand-in for Discord on loopback."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.cogs.test_admin import TOKEN

USER = {"id": "1", "username": "bot", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "1", "name": "bot", "description": "", "icon": None, "owner": USER}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
LAUNCH = """
import sys, discord, yarl, bot
address = sys.argv.pop()
discord.http.Route.BASE = f"http://{address}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
bot.main()
"""


@pytest.fixture
async def launch(tmp_path):
    identified = asyncio.get_running_loop().create_future()

    async def rest(request):
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        body = {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION}.get(request.path, [])
        response = web.json_response(body, status=200 if known else 401)
        response.charset = None  # discord.py takes only a bare application/json
        return response

    async def gateway(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            if message.json()["op"] == 2:
                identified.set_result(message.json()["d"])
        return socket

    app = web.Application()
    app.add_routes([web.get("/gateway", gateway), web.route("*", "/{rest:.*}", rest)])

    async def start(token):
        environment = os.environ | {
            "DISCORD_TOKEN": token,
            "PYTHONPATH": str(Path(__file__).parents[2]),
        }
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
        address = f"{server.host}:{server.port}"
        command = (sys.executable, "-c", LAUNCH, address)
        return await asyncio.create_subprocess_exec(
            *command, cwd=tmp_path, env=environment, **pipes
        ), identified

    async with TestServer(app, host="127.0.0.1") as server:
        yield start


async def test_it_prints_the_invite_connects_and_stops_cleanly_on_sigterm(launch, tmp_path):
    process, identified = await launch(TOKEN)
    assert (await asyncio.wait_for(identified, 60))["intents"] == 1 + 512  # servers and messages
    process.send_signal(signal.SIGTERM)
    out, err = await asyncio.wait_for(process.communicate(), 60)
    assert (process.returncode, err) == (0, b"") and b"client_id=123456789012345678" in out
    assert os.listdir(tmp_path) == ["trollbridge.db"]


async def test_a_token_that_discord_refuses_gets_one_line(launch):
    process, _ = await launch(TOKEN + "x")
    _, err = await asyncio.wait_for(process.communicate(), 60)
    (line,) = err.decode().splitlines()
    assert process.returncode == 2 and "refused the token" in line
