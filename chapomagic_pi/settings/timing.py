"""The times that the referee and the host act on, each declared with what it means.

In the settings file, a time is set under [timing], with `_ms` after its name. That section of the
shipped file is made from these declarations, so run `python -m tools.shipped_times` after a change.
"""

from dataclasses import dataclass, field, fields, replace

from ..units import MS


@dataclass(frozen=True)
class Limits:
    """The values that a time may be given, in milliseconds."""

    low: float
    high: float
    playable: float  # A settings file may give 0 or at least this. A trace may give less.
    gentler: bool  # The gentle pace makes the time half as long again.


def time(
    default: int,
    low: float = 1,
    high: float = 600_000,
    *,
    playable: int = 0,
    gentler: bool = False,
    means: str = "",
) -> int:
    """Declare a field of `Timing`, with its default and its `Limits` in milliseconds.

    `means` explains the time to a parent. A time whose `low` is 0 can be turned off.
    """
    limits = Limits(low, high, playable, gentler)
    return field(default=default * MS, metadata={Limits: limits, "means": means})


def pause(default: int, *, playable: int = 100, gentler: bool = False, means: str) -> int:
    """Declare a field of `Timing` that is at most a minute, and that 0 turns off."""
    return time(default, 0, 60_000, playable=playable, gentler=gentler, means=means)


@dataclass(frozen=True)
class Timing:
    """Every time under [timing]. Each is declared in milliseconds, and held in nanoseconds."""

    confirm: int = time(
        3, 0.1, 200, means="A button that has stayed closed for this long is taken as pressed."
    )
    noise: int = time(
        5,
        0.1,
        200,
        means="A contact that opens before it is taken as a press, and stays open for this long, "
        "was only a stray pulse.",
    )
    release: int = time(
        40,
        0.1,
        200,
        playable=1,
        means="A press has ended once its button has stayed open for this long.",
    )
    chatter: int = time(
        250,
        playable=10,
        means="A button that keeps bouncing for longer than this is taken as faulty.",
    )
    rebound: int = time(
        30,
        0,
        400,
        playable=1,
        means="A contact that is shorter than this, and begins within `rebound_gap_ms` of a "
        "release, is a worn switch springing back.",
    )
    rebound_gap: int = time(
        120,
        0,
        400,
        playable=1,
        means="A worn switch may spring back this soon after a release, and a hold ends only once "
        "its button has stayed open for this long.",
    )
    dropout: int = time(
        80,
        0,
        400,
        playable=1,
        means="In a menu or while cards are counted, a tap and a hold that follows it this soon "
        "are taken as one press.",
    )
    short: int = time(
        700,
        playable=100,
        means="A press that lasts this long is a hold, which can win a card or choose in a menu, "
        "and a shorter press is a knock or a tap.",
    )
    echo: int = pause(
        400,
        playable=10,
        means="A press that begins this soon after the same button was let go cannot start a "
        "round of knocks.",
    )
    company: int = time(
        1_500,
        playable=100,
        means="A press that begins this soon after another player's knock is a knock too, however "
        "long it is held.",
    )
    rest: int = pause(
        1_000, means="Presses are ignored for this long after everybody has knocked for a hat."
    )
    calm: int = pause(
        3_000,
        means="No press is a knock for this long after everybody has knocked for a hat, though a "
        "hold can win a card once `rest_ms` has passed.",
    )
    take_back: int = pause(
        2_500,
        means="If another player presses this soon after a hold began, the card that the hold won "
        "is taken back, and both presses are knocks.",
    )
    countdown: int = time(
        3_000,
        playable=500,
        gentler=True,
        means="After each knock, the other players have this long to knock before the round is "
        "judged.",
    )
    late: int = pause(
        13_000,
        gentler=True,
        means="If the players who missed a round knock this soon after its last knock, their "
        "knocks still belong to that round. With 0, they never do.",
    )
    too_late: int = pause(
        2_000,
        means="A player who has just paid for not knocking on a hat is ignored for this long.",
    )
    same_card: int = pause(
        1_000,
        means="A touch, a card button or a card key wins nothing this soon after the same "
        "player's last card.",
    )
    head_start: int = pause(1_500, means="No player is given a longer head start than this.")
    menu_hint: int = time(
        2_500,
        playable=100,
        gentler=True,
        means="Once a button has been held for this long, the screen shows that the menu is "
        "coming.",
    )
    menu_hold: int = time(
        4_000,
        playable=500,
        gentler=True,
        means="Letting go of a button that has been held for this long opens the menu.",
    )
    lean: int = time(
        8_000,
        playable=500,
        gentler=True,
        means="A button that has been held for this long is only being leant on, so letting go no "
        "longer opens the menu.",
    )
    jam: int = time(
        5_000,
        playable=500,
        gentler=True,
        means="A round of knocks does not count if a player's button has been down for this long "
        "when the round is judged.",
    )
    stuck: int = time(
        10_000,
        playable=500,
        gentler=True,
        means="A button that has been down for this long is shown on the screen as stuck.",
    )
    cheer: int = pause(
        5_000, means="The winners are cheered for this long before another game is offered."
    )
    verdict: int = time(
        5_000,
        playable=500,
        means="A verdict, or other news of the game, stays on the screen for this long unless "
        "play moves on.",
    )
    menu_unused: int = time(
        10_000,
        playable=2_000,
        gentler=True,
        means="A menu that nobody has used since it opened closes after this long without a press.",
    )
    menu_idle: int = time(
        30_000,
        2_000,
        gentler=True,
        means="A menu that somebody has used closes after this long without a press.",
    )
    dim: int = time(
        300_000,
        1_000,
        86_400_000,
        playable=5_000,
        means="The screen dims after this long without a press or a touch.",
    )

    def gentler(self) -> "Timing":
        """Return these times at the gentle pace, which makes some of them half as long again."""
        longer = (each.name for each in fields(self) if each.metadata[Limits].gentler)
        return replace(self, **{name: getattr(self, name) * 3 // 2 for name in longer})


TIMES: dict[str, Limits] = {each.name: each.metadata[Limits] for each in fields(Timing)}
MEANINGS: dict[str, str] = {each.name: each.metadata["means"] for each in fields(Timing)}
