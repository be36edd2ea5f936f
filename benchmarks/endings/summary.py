"""One row's figures. Run as a program in release 1.3's checkout, it prints them as JSON."""

import json
import sys
from statistics import mean, median

from benchmarks.endings.outcome import outcome
from benchmarks.report import percentile
from tests.families.ending_family_1_3 import FamilyOf13
from tests.families.real_game import Habits


def summary(family, habits, seeds):
    games = [outcome(family(seed, habits)) for seed in seeds]
    seconds = [game.seconds for game in games if game.seconds is not None]
    return {
        "games": len(games),
        "right": mean(game.right for game in games),
        "median_s": median(seconds),
        "slowest_tenth_s": percentile(seconds, 0.9),
        "needless": mean(game.needless for game in games),
        "counts": mean(game.counts for game in games),
        "early": mean(game.stopped_early for game in games),
    }


if __name__ == "__main__":
    habits, seeds = json.loads(sys.argv[1])
    print(json.dumps(summary(FamilyOf13, Habits(**habits), seeds)))
