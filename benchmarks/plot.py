"""Wrong verdicts against the gap between the last two knocks."""

from itertools import pairwise

from matplotlib.figure import Figure

from benchmarks.report import NAMES, PRODUCT
from benchmarks.rounds import GAPS_MS

BINS = 8
# Okabe-Ito colours. The markers nest, so that lines which coincide all stay visible.
STYLES = {
    "polling": {"color": "#D55E00", "marker": "^"},
    "callback": {"color": "#E69F00", "marker": "s", "markersize": 11, "fillstyle": "none"},
    PRODUCT: {"color": "#0072B2", "marker": "o", "markersize": 5},
}


def wrong_by_gap(rounds):
    low, high = GAPS_MS
    bounds = [low * (high / low) ** (step / BINS) for step in range(BINS + 1)]
    for start, end in pairwise(bounds):
        if wrong := [knock["wrong"] for knock in rounds if start <= knock["gap_ms"] < end]:
            yield (start * end) ** 0.5, 100 * sum(wrong) / len(wrong)


def plot(results, path):
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    for axes, load in zip(figure.subplots(1, 2, sharey=True), ("idle", "loaded"), strict=True):
        for name, style in STYLES.items():
            rounds = results[f"races-{load}"][name]["rounds"]
            label = f"{NAMES[name]}: {sum(knock['wrong'] for knock in rounds):,} of {len(rounds):,}"
            axes.plot(*zip(*wrong_by_gap(rounds), strict=True), label=label, **style)
        axes.set(xscale="log", xlim=GAPS_MS, xlabel="Gap between the last two knocks (ms)")
        axes.set_title({"idle": "Idle", "loaded": "Under CPU load"}[load])
        axes.set_xticks([1.5, 2, 3, 5, 10, 20], ["1.5", "2", "3", "5", "10", "20"])
        axes.minorticks_off()
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper right")
    figure.axes[0].set(ylabel="Wrong verdicts (%)", ylim=(-3, 70))
    figure.savefig(path, dpi=110)
