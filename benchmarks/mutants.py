"""How many small wrong edits to `rules` and `play` the tests notice. It needs `fork`.

    python -m benchmarks.mutants SCRATCH [--count 300] [--seed 1] [--without PATH…] [--tests PATH…]

A copy in SCRATCH has a switch at each sampled edit. One run of the tests finds which reach each
switch. Then each edit is switched on in a forked process, against the quickest of those. An edit
that is reached while modules load also gets a new process, against the tests of its own folder.
Run it again on the same SCRATCH to try the survivors against today's tests, or only `--tests`.
"""

import argparse
import ast
import copy
import functools
import gc
import json
import os
import random
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import pytest

from benchmarks import mutant_switch

ROOT = Path(__file__).parents[1]
TESTS = [f"tests/{part}" for part in ("rules", "play", "autoplay", "cogs", "display", "released")]
_PAIRS = [
    *[(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.In, ast.NotIn)],
    *[(ast.Is, ast.IsNot), (ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.And, ast.Or)],
    *[("min", "max"), ("any", "all")],
]
OPPOSITE = dict(_PAIRS) | {b: a for a, b in _PAIRS}
CACHES = {"cache", "cached_property", "lru_cache"}
QUIET = ["-q", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "-k", "not postgres"]


def wrong(node):
    """A slightly wrong node in place of this one, or None."""
    match node:
        case ast.Compare(ops=[op, *rest]) if type(op) in OPPOSITE:
            return ast.Compare(node.left, [OPPOSITE[type(op)](), *rest], node.comparators)
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op) if type(op) in OPPOSITE:
            other = copy.copy(node)
            other.op = OPPOSITE[type(op)]()
            return other
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            return node.operand
        case ast.Call(func=ast.Name(id=name)) if name in OPPOSITE:
            return ast.Call(ast.Name(OPPOSITE[name], ast.Load()), node.args, node.keywords)
        case ast.Constant(value=bool(value)):
            return ast.Constant(not value)
        case ast.Constant(value=int(value)):
            return ast.Constant(value + 1)
        case ast.Expr(value=ast.Call() | ast.Await()) | ast.Assign(targets=[ast.Attribute()]):
            return ast.Pass()
    return None


def sites(node, running=False):
    """What can be made wrong inside functions, where a switch is read each time."""
    if running and wrong(node):
        yield node
    for name, value in ast.iter_fields(node):
        if name not in ("pattern", "annotation", "returns"):
            inside = running or (name == "body" and "FunctionDef" in type(node).__name__)
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from sites(child, inside)


class Switching(ast.NodeTransformer):
    def __init__(self, numbers):
        self.numbers = numbers

    def visit(self, node):
        self.generic_visit(node)
        if node not in self.numbers:
            return node
        test = ast.parse(f"_switch.on({self.numbers[node]})", mode="eval").body
        if isinstance(node, ast.stmt):
            return ast.If(test, [wrong(node)], [node])
        return ast.IfExp(test, wrong(node), node)


def trace_caches(folder):
    def both(found):
        ours = ", ".join(CACHES & set(found[1].split(", ")))
        return found[0] + (f"; from benchmarks.mutant_switch import {ours}" if ours else "")

    for path in folder.rglob("*.py"):
        source = re.sub(r"(?m)^from functools import (.+)$", both, path.read_text("utf-8"))
        path.write_text(source, "utf-8")


def prepare(scratch, count, seed, without):
    shutil.copytree(ROOT, scratch, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    paths = sorted(p.relative_to(ROOT) for d in ("rules", "play") for p in (ROOT / d).rglob("*.py"))
    trees = {
        path: ast.parse((ROOT / path).read_text("utf-8"))
        for path in paths
        if not any(path.is_relative_to(other) for other in without)
    }
    every = [(path, node) for path, tree in trees.items() for node in sites(tree)]
    sample = [
        every[place] for place in sorted(random.Random(seed).sample(range(len(every)), count))
    ]
    mutants = [
        {"at": f"{path}:{node.lineno}", "was": ast.unparse(node), "is": ast.unparse(wrong(node))}
        for path, node in sample
    ]
    switching = Switching({node: number for number, (_, node) in enumerate(sample)})
    for path in {path for path, _ in sample}:
        tree = switching.visit(trees[path])
        tree.body += ast.parse("from benchmarks import mutant_switch as _switch").body
        tree.body.insert(1 + ("__future__" in ast.unparse(tree.body[1])), tree.body.pop())
        (scratch / path).write_text(ast.unparse(ast.fix_missing_locations(tree)), "utf-8")
    for folder in ("rules", "play", "autoplay", "display"):
        trace_caches(scratch / folder)
    (scratch / "mutants.json").write_text(json.dumps(mutants, indent=1))
    print(f"{count} of {len(every):,} possible edits")


class Trial:
    """A pytest plugin that takes over the running of the tests."""

    def __init__(self, seconds):
        self.seconds, self.failed, self.file = seconds, False, Path("mutants.json")

    def pytest_runtest_logreport(self, report):
        self.failed |= report.failed

    def passes(self, item, following):
        self.failed = False
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        return not self.failed

    def survey(self, items):
        """The tests that reach each switch, with their CPU seconds."""
        found = defaultdict(list)
        for item, following in zip(items, [*items[1:], None], strict=True):
            mutant_switch.reached.clear()
            began = time.process_time()
            if self.passes(item, following):
                for number in mutant_switch.reached:
                    found[number].append((time.process_time() - began, item.nodeid))
        return found

    def in_a_fork(self, work, seconds=0):
        """What `work` gives, or None if it ran out of time or memory."""
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
                signal.setitimer(signal.ITIMER_PROF, seconds)
                signal.alarm(4 * int(seconds))
                with open(writing, "w") as pipe:
                    json.dump(work(), pipe)
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading) as pipe:
            said = pipe.read()
        os.waitpid(child, 0)
        return json.loads(said or "null")

    def killer(self, number, items):
        mutant_switch.active = number
        pairs = zip(items, [*items[1:], None], strict=True)
        return next((item.nodeid for item, after in pairs if not self.passes(item, after)), "")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        mutants, items = json.loads(self.file.read_text()), {i.nodeid: i for i in session.items}
        for number in mutant_switch.reached:
            mutants[number]["early"] = True
        gc.freeze()
        reaching = self.in_a_fork(lambda: self.survey(session.items))
        for number, mutant in enumerate(mutants):
            chosen, spent, tried = [], 0, mutant.setdefault("tried", [])
            for seconds, name in sorted(reaching.get(str(number), [])):
                if name not in tried and (not chosen or spent + seconds < self.seconds):
                    chosen, spent = [*chosen, items[name]], spent + seconds
            if chosen and not mutant.get("killer"):
                found = self.in_a_fork(
                    functools.partial(self.killer, number, chosen), 20 + 3 * spent
                )
                mutant["killer"] = "too long" if found is None else found
                tried += [] if mutant["killer"] else [item.nodeid for item in chosen]
                self.file.write_text(json.dumps(mutants, indent=1))
        return True


def try_early(scratch, number, mutant, tests):
    """Run the tests nearest to an edit, with it on from the start."""
    own = next(p for p in Path("tests", mutant["at"]).parents if (scratch / p).is_dir())
    near = [str(own)] if tests == TESTS else tests
    command = [sys.executable, "-m", "pytest", "-x", *QUIET, *near]
    switched = os.environ | {"MUTANT": str(number)}
    if subprocess.run(command, cwd=scratch, env=switched, capture_output=True).returncode:
        mutant["killer"] = " ".join(near)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=2, help="of tests for each edit")
    parser.add_argument("--without", nargs="*", default=[], help="folders and files to leave alone")
    parser.add_argument("--tests", nargs="*", default=TESTS)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.inside:
        pytest.main([*QUIET, *given.tests], [Trial(given.seconds)])
        return
    if not given.scratch.exists():
        prepare(given.scratch, given.count, given.seed, given.without)
    for folder in ("tests", "benchmarks"):
        shutil.copytree(ROOT / folder, given.scratch / folder, dirs_exist_ok=True)
    trace_caches(given.scratch / "tests")
    command = [sys.executable, "-m", "benchmarks.mutants", *sys.argv[1:], "--inside"]
    subprocess.run(command, cwd=given.scratch, check=True)
    mutants = json.loads((given.scratch / "mutants.json").read_text())
    for number, mutant in enumerate(mutants):
        if mutant.get("early") and not mutant.get("killer"):
            try_early(given.scratch, number, mutant, given.tests)
    (given.scratch / "mutants.json").write_text(json.dumps(mutants, indent=1))
    alive = [mutant for mutant in mutants if not mutant.get("killer")]
    for mutant in alive:
        print("{at}: {was:.70} → {is:.70}".format(**mutant))
    print(f"{len(mutants) - len(alive)} of {len(mutants)} died")


if __name__ == "__main__":
    main()
