"""The measurements as a Markdown table, each beside its target."""

import math

PRODUCT = "Chapomagic Pi"
NAMES = {PRODUCT: PRODUCT, "callback": "Callback", "polling": "Polling"}


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share) - 1]


def each(results, describe):
    return "; ".join(f"{NAMES[name]} {describe(results[name])}" for name in NAMES)


def races(results, load):
    wrong = {name: sum(r["wrong"] for r in part["rounds"]) for name, part in results.items()}
    count = len(results[PRODUCT]["rounds"])
    yield (
        f"Wrong last knocker in {count:,} rounds, {load}",
        each(wrong, str),
        "0",
        not wrong[PRODUCT],
    )
    errors = {
        name: percentile([r["error_ms"] for r in part["rounds"] if r["error_ms"] is not None], 0.99)
        for name, part in results.items()
    }
    share = errors[PRODUCT] / errors["callback"]
    found = f"{each(errors, '{:.4f} ms'.format)}: 1/{1 / share:.0f} of the callback's"
    target = ("1/20", share <= 1 / 20) if load == "under load" else ("none", None)
    yield f"Error of the margin, p99, {load}", found, *target
    unjudged = {n: sum(r["error_ms"] is None for r in p["rounds"]) for n, p in results.items()}
    yield f"Of the wrong, rounds with a missed press, {load}", each(unjudged, str), "none", None
    spoiled = each(results, lambda part: part["spoiled"])
    yield f"Rounds that the injector made off target, left out, {load}", spoiled, "none", None


def ties(results):
    found = each(results, lambda blamed: ", ".join(f"{n} × {who}" for who, n in blamed.items()))
    yield "Simultaneous presses", found, "all dead heats", list(results[PRODUCT]) == ["dead heat"]


def latency(results):
    times, bare = results["verdicts_ms"], results["bare_pass_ms"]
    p99, limit = percentile(times, 0.99), 3 + max(3 * bare, 5)
    found = (
        f"{p99:.1f} ms over {len(times)} verdicts (median {percentile(times, 0.5):.1f} ms); "
        f"a bare pass takes {bare:.2f} ms"
    )
    yield "Last press to verdict frame, p99", found, f"{limit:.1f} ms", p99 <= limit


def idle(results):
    share = results[PRODUCT]["cpu_percent"] / results["polling"]["cpu_percent"]
    found = each(results, lambda use: f"{use['cpu_percent']:.3f}%")
    yield "Idle CPU", f"{found}: 1/{1 / share:.0f} of polling's", "1/100", share <= 1 / 100
    found = each(results, lambda use: f"{use['wakes_per_s']:.1f}")
    yield "Idle wake-ups a second", found, "under 2", results[PRODUCT]["wakes_per_s"] < 2


def ratio(measure, unit, one, other, limit):
    """`one` and `other` are each a name and a figure."""
    times = one[1] / other[1]
    found = f"{one[0]} {one[1]:.2f} {unit}; {other[0]} {other[1]:.2f} {unit}: {times:.2f}×"
    return measure, found, f"{limit}×", times <= limit


def start(results):
    bare, few, many = results.items()
    yield ratio("Start to first frame", "s", few, bare, 1.5)
    yield ratio("Start with 10× the saved games", "s", many, few, 1.05)


def memory(results):
    yield ratio("Peak memory", "MiB", *results.items(), 1.5)


def endurance(results):
    first, *_, last = [(f"after {int(games):,} games", mib) for games, mib in results.items()]
    yield ratio("Memory over many games", "MiB", last, first, 1.05)


def replay(results):
    short, long = results.items()
    yield ratio("Replay of 10× the presses", "s", long, short, 11)


def lively(results):
    limits = {"hold": 1.5, "touch": 0.4, "off": 0.4}
    for way, scorings in results.items():
        for scoring, found in scorings.items():
            limit = limits.get(scoring) if way == "usual" else None
            kinds = ", ".join(f"{kind} {n:.2f}" for kind, n in list(found["kinds"].items())[:4])
            yield (
                f"Wrong entries in a game of {found['entries']:.0f}, {scoring}, {way}",
                f"{found['wrong']:.2f} ({kinds})",
                str(limit or "none"),
                limit and found["wrong"] <= limit,
            )


def head_starts(results):
    for size, found in results.items():
        shares = "; ".join(
            f"{who} {found['off'][who]:.0%} to {share:.0%}" for who, share in found["on"].items()
        )
        target = ("40 to 60%", all(0.4 <= share <= 0.6 for share in found["on"].values()))
        yield (
            f"Last at a hat, {size} players, without and with head starts",
            shares,
            *(target if int(size) == 2 else ("none", None)),
        )


ROWS = {
    "head-starts": head_starts,
    "races-idle": lambda results: races(results, "idle"),
    "races-loaded": lambda results: races(results, "under load"),
    **{
        rows.__name__: rows
        for rows in (lively, ties, latency, idle, start, memory, endurance, replay)
    },
}


def report(results):
    lines = ["| Measure | Result | Target | Met |", "| --- | --- | --- | --- |"]
    for part, rows in ROWS.items():
        for *cells, met in rows(results[part]) if part in results else ():
            lines.append(f"| {' | '.join(cells)} | { {True: 'yes', False: 'NO', None: ''}[met] } |")
    return "\n".join(lines)
