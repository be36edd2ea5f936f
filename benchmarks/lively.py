"""Wrong entries in the games of lively families, with nobody correcting the box."""

from collections import Counter

from chapomagic_pi.game.entries import Knock, Setup
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.table import Table
from chapomagic_pi.host.transitions import Back
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.transitions import ToMenu
from chapomagic_pi.replay.formats import FORMATS
from chapomagic_pi.settings.options import Options
from tests.families.lively import HOLDS_AFTER_NO_CHIME, Game

SCORINGS = ("hold", "touch", "off")
ENTRIES = 40  # a game stops here, so that the figures do not rest on our guess at the pack


def essence(entries, scoring):
    """A knock is right if the right players pay, for the right reason."""
    return [
        ("hat" if entry.hat else "false knock", entry.at_fault)
        if isinstance(entry, Knock)
        else (type(entry).__name__.lower(), entry.seat)
        for entry in entries
        if scoring != "off" or isinstance(entry, Knock)
    ]


def without_menus(sitting, transition, at):
    """A menu that is opened by mistake is closed at once."""
    if isinstance(transition, ToMenu):
        sitting.in_hand.stop_play()
        transition = Back()
    return next_mode(sitting, transition, at)


def format_3_without_menus(sitting, transition, at):
    return FORMATS[3].rules(sitting, Back() if isinstance(transition, ToMenu) else transition, at)


def misreadings(seed, scoring, entries=ENTRIES, holds_again=HOLDS_AFTER_NO_CHIME, format_3=False):
    """The true entries' number, and each wrong, missing or extra one as (truth, box)."""
    options = FORMATS[3].options({"scoring": scoring}) if format_3 else Options(scoring=scoring)
    modes = format_3_without_menus if format_3 else without_menus
    game = Game(seed, options, holds_again).play(entries)
    # The box's pack is too large to run out, so that a wrong card cannot end its game early.
    ledger = Ledger(Setup(game.players, game.players[0], 99))
    table = Table(modes, options, 0, ledger, equipment=Equipment(touch_screen=True))
    for heard in game.inputs:
        table.feed(heard)
    table.settle()
    truth, box = essence(game.truth, scoring), essence(ledger.entries, scoring)
    return len(game.truth), differences(truth, box)


def differences(truth, box):
    """The fewest changes that turn one list into the other, as pairs of kinds."""
    row = [[("nothing", kind) for kind, _ in box[:n]] for n in range(len(box) + 1)]
    for true in truth:
        above, row = row, [[*row[0], (true[0], "nothing")]]
        for n, entered in enumerate(box):
            changed = above[n] if true == entered else [*above[n], (true[0], entered[0])]
            missing, extra = (
                [*above[n + 1], (true[0], "nothing")],
                [*row[n], ("nothing", entered[0])],
            )
            row.append(min(changed, missing, extra, key=len))
    return row[-1]


def summary(games, scoring, **how):
    played = [misreadings(seed, scoring, **how) for seed in range(games)]
    kinds = Counter(" as ".join(kind) for _, wrong in played for kind in wrong)
    return {
        "entries": sum(count for count, _ in played) / games,
        "wrong": kinds.total() / games,
        "kinds": {kind: count / games for kind, count in kinds.most_common()},
    }


def lively(_, options):
    ways = {
        "usual": {},
        "format 3": {"format_3": True},
        "whole pack": {"entries": 999},
        "no hold after a tap": {"holds_again": 0},
    }
    return {
        way: {scoring: summary(options.games, scoring, **how) for scoring in SCORINGS}
        for way, how in ways.items()
    }
