"""The same games at every run. As a script, it is `trollbridge` with those games."""

import os
import random
import runpy
import secrets
import sys
from pathlib import Path

BOT = Path(__file__).parents[1] / "bot.py"
START = 1_800_000_000  # Friday 15 January 2027, 08:00 UTC


def draws():
    """Seeded stand-ins for the functions of `secrets` that decide games."""
    chance = random.Random(1)
    return {
        "token_bytes": chance.randbytes,
        "randbits": chance.getrandbits,
        "randbelow": chance.randrange,
    }


def main():
    sys.path[0] = str(BOT.parent)
    vars(secrets).update(draws())
    runpy.run_path(str(BOT), run_name="__main__")


def run_in(arguments, folder, environment, streams):
    """As the script, in a process that was forked. `streams` are the files for 0, 1 and 2."""
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR), number)
    sys.argv[1:] = arguments
    with open(0, encoding="utf-8") as sys.stdin:
        main()


if __name__ == "__main__":
    main()
