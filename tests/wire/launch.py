"""`trollbridge`, pointed at a stand-in. As a script, it starts the checkout that is on the path.

With a file to read the clock's lead from, it also sweeps often, so that no test has to wait,
and deals the same games at every run.
WIRE_COMMAND holds any command other than running the bot, and WIRE_IDLE the seconds after which
its workers are let go.
"""

import mmap
import os
import secrets
import sys
import time


def main(address, clock_file=None):
    import discord
    import yarl

    import bot

    discord.http.Route.BASE = f"http://{address}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/ws")
    if idle := os.environ.get("WIRE_IDLE"):
        from play.runtime import workers

        workers.REGULAR_IDLE = float(idle)
    if clock_file:
        from tests.seeded import draws

        with open(clock_file, "r+b") as file:
            lead = memoryview(mmap.mmap(file.fileno(), 8)).cast("q")
        create_bot = bot.create_bot
        vars(secrets).update(draws())

        def hurried(config):

            from cogs.posts.scheduler import Delivery

            Delivery.sweeper.change_interval(seconds=0.2)
            made = create_bot(config)
            made.services.clock = lambda: time.time() + lead[0]
            made._connection.guild_ready_timeout = 0.2
            return made

        bot.create_bot = hurried
    sys.argv[1:] = os.environ.get("WIRE_COMMAND", "").split()
    bot.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
