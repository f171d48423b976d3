"""`/health` and `/metrics` over HTTP, if the config gives a port."""

import asyncio
import time

from aiohttp import web
from discord.ext import commands, tasks

from cogs.app.client import Trollbridge
from play.posts import outbox
from rules.refusal import Refusal

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10)
PULSE = 0.25


class Health(commands.Cog):
    def __init__(self, bot: Trollbridge) -> None:
        import prometheus_client as prometheus

        self.bot = bot
        self.registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        self.answers, self.lag = (
            prometheus.Histogram(
                f"trollbridge_{name}_seconds", about, buckets=BUCKETS, registry=registry
            )
            for name, about in (("answer", "Time to first answer"), ("loop_lag", "Event-loop lag"))
        )
        self.queued, self.overdue = (
            prometheus.Gauge(f"trollbridge_{name}", about, registry=registry)
            for name, about in (
                ("queued_posts", "Posts to send"),
                ("overdue_turns", "Past deadline"),
            )
        )
        self._render = prometheus.generate_latest
        app = web.Application()
        app.add_routes([web.get("/health", self.health), web.get("/metrics", self.metrics)])
        self.runner = web.AppRunner(app, access_log=None)

    async def cog_load(self) -> None:
        config = self.bot.services.config
        await self.runner.setup()
        try:
            await web.TCPSite(self.runner, config.metrics_host, config.metrics_port).start()
        except OSError as error:
            where = {"host": config.metrics_host, "port": config.metrics_port}
            raise Refusal("hosting.port_taken", cause=error.strerror, **where) from None
        self.bot.on_answered = self.answers.observe
        self.pulse.start()

    async def cog_unload(self) -> None:
        self.pulse.cancel()
        await self.runner.cleanup()

    @tasks.loop(seconds=PULSE)
    async def pulse(self) -> None:
        """How long a task that is ready has to wait for the loop."""
        began = time.perf_counter()
        await asyncio.sleep(0.01)
        self.lag.observe(max(0, time.perf_counter() - began - 0.01))

    async def _backlog(self) -> dict[str, int]:
        queued, overdue = await outbox.backlog(self.bot.services)
        self.queued.set(queued)
        self.overdue.set(overdue)
        return {"queued_posts": queued, "overdue_turns": overdue}

    async def health(self, _request: web.Request) -> web.Response:
        outages = self.bot.services.outages
        try:
            facts = {"database": outages.recorded, **await self._backlog()}
        except Refusal:
            facts = {"database": False}
        cut_off = outages.is_cut_off(self.bot.services.now())
        facts["discord"] = self.bot.is_ready() and not (self.bot.stopping or cut_off)
        well = bool(facts["database"] and facts["discord"])
        return web.json_response({"ok": well, **facts}, status=200 if well else 503)

    async def metrics(self, request: web.Request) -> web.Response:
        await self.health(request)
        return web.Response(body=self._render(self.registry), content_type="text/plain")


async def setup(bot: Trollbridge) -> None:
    if bot.services.config.metrics_port is not None:
        await bot.add_cog(Health(bot))
