"""How a worker's process begins. It is apart so that a worker need not load asyncio, at 5 MB."""

import gc
import multiprocessing
import os
import signal
import threading

NICENESS = 15


def follow_parent(humble: bool = False) -> None:
    """Leave signals to the bot, which finishes its work first, but never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if humble and hasattr(os, "nice"):
        os.nice(NICENESS)

    gc.set_threshold(20_000)  # a job's objects are then gone before a collection sees them

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
