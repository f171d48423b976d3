"""The command line, as a real process in a folder of its own."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack

import pytest

from tests import seeded

# Loading these takes half of a short command's time. Nothing of our own is loaded ahead.
LIBRARIES = ["alembic.command", "sqlalchemy.ext.asyncio", "sqlalchemy.dialects.postgresql"]
LIBRARIES += ["aiosqlite", "typer", "numpy", "shapely", "PIL.ImageDraw", "rapidfuzz"]


def _afresh(arguments, folder, environment, typed):
    command = [sys.executable, seeded.__file__, *arguments]
    given = {"cwd": folder, "env": environment, "input": typed, "encoding": "utf-8"}
    done = subprocess.run(command, capture_output=True, **given)
    return done.returncode, done.stdout, done.stderr


def _forked(arguments, folder, environment, typed):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(LIBRARIES)
    with ExitStack() as stack:
        files = [
            stack.enter_context(tempfile.NamedTemporaryFile("w+", encoding="utf-8")) for _ in "012"
        ]
        print(typed, end="", file=files[0], flush=True)
        job = (arguments, folder, environment, [file.name for file in files])
        process = context.Process(target=seeded.run_in, args=job)
        process.start()
        process.join()
        return process.exitcode, files[1].read(), files[2].read()


@pytest.fixture
def shell(tmp_path):
    def run(*arguments, typed="", code=0, **environment):
        # Python reads its own settings only as it starts.
        can_fork = sys.platform == "linux" and "PYTHONIOENCODING" not in environment
        status, out, errors = (_forked if can_fork else _afresh)(
            [*map(str, arguments)], tmp_path, os.environ | environment, typed
        )
        assert status == code and "Traceback" not in errors, errors
        return errors if code == 2 else out

    return run
