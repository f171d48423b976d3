"""What a host has typed for a game and may yet change. Each is some texts by name."""

from collections.abc import Mapping
from typing import Literal

import msgspec
from sqlalchemy import delete, select

from db.database import Database
from db.tables import desks

__all__ = ["Topic", "find", "keep"]

Topic = Literal["ruling", "report"]


async def keep(
    db: Database, game_id: int, topic: Topic, user_id: int, texts: Mapping[str, str]
) -> None:
    """With no texts, the row goes."""
    key = {"game_id": game_id, "topic": topic, "user_id": user_id}
    row = db.upsert(desks, **key, document=msgspec.json.encode(texts))
    await db.change(row if texts else delete(desks).filter_by(**key))


async def find(db: Database, game_id: int, topic: Topic, user_id: int) -> dict[str, str]:
    found = select(desks.c.document).filter_by(game_id=game_id, topic=topic, user_id=user_id)
    return msgspec.json.decode(await db.value(found) or b"{}", type=dict[str, str])
