"""Checks the tale against the positions over many games on every table, and counts its words."""

import argparse
from statistics import median

from play.raid import library
from tests.display.raid import truth


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=library.BUILT_IN)
    parser.add_argument("--games", type=int, default=200, help="for each table")
    parser.add_argument("--read", action="store_true", help="print the posts too")
    options = parser.parse_args()
    for name in options.tables:
        lengths, faults = [], []
        for number in range(options.games):
            told = truth.mixed_game(name, number, 8 if name == "town" else 4)
            lengths += [truth.count_words(post.text) for post in told]
            faults += [f"game {number}: {fault}" for fault in truth.game_faults(told)]
            if options.read:
                print(*(post.text for post in told), sep="\n\n")
        print(f"{name}: {len(lengths)} posts, median {median(lengths)} words, {len(faults)} faults")
        print(*faults[:10], sep="\n", flush=True)


if __name__ == "__main__":
    main()
