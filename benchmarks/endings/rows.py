"""The rows of the `endings` part, each played with today's code and with release 1.3's."""

from concurrent.futures import ThreadPoolExecutor

from benchmarks.endings.release_1_3 import prepare_1_3, summary_in_1_3
from benchmarks.endings.summary import summary
from tests.families.ending_family import Family
from tests.families.real_game import Habits

FIRST_SEED = 100_000  # the table's constants were tuned on seeds below 1,000
SCORINGS = ("hold", "touch", "off")
WHO = {False: "parent", True: "literal"}

TARGETED = {
    f"{WHO[literal]}, {scoring}{', magic cards' * magic}": Habits(scoring, literal, magic)
    for literal, magic in ((False, False), (False, True), (True, False))
    for scoring in SCORINGS
}
VARIATIONS = {
    "two players": {"players": 2},
    "four players": {"players": 4},
    "a card missing": {"card_missing": True},
    "nobody enters cards": {"forgets": (1, 1, 1)},
    "nobody forgets a card": {"forgets": (0, 0, 0)},
    "children drum": {"drums": True},
    "children fidget": {"fidgets": True},
    "unequal memories": {"unequal": True},
}
VARIED = {
    f"{who}, {name}": Habits(literal=literal, **changes)
    for name, changes in VARIATIONS.items()
    for literal, who in WHO.items()
}
FEWER = 5  # times as few games in a row that has no target


def limit_s(habits):
    """Return the target for the median time, if there is one."""
    if habits.magic:
        return None
    if habits.scoring == "off":
        return None if habits.literal else 45
    return 70 if habits.literal else 40


def endings(folder, options):
    old, results = prepare_1_3(folder / "endings"), {}
    for name, habits in (TARGETED | VARIED).items():
        targeted = name in TARGETED
        games = options.games if targeted else max(options.games // FEWER, 1)
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        with ThreadPoolExecutor(1) as meanwhile:
            before = meanwhile.submit(summary_in_1_3, old, habits, seeds)
            ours = summary(Family, habits, seeds)
        results[name] = {
            "ours": ours,
            "1.3": before.result(),
            "has_targets": targeted,
            "limit_s": limit_s(habits) if targeted else None,
        }
    return results
