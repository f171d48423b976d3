"""The form of a Discord bot token."""

import base64
import re

from rules.refusal import Refusal
from rules.typed import visible

# View Channel, Send Messages, Embed Links, Attach Files, Read Message History, Create Public
# Threads, and Send Messages in Threads.
PERMISSION_BITS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 35, 38))


def as_pasted(typed: str) -> str:
    """Without the quotes, the "Bot " and the unseen characters that come along with a token."""
    marks = " \t\r\n\xa0\"'`“”„‘’"
    text = re.sub(r"(?i)^(?:export\s+)?discord_token\s*=", "", visible(typed).strip(marks))
    return "".join(re.sub(r"(?i)^bot\s+", "", text.strip(marks)).strip(marks).split())


def invite_link(token: str) -> str:
    """Raises Refusal as `bot_id` does."""
    asked = f"scope=bot+applications.commands&permissions={PERMISSION_BITS}"
    return f"https://discord.com/oauth2/authorize?client_id={bot_id(token)}&{asked}"


def bot_id(token: str) -> int:
    """The id that a token begins with. Raises Refusal if it is not shaped like a token."""
    if re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token, re.ASCII):
        first = token.split(".")[0]
        if len(first) % 4 != 1 and (digits := base64.urlsafe_b64decode(first + "==")).isdigit():
            return int(digits)
    raise Refusal("hosting.token_form")
