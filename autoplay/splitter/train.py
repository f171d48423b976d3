"""Learns `weights.npz` by self-play: TD(λ) on the sheet as it stands after each move.

OPENBLAS_NUM_THREADS=1 python -m autoplay.splitter.train autoplay/splitter/weights.npz
"""

import argparse
import time
from collections import deque
from pathlib import Path

import numpy as np

from autoplay.splitter.boards import Bits, Floats, pack, successors
from autoplay.splitter.features import describe
from autoplay.splitter.network import Weights, expected, forward
from rules.splitter.sheet import A, B

GAMES_A_ROUND = 128
STEPS_A_ROUND = 24
SAMPLES_A_STEP = 384
ROUNDS_REMEMBERED = 24
TRACE = 0.55
EXPLORING = 0.06
RATE = 2.5e-3


def untrained(rng: np.random.Generator) -> Weights:
    seen = describe(pack(A, [A.blank]))
    joined = 32 + len(seen.sheets)
    shapes = {"first": (64, len(seen.groups)), "second": (32, 64), "third": (64, joined)}
    weights = {name: rng.normal(0, shape[1] ** -0.5, shape) for name, shape in shapes.items()}
    weights |= {f"{name}_bias": np.full((shape[0], 1), 0.05) for name, shape in shapes.items()}
    weights |= {"out": rng.normal(0, 0.05, (1, 64)), "direct": np.zeros((1, joined))}
    return {name: array.astype(np.float32) for name, array in weights.items()}


def gradients(weights: Weights, boards: Bits, targets: Floats) -> Weights:
    """Of half the mean squared error."""
    seen = describe(boards)
    values, (first, second, joined, third) = forward(weights, seen)
    error = ((values - targets) * seen.unfinished / len(targets))[None]
    at_third = weights["out"].T * error * (third > 0)
    at_joined = weights["third"].T @ at_third + weights["direct"].T * error
    at_second = at_joined[: len(second)].take(seen.owner, axis=1) * (second > 0)
    at_first = weights["second"].T @ at_second * (first > 0)
    slopes = {"out": error @ third.T, "direct": error @ joined.T}
    for name, blame, inputs in (
        ("third", at_third, joined),
        ("second", at_second, first),
        ("first", at_first, seen.groups),
    ):
        slopes[name] = blame @ inputs.T
        slopes[f"{name}_bias"] = blame.sum(axis=1, keepdims=True)
    return {name: slope.astype(np.float32, copy=False) for name, slope in slopes.items()}


def self_play(weights: Weights, rng: np.random.Generator) -> tuple[Bits, Floats, Floats]:
    """Positions, the score to expect from each, and final scores (sheets A and B by turns)."""
    boards = np.tile(np.hstack([pack(A, [A.blank]), pack(B, [B.blank])]), GAMES_A_ROUND // 2)
    positions, best, regrets = [], [], []
    for _ in range(A.turns):
        first, second = rng.integers(1, 7, (2, GAMES_A_ROUND))
        after, starts = successors(boards, first, second)
        values = expected(weights, after)
        game = np.repeat(np.arange(GAMES_A_ROUND), np.diff(starts, append=len(values)))
        daring = np.where(rng.random(GAMES_A_ROUND) < EXPLORING, 0.8, 0.01)
        chosen = np.lexsort((-values - rng.normal(size=len(values)) * daring[game], game))[starts]
        boards = after[:, chosen]
        positions.append(boards)
        best.append(np.maximum.reduceat(values, starts))
        regrets.append(best[-1] - values[chosen])
    final = best[-1] - regrets[-1]
    targets = [final]
    for turn in range(A.turns - 1, 0, -1):
        # What exploring gave away is handed back, so that the targets are those of best play.
        target = (1 - TRACE) * best[turn] + TRACE * (targets[-1] + regrets[turn])
        targets.append(target.astype(np.float32))
    return np.hstack(positions[:-1]), np.concatenate(targets[:0:-1]), final


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._mean = {name: np.zeros_like(array) for name, array in weights.items()}
        self._square = {name: np.zeros_like(array) for name, array in weights.items()}
        self._steps = 0

    def step(self, slopes: Weights, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.995**self._steps) ** 0.5
        for name, slope in slopes.items():
            # The tiny offsets keep idle weights out of slow, subnormal arithmetic.
            self._mean[name] += 0.1 * (slope + 1e-20 - self._mean[name])
            self._square[name] += 0.005 * (slope * slope + 1e-12 - self._square[name])
            self.weights[name] -= rate * self._mean[name] / np.sqrt(self._square[name] + 1e-12)


def train(weights: Weights, seconds: float, rng: np.random.Generator, out: Path) -> None:
    """Improves `weights` in place, saving as it goes. The rate falls to nothing by the end."""
    adam = Adam(weights)
    memory: deque[tuple[Bits, Floats, Floats]] = deque(maxlen=ROUNDS_REMEMBERED)
    began, rounds, done = time.monotonic(), 0, 0.0
    while done < 1:
        memory.append(self_play(weights, rng))
        boards, targets, finals = (np.hstack(part) for part in zip(*memory, strict=True))
        for picked in rng.integers(len(targets), size=(STEPS_A_ROUND, SAMPLES_A_STEP)):
            slopes = gradients(weights, boards.take(picked, axis=1), targets[picked])
            adam.step(slopes, RATE * (1 - done) ** 1.5)
        rounds += 1
        done = (time.monotonic() - began) / seconds
        if rounds % ROUNDS_REMEMBERED == 0 or done >= 1:
            on_a, on_b = finals.reshape(-1, 2).mean(axis=0)
            print(f"{rounds * GAMES_A_ROUND} games: A {on_a:.2f}, B {on_b:.2f}", flush=True)
            draft = out.with_suffix(".draft.npz")
            np.savez(draft, allow_pickle=False, **weights)
            draft.replace(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", type=Path, help="weights to start from")
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    weights = dict(np.load(options.resume)) if options.resume else untrained(rng)
    train(weights, options.minutes * 60, rng, options.out)


if __name__ == "__main__":
    main()
