"""Checks the order panel's offers over simulated games on every table, and in daily raids."""

import argparse

from play.raid import library
from tests.display.raid import offers_check


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=[*library.BUILT_IN, "daily"])
    parser.add_argument("--games", type=int, default=12, help="for each table")
    options = parser.parse_args()
    for name in options.tables:
        asked = [one for n in range(options.games) for one in offers_check.positions(name, n)]
        faults = [fault for one in asked for fault in offers_check.faults(*one)]
        print(
            f"{name}: {len(asked)} panels, {len(faults)} faults", *faults[:8], sep="\n", flush=True
        )


if __name__ == "__main__":
    main()
