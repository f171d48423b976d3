"""Heavy work runs in another process, because a busy thread would starve the event loop.

What games need goes first. Then servers take turns, and so do the members of each.
"""

import asyncio
import itertools
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

from play.runtime import purpose
from play.runtime.child import NICENESS as NICENESS
from play.runtime.child import follow_parent
from play.runtime.language import AUDIENCE, done_for
from play.runtime.purpose import Purpose
from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

IN_HAND = 2  # commands of one member's that may have jobs in a pool
BEHIND = 8  # jobs that wait for each process
LONG = 1.0  # seconds, after which a member's job no longer keeps other members waiting
SPARE_IDLE = 60  # seconds that a spare process is kept
REGULAR_IDLE = 30 * 60  # and any other. The next job then waits a second or two for a new one
FIRST_PROGRESS, NEXT_PROGRESS = 3, 4


class NotNow(Refusal):
    """The workers cannot do this job just now. That is no fault of the job's, or of its game's."""


class _Process:
    """One process, started on first use, and again after its death."""

    def __init__(self, humble: bool = False) -> None:
        self._humble = humble
        self._pool: ProcessPoolExecutor | None = None
        self._children: set[BaseProcess] = set()
        self.expiry: asyncio.TimerHandle | None = None

    async def run(self, call: Callable[[], T]) -> T:
        for _ in range(2):
            others = {*multiprocessing.active_children()}
            try:
                if self._pool is None:
                    context = multiprocessing.get_context("spawn")
                    self._pool = ProcessPoolExecutor(1, context, follow_parent, (self._humble,))
                result = asyncio.get_running_loop().run_in_executor(self._pool, call)
            except (BrokenProcessPool, OSError):  # it died while idle, or cannot be started
                self.kill()
                continue
            self._children |= {*multiprocessing.active_children()} - others
            try:
                return await result
            except (BrokenProcessPool, MemoryError):
                self.kill()
        raise NotNow("common.worker_lost")

    def kill(self) -> None:
        if pool := self._pool:
            self._pool = None
            while self._children:  # or Python would wait at exit for the job in hand
                self._children.pop().kill()
            pool.shutdown(wait=False, cancel_futures=True)


@dataclass(eq=False)
class _Job:
    call: Callable[[], Any]
    purpose: Purpose
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    began: float = 0

    @property
    def is_a_members(self) -> bool:
        return self.purpose.user_id is not None

    @property
    def queues(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Whose turn it takes. All the backlog counts as one server, with servers for members."""
        who = self.purpose
        server, member = (0, who.guild_id) if who.backlog else (who.guild_id, who.user_id or 0)
        return (server,), (server, member)


class Worker:
    """A pool started on first use. With no processes, work is done in place.

    With `spares`, it grows by up to two processes while members' long jobs hold the others: one
    that anyone may have, and one that only games may. A `humble` one gives way to every other
    process of the machine's, and is not kept when it has nothing to do.
    """

    def __init__(self, processes: int = 1, spares: bool = False, humble: bool = False) -> None:
        self._regular = processes
        self._kept = 0 if humble else processes
        self._processes = [_Process(humble) for _ in range(processes + 2 * spares)]
        self._waiting: list[_Job] = []
        self._running: dict[_Process, tuple[_Job, asyncio.Task[None]]] = {}
        self._served: dict[tuple[int, ...], int] = {}  # when each queue last had a turn
        self._turns = itertools.count(1)
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    async def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """`job` must be a module's own function, and its arguments and result must pickle.

        Whose job it is comes from `purpose`. Raises NotNow if that is a member who has too
        many in hand, if the process dies twice, or if the bot is stopping.
        """
        if not self._regular:
            return job(*args, **kwargs)
        call = partial(job, *args, **kwargs)
        mine = _Job(partial(done_for, AUDIENCE.get(), call), purpose.current())
        self._admit(mine.purpose)
        self._waiting.append(mine)
        self._start_jobs()
        try:
            await _show_progress(mine)
            result: T = await mine.result
            return result
        finally:
            mine.result.cancel()
            if mine in self._waiting:
                self._waiting.remove(mine)

    @property
    def is_behind(self) -> bool:
        """Whether work that nobody has asked for had better be left out."""
        return len(self._waiting) >= BEHIND * max(1, self._regular)

    def _jobs(self) -> list[_Job]:
        return [*self._waiting, *(job for job, _ in self._running.values())]

    def _admit(self, new: Purpose) -> None:
        if self._closed:
            raise NotNow("common.stopping")
        if new.user_id is not None and not new.saved:
            theirs = {job.purpose for job in self._jobs() if job.purpose.user_id == new.user_id}
            if len(theirs - {new}) >= IN_HAND:
                raise NotNow("common.in_hand", most=IN_HAND)

    def _rank(self, job: _Job) -> tuple[int, ...]:
        later = job.is_a_members or job.purpose.backlog
        return later, *(self._served.get(queue, 0) for queue in job.queues)

    def _may_start(self, job: _Job) -> bool:
        running = [other for other, _ in self._running.values()]
        members = [other for other in running if other.is_a_members]
        if not job.is_a_members:
            return len(running) - len(members) < self._regular
        if len(running) < self._regular:
            return True
        long_ago = time.monotonic() - LONG
        return len(members) == len(running) == self._regular and all(
            other.began <= long_ago and other.purpose.user_id != job.purpose.user_id
            for other in members
        )

    def _start_jobs(self) -> None:
        while free := next((p for p in self._processes if p not in self._running), None):
            job = min(filter(self._may_start, self._waiting), key=self._rank, default=None)
            if job is None:
                if self._waiting and not self._timer:
                    self._timer = asyncio.get_running_loop().call_later(LONG / 4, self._look_again)
                break
            self._waiting.remove(job)
            self._served |= dict.fromkeys(job.queues, next(self._turns))
            job.began = time.monotonic()
            self._running[free] = job, asyncio.create_task(self._do(free, job))
        if not self._running:
            self._served.clear()
        elif len(self._served) > 1000:  # it has not been idle for a long time
            wanted = {queue for job in self._jobs() for queue in job.queues}
            self._served = {queue: turn for queue, turn in self._served.items() if queue in wanted}

    def _look_again(self) -> None:
        self._timer = None
        self._start_jobs()

    async def _do(self, process: _Process, job: _Job) -> None:
        if process.expiry:
            process.expiry.cancel()
        try:
            result = await process.run(job.call)
            if not job.result.done():
                job.result.set_result(result)
        except Exception as error:
            if not job.result.done():
                job.result.set_exception(error)
        del self._running[process]
        idle = REGULAR_IDLE if self._processes.index(process) < self._kept else SPARE_IDLE
        process.expiry = asyncio.get_running_loop().call_later(idle, process.kill)
        self._start_jobs()

    def close(self) -> None:
        """End the processes at once. Every job that is left raises NotNow."""
        self._closed = True
        for job in self._jobs():
            if not job.result.done():
                job.result.set_exception(NotNow("common.stopping"))
        for _, task in self._running.values():
            task.cancel()
        self._waiting, self._running = [], {}
        for process in self._processes:
            process.kill()


async def _show_progress(job: _Job) -> None:
    """From the job's own task, so that no word of progress can land on top of the answer."""
    asked, wait = time.monotonic(), FIRST_PROGRESS
    while job.purpose.progress and not (await asyncio.wait([job.result], timeout=wait))[0]:
        await job.purpose.progress(round(time.monotonic() - asked), bool(job.began))
        wait = NEXT_PROGRESS
