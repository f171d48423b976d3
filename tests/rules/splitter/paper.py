"""Sheets for tests, and a second scorer that shares no code with the real one."""

import random
import tomllib
from pathlib import Path

from rules.splitter.sheet import Sheet

CASES = tomllib.loads((Path(__file__).parents[2] / "cases" / "splitter.toml").read_text())["filled"]


def at(name):
    return "ABCDEFGH".index(name[0]) + 8 * (int(name[1]) - 1)


def cells(sheet, **numbers):
    written = {at(name): number for name, number in numbers.items()}
    return tuple(written.get(space, 0) for space in range(len(sheet.blank)))


def random_sheet(rng):
    rows = []
    for _ in range(rng.randint(2, 7)):
        half = "".join(rng.choices(".o*", (2, 8, 1), k=3)) + "o"
        rows.append(half + half[::-1])
    marks = list("".join(rows))
    if rng.random() < 0.5:
        for space in rng.sample([s for s, mark in enumerate(marks) if mark != "."], 3):
            marks[space] = "H"
    return Sheet("custom", tuple("".join(marks[s : s + 8]) for s in range(0, len(marks), 8)))


def random_fill(sheet, rng: random.Random):
    """With only a few faces, so that big groups and matching hearts are common."""
    faces = rng.sample(range(1, 7), rng.randint(2, 6))
    return tuple(0 if mark == "." else rng.choice(faces) for mark in "".join(sheet.rows))


def naive_total(sheet, numbers):
    marks = "".join(sheet.rows)
    teams = {space: space for space, number in enumerate(numbers) if number}
    for a in teams:
        for b in teams:
            if (b - a == 8 or (b - a == 1 and b % 8)) and numbers[a] == numbers[b]:
                old, new = teams[b], teams[a]
                teams.update({space: new for space in teams if teams[space] == old})
    total = 0
    for team in set(teams.values()):
        members = [space for space in teams if teams[space] == team]
        if len(members) == numbers[team]:
            total += len(members) * (2 if any(marks[m] == "*" for m in members) else 1)
    hearts = [number for number, mark in zip(numbers, marks, strict=True) if mark == "H"]
    return total + (5 if hearts and hearts[0] and hearts == [hearts[0]] * 3 else 0)
