"""Trollbridge: reads the config, wires the parts together and starts."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cogs.app.client import Trollbridge
    from play.runtime.config import Config


def create_bot(config: "Config | None" = None) -> "Trollbridge":
    """The bot, not yet started. With no argument it reads the usual config. It needs no token."""
    # Imported here, so that worker processes and terminal commands never load discord.py.
    from cogs.app.client import ShardedTrollbridge, Trollbridge
    from play.runtime.config import load_config

    config = config or load_config()
    if config.shard_count is None:
        return Trollbridge(config)
    shard_ids = list(config.shard_ids) or None
    return ShardedTrollbridge(config, shard_count=config.shard_count, shard_ids=shard_ids)


def serve(config: "Config") -> None:
    import asyncio

    from cogs.app import process

    asyncio.run(process.serve(create_bot(config)))


def demonstrate(port: int) -> None:
    import asyncio

    from cogs.app import demo

    asyncio.run(demo.serve(port))


def examine(config: "Config") -> dict[str, tuple[bool, str]]:
    import asyncio

    from cogs.app import doctor

    return asyncio.run(doctor.examine(config))


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts a thread for every core
    from terminal.app import create_app, run

    run(create_app(serve, demonstrate, examine))


if __name__ == "__main__":
    main()
