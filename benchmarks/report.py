"""The measurements as Markdown tables. Each part gives the rows of one, its heading first."""

import math

from tests.releases import PREVIOUS

PRODUCT = "Chapomagic Pi"
NAMES = {PRODUCT: PRODUCT, "callback": "Callback", "polling": "Polling"}
BUZZERS = ("Measure", *NAMES.values(), "Our target")
FELT = ("What a child feels", "Guest", "Measured", "Target")
RATIOS = ("Measure", "Ours", "Compared with", "Ratio", "Target")
COSTS = (("Longest pass", "longest_ms", "ms"), ("Peak memory", "mib", "MiB"))


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share) - 1]


def target(words, met):
    return f"{words}: {'met' if met else 'MISSED'}"


def each(results, describe=str):
    return (describe(results[name]) for name in NAMES)


def races(results, load):
    def count(fault):
        return {name: sum(map(fault, part["rounds"])) for name, part in results.items()}

    yield BUZZERS
    wrong, rounds = count(lambda r: r["wrong"]), len(results[PRODUCT]["rounds"])
    aim = target("0", not wrong[PRODUCT])
    yield f"Wrong last knocker in {rounds:,} rounds, {load}", *each(wrong), aim
    yield "Of those, a press was missed", *each(count(lambda r: r["error_ms"] is None)), ""
    errors = {
        name: percentile([r["error_ms"] for r in part["rounds"] if r["error_ms"] is not None], 0.99)
        for name, part in results.items()
    }
    met = errors[PRODUCT] <= errors["callback"] / 20
    aim = "" if load == "idle" else target("1/20 of the callback's", met)
    yield "Error of the margin, p99", *each(errors, "{:.4f} ms".format), aim
    spoiled = each(results, lambda part: str(part["spoiled"]))
    yield "Rounds that the injector spoiled, left out", *spoiled, ""


def ties(results):
    yield BUZZERS
    found, count = results[PRODUCT], sum(results[PRODUCT].values())
    called = each(results, lambda blamed: str(blamed.get("dead heat", 0)))
    aim = target("all", list(found) == ["dead heat"])
    yield f"Dead heats called in {count} simultaneous presses", *called, aim


def idle(results):
    yield BUZZERS
    ours, polling = results[PRODUCT], results["polling"]
    aim = target("1/5 of polling's", ours["cpu_percent"] <= polling["cpu_percent"] / 5)
    yield "Idle CPU, sound on", *each(results, "{0[cpu_percent]:.3f}%".format), aim
    aim = target("105", ours["wakes_per_s"] <= 105)
    yield "Wake-ups a second, card open", *each(results, "{0[wakes_per_s]:.1f}".format), aim
    for state, name, limit in (("HDMI", "HDMI's stand-in", 105), ("closed", "card closed", 2)):
        cpu, wakes = results[state]["cpu_percent"], results[state]["wakes_per_s"]
        yield f"Idle CPU, {name}", f"{cpu:.3f}%", "", "", ""
        yield f"Wake-ups a second, {name}", f"{wakes:.1f}", "", "", target(limit, wakes < limit)


def spread(delays):
    median, p99, worst = (percentile(delays, share) for share in (0.5, 0.99, 1))
    return f"median {median:.1f}, p99 of {len(delays)} {p99:.1f}, worst {worst:.1f} ms"


def slow_down(results, guest):
    times = results["slow_down"]
    found = ", ".join(f"{work} {factor:.1f}" for work, factor in times.items())
    aim = target("at least 15", min(times.values()) >= 15) if guest == "slow" else ""
    return "Times slower than the workstation", guest, found, aim


def notes(results, guest):
    yield FELT
    ours, other = (percentile(results[name]["delays_ms"], 0.99) for name in (PRODUCT, "callback"))
    for name, aim in ((PRODUCT, target("45 ms", ours <= 45)), ("callback", "")):
        found = results[name]
        yield f"Edge to its note, {NAMES[name]}", guest, spread(found["delays_ms"]), aim
        rest = f"{found['left_out']}; {found['underruns']}"
        yield "Its presses that did not come in silence; its underruns", guest, rest, ""
    aim = target("0.6", ours <= 0.6 * other)
    yield "Our p99 over the callback's", guest, f"{ours / other:.3f}", aim
    yield slow_down(results, guest)


def slow_game(results):
    yield FELT
    game, hats = results["game"], results["hats"]
    aim = target("100 ms", percentile(hats["delays_ms"], 0.99) <= 100)
    yield "Last knock to the verdict's frame, framebuffer", "slow", spread(hats["delays_ms"]), aim
    yield "Underruns during those hats", "slow", str(hats["underruns"]), ""
    measure = f"Underruns in a whole game of {game['seconds']:.0f} s"
    yield measure, "slow", str(game["underruns"]), target("0", not game["underruns"])
    yield slow_down(results, "slow")


def slow_kmsdrm(results):
    yield FELT
    yield "Last knock to the verdict's frame, kmsdrm", "slow", spread(results["delays_ms"]), ""
    yield "Underruns during those hats", "slow", str(results["underruns"]), ""


def ratio(measure, unit, ours, other, limit=None):
    """`other` is a name and a figure."""
    name, figure = other
    times, digits = ours / figure, 0 if unit == "MiB" else 2
    found = f"{ours:.{digits}f} {unit}", f"{name}: {figure:.{digits}f} {unit}"
    aim = target(f"{limit:.3g}", times <= limit) if limit else ""
    return measure, *found, f"{times:.2f}", aim


def speed(results):
    yield RATIOS
    last, ours = results[PREVIOUS], results["800x480"]
    for measure, key, unit in COSTS:
        yield ratio(f"{measure}, 800×480", unit, ours[key], (PREVIOUS, last[key]), 1.25)
    for size in ("1080p", "4K"):
        for measure, key, unit in COSTS:
            yield ratio(f"{measure}, {size}", unit, results[size][key], ("800×480", ours[key]), 2)
    now, before = (percentile(found["verdicts_ms"], 0.99) for found in (ours, last))
    yield ratio("Last press to the verdict's frame, p99", "ms", now, (PREVIOUS, before), 1.25)


def workstation_start(results):
    yield RATIOS
    ms = {name: seconds * 1000 for name, seconds in results.items()}
    yield ratio("Start to first picture", "ms", ms["picture"], ("bare", ms["bare"]), 1.3)
    before = (PREVIOUS, ms["previous ready"])
    yield ratio("Start to ready to play", "ms", ms["ready"], before, 1.15)


def start(results):
    yield RATIOS
    bare, few, many = results.items()
    yield ratio("Start to first frame on the virtual Pi", "s", few[1], bare)
    yield ratio(f"Start with {many[0]}", "s", many[1], few, 1.05)


def memory(results):
    yield RATIOS
    yield ratio("Peak memory on the virtual Pi", "MiB", results[PRODUCT], ("bare", results["bare"]))


def endurance(results):
    yield RATIOS
    first, *_, last = [(f"after {int(games):,} games", mib) for games, mib in results.items()]
    yield ratio(f"Memory {last[0]}", "MiB", last[1], first, 1.05)


def replay(results):
    yield RATIOS
    short, long = results.items()
    yield ratio(f"Replay of {long[0]}", "s", long[1], short, 11)


def commands(results):
    yield RATIOS
    (demo,) = results["demo"].items()
    for name, small in results["ordinary"].items():
        large = results["large"][name]
        yield ratio(f"{name}, ten times the input", "s", large, ("ordinary", small))
    for size, limit in (("ordinary", None), ("large", 1 / 5)):
        ours, before = results[size]["replay --audio"], (PREVIOUS, results["previous"][size])
        yield ratio(f"replay --audio, {size} input", "s", ours, before, limit)
    for name, seconds in results["refusals"].items():
        yield ratio(name, "s", seconds, demo, 10)


def lively(results):
    yield "Lively families", "Scoring", "Entries", "Wrong", "Commonest", "Target"
    limits = {"hold": 1.45, "touch": 0.25, "off": 0.25}
    for way, scorings in results.items():
        for scoring, found in scorings.items():
            limit = limits.get(scoring) if way == "usual" else None
            kinds = ", ".join(f"{kind} {n:.2f}" for kind, n in list(found["kinds"].items())[:4])
            aim = target(limit, found["wrong"] <= limit) if limit else ""
            yield way, scoring, f"{found['entries']:.0f}", f"{found['wrong']:.2f}", kinds, aim


def endings(results):
    columns = {
        "Right winner": "{right:.1%}",
        "Median": "{median_s:.1f} s",
        "Slowest tenth": "{slowest_tenth_s:.0f} s",
        "Needless hints": "{needless:.2f}",
        "Counts": "{counts:.2f}",
        "Stopped early": "{early:.0%}",
    }
    yield "Endings (release 1.3)", "Games", *columns, "Targets"
    for name, row in results.items():
        ours, old, limit = row["ours"], row["1.3"], row["limit_s"]
        aims = [
            target("99% right", ours["right"] >= 0.99),
            target("1 hint", ours["needless"] <= 1),
            *([target(f"{limit} s", ours["median_s"] <= limit)] if limit else []),
        ]
        figures = (f"{form.format(**ours)} ({form.format(**old)})" for form in columns.values())
        yield name, str(ours["games"]), *figures, "; ".join(aims) if row["has_targets"] else ""


def head_starts(results):
    yield "Players", "Who", "Last without head starts", "With them", "Target"
    for size, found in results.items():
        for who, share in found["on"].items():
            aim = target("40 to 60%", 0.4 <= share <= 0.6) if int(size) == 2 else ""
            yield str(size), who, f"{found['off'][who]:.0%}", f"{share:.0%}", aim


def twenty_games(results):
    def shares(wins):
        return ", ".join(f"{who} {share:.0%}" for who, share in wins.items())

    on, off, equals, outgrown = (results[key] for key in ("on", "off", "equals", "outgrown"))
    yield "Twenty games", "Both helps on", "Both off", "Target"
    aim = target("20 to 45% each", all(0.2 <= share <= 0.45 for share in on["wins"].values()))
    yield "Wins of three, games 6 to 20", shares(on["wins"]), shares(off["wins"]), aim
    for size, wins in results["sizes"].items():
        yield f"Wins of {size}", shares(wins), "", ""
    yield "Equal players' magic cards", f"{equals:.2f}", "", target("under 1", equals < 1)
    within = sum(games <= 8 for games in outgrown)
    found = f"median {percentile(outgrown, 0.5)}, within 8 in {within} of {len(outgrown)} families"
    yield "Games until she outgrows hers", found, "", target("8", within == len(outgrown))
    fewest = min(on["different"], off["different"])
    repeats, share, late = (max(on[key], off[key]) for key in ("repeats", "share", "late"))
    for measure, form, aim in (
        ("Hats at which she is last", "{last:.0%}", ""),
        ("Her magic cards", "{magic:.1f}", ""),
        ("Her good news a game", "{good:.1f}", target("6, with both off", off["good"] >= 6)),
        ("Different sentences, fewest", "{different}", target("50", fewest >= 50)),
        ("Most repeats, median game", "{repeats:g}", target("4", repeats <= 4)),
        ("The host speaks", "{share:.1%}", target("20%", share <= 0.2)),
        ("Verdicts later than in 1.2", "{late} of {verdicts:,}", target("0", not late)),
    ):
        yield measure, form.format(**on), form.format(**off), aim


PARTS = {
    "races-idle": lambda results: races(results, "idle"),
    "races-loaded": lambda results: races(results, "under load"),
    "notes": lambda results: notes(results, "usual"),
    "slow-notes": lambda results: notes(results, "slow"),
    **{
        rows.__name__.replace("_", "-"): rows
        for rows in (
            ties,
            idle,
            slow_game,
            slow_kmsdrm,
            speed,
            workstation_start,
            start,
            memory,
            endurance,
            replay,
            commands,
            lively,
            endings,
            head_starts,
            twenty_games,
        )
    },
}


def report(results):
    tables = {}
    for part, rows in PARTS.items():
        if part in results:
            heading, *body = rows(results[part])
            tables.setdefault(heading, [heading, ["---"] * len(heading)]).extend(body)
    return "\n\n".join(
        "\n".join(f"| {' | '.join(row)} |" for row in table) for table in tables.values()
    )
