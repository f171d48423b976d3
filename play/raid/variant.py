"""Which of our additions a raid is played with, as its table's options store them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from play.core.kind import Options
from rules.raid.state import Goal, Kit
from rules.raid.winning import Difficulty

__all__ = ["Variant", "kit_options"]


def kit_options(kits: Sequence[Kit]) -> Options:
    """What each seat brings to a saga's raid. As options they are in its export, so it verifies."""
    return {"kits": msgspec.json.encode(list(kits)).decode()}


class Variant(NamedTuple):
    """With every default, it is the author's game and adds no option."""

    brisk: bool = False
    goal: Goal = "own"
    difficulty: Difficulty = "middle"
    cravings: bool = False

    @classmethod
    def of(cls, options: Options) -> "Variant":
        """Raises msgspec.ValidationError for a goal or a difficulty that there is not."""
        return cls(
            options.get("rules") == "brisk",
            msgspec.convert(options.get("goal", "own"), Goal),
            msgspec.convert(options.get("difficulty", "middle"), Difficulty),
            bool(options.get("cravings")),
        )

    @property
    def options(self) -> Options:
        chosen: Options = {
            "rules": self.brisk and "brisk",
            "goal": self.goal != "own" and self.goal,
            "difficulty": self.goal == "clan" and self.difficulty,
            "cravings": self.cravings,
        }
        return {key: value for key, value in chosen.items() if value}
