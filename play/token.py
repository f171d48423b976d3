"""The form of a Discord bot token."""

import base64
import re

from rules.refusal import Refusal


def bot_id(token: str) -> int:
    """The id that a token begins with. Raises Refusal if it is not shaped like a token."""
    if re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token, re.ASCII):
        first = token.split(".")[0]
        if len(first) % 4 != 1 and (digits := base64.urlsafe_b64decode(first + "==")).isdigit():
            return int(digits)
    raise Refusal("hosting.token_form")
