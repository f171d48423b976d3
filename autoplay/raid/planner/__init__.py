"""`best` in a brisk raid: it searches the rest of the raid for the best chance to win.

`errands` are what is worth doing, `ways` how far apart they are, and `clock` how long that may
take. `rivals` foretells the scores to beat. `search` finds the best of every run of errands over
all rolls, and `choices` adds this turn's thieves, guarding and pacts. It throws no dice and never
looks at the time, so the same position always gets the same order.
"""

from autoplay.raid.planner.choices import Choice, choices, plan, would_offer, would_swear

__all__ = ["Choice", "choices", "plan", "would_offer", "would_swear"]
