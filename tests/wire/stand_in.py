"""A stand-in for Discord on loopback: its routes, rate limits and nonces, and faults on demand.

It is written from Discord's documentation, and has never been compared with the live service.
"""

import asyncio
import json
import re
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.wire.gateway import BOT, BOT_ID, EVERYTHING, MESSAGES, Gateway, user

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.abcdef.not-a-real-token"
APPLICATION = {"id": str(BOT_ID), "name": "bot", "description": "", "icon": None, "owner": BOT}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
TEXT, DIRECT, VOICE, THREAD, PRIVATE_THREAD, FORUM = 0, 1, 2, 11, 12, 15
GLOBAL_LIMIT = 50
BUCKETS = {"messages": (5, 1.0), "threads": (50, 300.0)}  # requests and seconds, for each channel
STAMP = "2027-01-01T00:00:00+00:00"


@dataclass
class Fault:
    """Refuses the requests that match, until it is taken off `faults` or has no `times` left."""

    route: str  # a pattern for "METHOD /path"
    status: int | None  # None takes the request, and never answers it
    code: int | None = None  # with none, the answer is a proxy's page
    times: float = float("inf")
    with_files: bool = False
    saying: str = ""
    hits: int = 0


@dataclass
class Exchange:
    """One interaction, and all that it has been answered with."""

    channel_id: int
    sent: float
    first: float | None = None
    whole: float | None = None
    answers: list = field(default_factory=list)

    @property
    def text(self):
        return words(self.answers[-1]) if self.answers else ""


def parts(message):
    for part in message.get("components") or ():
        yield part
        yield from parts(part)


def words(message):
    embeds = [e.get(key) for e in message.get("embeds") or () for key in ("title", "description")]
    shown = [part.get("content") for part in parts(message)]
    return "\n".join(filter(None, [message.get("content"), *embeds, *shown]))


def _snowflakes():
    """Ids that tell when they were made, as Discord's do."""
    last = 0
    while True:
        yield (last := max(last + 1, discord.utils.time_snowflake(discord.utils.utcnow())))


def _json(body, status=200, headers=()):
    # discord.py takes only a bare application/json, and a 429 with no Via for Cloudflare's ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **dict(headers)}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def _read(request):
    """The JSON of a request, with `files` for the names of its uploads."""
    data = await request.read()
    if request.content_type != "multipart/form-data":
        return json.loads(data) if data else dict(request.query)
    payload = data.split(b'name="payload_json"', 1)[1].split(b"\r\n\r\n", 1)[1].split(b"\r\n--")[0]
    names = re.findall(rb'name="files\[\d+\]"; filename="(.*?)"', data)
    return json.loads(payload) | {"files": [name.decode() for name in names]}


class StandIn:
    """Use it with `async with`. `round_trip` is how long each answer takes."""

    def __init__(self, round_trip=0.0):
        self.round_trip, self.permissions = round_trip, EVERYTHING
        self.channels, self.messages = {}, defaultdict(list)
        self.gateway = Gateway(self.channels)
        self.faults, self.nonces, self.commands, self.exchanges = [], {}, [], {}
        self.requests = []  # (time, "METHOD /path", status), but for answers to interactions
        self.on_post = lambda message: None
        self._ids, self._recent, self._buckets = _snowflakes(), deque(), {}
        app = web.Application(client_max_size=11 * 2**20)
        app.add_routes([web.get("/ws", self.gateway.serve), web.route("*", "/{p:.*}", self._serve)])
        self._server = TestServer(app, host="127.0.0.1")

    async def __aenter__(self):
        await self._server.start_server(access_log=None, shutdown_timeout=0.1)
        self.address = f"127.0.0.1:{self._server.port}"
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    def refuse(self, *arguments, **options):
        self.faults.append(Fault(*arguments, **options))
        return self.faults[-1]

    # What Discord answers.

    async def _serve(self, request):
        route, body = f"{request.method} {request.path}", await _read(request)
        limited = not request.path.startswith(("/interactions", "/webhooks"))
        if limited and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        headers, response = self._limit(request) if limited else ({}, None)
        fault = self._fault(route, body) if response is None else None
        if fault and fault.status:
            refusal = {"code": fault.code, "message": f"Refusal {fault.code}"}
            page = web.Response(status=fault.status, text="<html>Blocked</html>")
            response = _json(refusal, fault.status) if fault.code else page
        elif response is None:
            answer = await self._answer(request.method, request.path.split("/")[1:], body)
            response = _json(answer, headers=headers)
        if limited:
            self.requests.append((time.monotonic(), route, response.status))
        await asyncio.sleep(3600 if fault and not fault.status else self.round_trip)
        return response

    def _fault(self, route, body):
        for fault in self.faults:
            files = not fault.with_files or "files" in body
            if (
                files
                and fault.saying in json.dumps(body)
                and fault.hits < fault.times
                and re.match(fault.route, route)
            ):
                fault.hits += 1
                return fault
        return None

    def _limit(self, request):
        """The bucket's headers, and a 429 if the request is one too many."""
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_LIMIT:
            return {}, _json({"retry_after": self._recent[0] + 1 - now, "global": True}, 429)
        self._recent.append(now)
        found = re.match(r"/channels/(\d+)/(\w+)", request.path)
        if not found:
            return {}, None
        (limit, window), name = BUCKETS[found[2]], f"{request.method}-{found[2]}"
        used, ends = self._buckets.get((name, found[1]), (0, 0))
        used, ends = (1, now + window) if now >= ends else (used + 1, ends)
        self._buckets[name, found[1]] = used, ends
        if used > limit:
            return {}, _json({"retry_after": ends - now, "global": False}, 429)
        told = {
            "Bucket": name,
            "Limit": limit,
            "Remaining": limit - used,
            "Reset-After": ends - now,
        }
        return {f"X-RateLimit-{key}": str(value) for key, value in told.items()}, None

    async def _answer(self, method, path, body):
        match method, *path:
            case "POST", "interactions", number, _, "callback":
                self._note(int(number), body.get("data") or {}, body, body["type"] not in (5, 6))
                return {"interaction": {"id": number}}
            case _, "webhooks", _, number, *_:
                self._note(int(number), body, body, method != "DELETE")
                return self._message(self.exchanges[int(number)].channel_id, {})
            case "POST", "channels", channel_id, "messages":
                return await self._post(int(channel_id), body)
            case "GET", "channels", channel_id, "messages":
                before = int(body.get("before", 2**63))
                older = [m for m in self.messages[int(channel_id)] if int(m["id"]) < before]
                return older[::-1][: int(body["limit"])]
            case _, "channels", channel_id, "messages", number:
                posts = self.messages[int(channel_id)]
                message = next((m for m in posts if m["id"] == number), None)
                if message and method == "DELETE":
                    posts.remove(message)
                elif message:
                    message |= self._shown(body)
                return message or self._message(channel_id, body)
            case "POST", "channels", channel_id, "threads":
                guild_id = self.channels[int(channel_id)]["guild_id"]
                number = self.channel(int(guild_id), THREAD, int(channel_id))
                first = (
                    {"message": await self._post(number, body["message"])}
                    if "message" in body
                    else {}
                )
                return self.channels[number] | first
            case "GET", "channels", channel_id:
                return self.channels[int(channel_id)]
            case "POST", "users", "@me", "channels":
                number = body["recipient_id"]  # which serves as the channel's id too
                return {"id": str(number), "type": DIRECT, "recipients": [user(number)]}
            case "GET", "users", "@me", "guilds":
                return [{"name": "club", "permissions": self.permissions}]
            case "GET", "users", number:
                return BOT if number == "@me" else user(number)
            case "GET", "guilds", _, "members", number:
                return {"user": user(number), "roles": [], "flags": 0}
            case "GET", "oauth2", *_:
                return APPLICATION
            case "GET", "gateway", "bot":
                return {"url": f"ws://{self.address}/ws", "shards": 1, "session_start_limit": {}}
            case _, "applications", _, "commands":
                ids = {"id": "1", "application_id": str(BOT_ID)}
                self.commands = [one | ids for one in body] if method == "PUT" else self.commands
                return self.commands
        raise web.HTTPNotImplemented(text=f"{method} {path}")

    def _note(self, number, message, body, whole):
        exchange, now = self.exchanges[number], time.monotonic()
        exchange.first = exchange.first or now
        if whole:
            exchange.answers.append(message | {"files": body.get("files", [])})
            if not words(message).startswith("⏳"):
                exchange.whole = now

    @staticmethod
    def _shown(body):
        """Posting or editing, a message mentions only those whom this request allows."""
        shown = {key: body[key] for key in ("content", "embeds", "components") if body.get(key)}
        allowed = map(str, body.get("allowed_mentions", {}).get("users", []))
        return shown | {"mentions": [user(n) for n in allowed if f"<@{n}>" in words(body)]}

    def _message(self, channel_id, body):
        message = {"id": str(next(self._ids)), "channel_id": str(channel_id), "author": BOT}
        message |= {"content": "", "type": 0, "timestamp": STAMP, "edited_timestamp": None}
        message |= dict.fromkeys(("attachments", "components", "embeds", "mention_roles"), ())
        message |= dict.fromkeys(("pinned", "mention_everyone", "tts"), False)
        return message | self._shown(body) | {"files": body.get("files", [])}

    async def _post(self, channel_id, body):
        key = channel_id, body.get("nonce")
        if not (body.get("enforce_nonce") and key in self.nonces):
            self.nonces[key] = message = self._message(channel_id, body)
            self.messages[channel_id].append(message)
            self.on_post(message)
        return self.nonces[key]

    # What admins and members do.

    def channel(self, guild_id, kind=TEXT, parent=None, number=None):
        number = number or next(self._ids)
        channel = {"id": str(number), "guild_id": str(guild_id), "type": kind, "name": "table"}
        channel |= {"position": 0, "parent_id": parent and str(parent), "bitrate": 1}
        channel |= {"user_limit": 0, "owner_id": "1", "message_count": 0, "member_count": 1}
        if parent:
            channel["thread_metadata"] = {"archived": False, "archive_timestamp": STAMP}
            channel["thread_metadata"]["auto_archive_duration"] = 60
        self.channels[number] = channel
        return number

    def chatter(self, channel_id):
        return self._message(channel_id, {"content": "Hello"}) | {"author": user(7)}

    async def chat(self, channel_id, user_id):
        guild_id = self.channels[channel_id]["guild_id"]
        message = self._message(channel_id, {}) | {"guild_id": guild_id, "author": user(user_id)}
        if self.gateway.intents & MESSAGES:
            member = {"roles": [], "flags": 0, "joined_at": STAMP}
            await self.gateway.tell(int(guild_id), "MESSAGE_CREATE", message | {"member": member})

    async def command(self, channel_id, user_id, name, /, typing=False, allowed=None, **options):
        top, _, sub = name.partition(" ")
        kinds = {str: 3, int: 4, bool: 5}
        given = [
            {"name": key, "type": kinds[type(value)], "value": value, "focused": typing}
            for key, value in options.items()
        ]
        given = [{"name": sub, "type": 1, "options": given}] if sub else given
        data = {"id": "1", "name": top, "type": 1, "options": given}
        more = {} if allowed is None else {"app_permissions": str(allowed.value)}
        return await self._interact(channel_id, user_id, 4 if typing else 2, data, **more)

    async def tap(self, channel_id, user_id, message, label):
        button = next(part for part in parts(message) if part.get("label", "").startswith(label))
        data = {"custom_id": button["custom_id"], "component_type": 2}
        flags = message.get("flags", 0) | (0 if "id" in message else 64)  # an answer is private
        tapped = self._message(channel_id, message) | {"flags": flags}
        return await self._interact(channel_id, user_id, 3, data, message=tapped)

    async def _interact(self, channel_id, user_id, kind, data, **more):
        number, channel = next(self._ids), self.channels[channel_id]
        self.exchanges[number] = Exchange(channel_id, time.monotonic())
        event = {"id": str(number), "token": str(number), "application_id": str(BOT_ID)}
        event |= {"version": 1, "type": kind, "data": data, "channel": channel}
        event |= {"guild_id": channel["guild_id"], "app_permissions": EVERYTHING}
        event |= {"authorizing_integration_owners": {"0": channel["guild_id"]}}
        member = {"user": user(user_id), "roles": [], "flags": 0, "permissions": EVERYTHING}
        event |= {"member": member, "attachment_size_limit": 10 * 2**20, **more}
        await self.gateway.tell(int(channel["guild_id"]), "INTERACTION_CREATE", event)
        return self.exchanges[number]
