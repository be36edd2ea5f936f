"""Who gets the blame, and by how much the margin is off, on the kernel's GPIO device."""

from collections import Counter
from contextlib import contextmanager
from random import Random

from benchmarks.contenders import contenders
from benchmarks.rounds import play, race, together


@contextmanager
def busy(pi, hogs):
    for hog in range(hogs):
        pi.shell(f"systemd-run --collect -u hog{hog} md5sum /dev/zero")
    yield
    pi.shell("systemctl stop 'hog*'")


def judged(pi, contender, plan, count, hogs):
    """The rounds that were made as planned, each with its verdict, and how many were not."""
    contender.start()
    with busy(pi, hogs):
        rounds = play(pi, Random(hogs), plan, count)
    pairs = zip(rounds, contender.verdicts(rounds), strict=True)
    return [(knock, verdict) for knock, verdict in pairs if not knock.spoiled], len(rounds) - count


def score(knock, verdict):
    before, last = knock.order[-2:]
    at_fault, times = verdict or (None, None)
    return {
        "gap_ms": knock.gap_ms,
        "wrong": at_fault != [last],
        "error_ms": abs(times[last] - times[before] - knock.gap_ms) if times else None,
    }


def races(pi, options, hogs):
    results = {}
    for contender in contenders(pi):
        pairs, spoiled = judged(pi, contender, race, options.rounds, hogs)
        results[contender.name] = {"rounds": [score(*pair) for pair in pairs], "spoiled": spoiled}
    return results


def blame(verdict):
    if verdict is None:
        return "unjudged"
    return " and ".join(f"seat {seat}" for seat in verdict[0]) or "dead heat"


def ties(pi, options):
    results = {}
    for contender in contenders(pi):
        pairs, _ = judged(pi, contender, together, max(options.rounds // 10, 1), hogs=0)
        results[contender.name] = Counter(blame(verdict) for _, verdict in pairs)
    return results
