"""What the menus offer.

Traces replay their presses through these pages, so the order of items is part of the trace format.
"""

from collections.abc import Sequence
from functools import partial

from ..game.entries import Knock, Recount
from ..game.ledger import Ledger
from ..game.verdict import other_verdict
from .cues import Tone
from .menu import Action, Page
from .mode import Move, Place
from .options import FEWEST_CARDS, LANGUAGES, LAYOUTS, LOUDEST, MOST_CARDS
from .session import Session
from .view import Pick, Tally

CYCLES: dict[Pick, Sequence[object]] = {
    Pick.FOLLOW_TURNS: (True, False),
    Pick.GENTLE: (False, True),
    Pick.VOLUME: range(LOUDEST + 1),
    Pick.LAYOUT: LAYOUTS,
    Pick.LANGUAGE: LANGUAGES,
}
LESSONS = (Pick.SLAM, Pick.HOLD, Pick.YELLOW, Pick.GREEN, Pick.BLUE)


def _leave() -> Move:
    return Move(Place.BACK)


def main_menu(session: Session) -> Page:
    home = partial(main_menu, session)

    def slides(topic: Pick, *picks: Pick) -> tuple[Pick, Action]:
        return topic, lambda: Page(topic, [(pick, home) for pick in picks])

    def asks_first(topic: Pick, place: Place) -> tuple[Pick, Action]:
        return topic, lambda: Page(topic, [(Pick.NO, home), (Pick.YES, lambda: Move(place))])

    items: list[tuple[Pick, Action]] = [(Pick.BACK, _leave)]
    if session.game:
        items.append((Pick.RECOUNT, partial(_recount, session, session.game, ())))
        items.append(asks_first(Pick.NEW_GAME, Place.LOBBY))
    items += [
        slides(Pick.HELP, *LESSONS),
        slides(Pick.RECORDS, Pick.WINS, Pick.CLOSEST),
        (Pick.SETTINGS, partial(_settings, session)),
        slides(Pick.BUTTON_TEST, Pick.BACK),
        asks_first(Pick.POWER_OFF, Place.POWER_OFF),
    ]
    return Page(Pick.MENU, items)


def what_happened(session: Session, game: Ledger) -> Page:
    """Undoing a knock."""
    knock = game.entries[-1]
    assert isinstance(knock, Knock)

    def reverse() -> Move:
        session.amend(other_verdict(knock, game.setup.players, tie=session.options.tie), drop=1)
        return Move(Place.CORRECTED)

    def strike_out() -> Move:
        session.amend(drop=1)
        return _leave()

    other = Pick.WAS_NO_HAT if knock.hat else Pick.WAS_HAT
    return Page(Pick.UNDO, [(other, reverse), (Pick.NO_KNOCK, strike_out), (Pick.LEAVE_IT, _leave)])


def _settings(session: Session, selected: Pick = Pick.BACK) -> Page:
    def cycle(pick: Pick) -> Page:
        name, values = pick.name.lower(), CYCLES[pick]
        position = values.index(getattr(session.options, name))
        session.choose(name, values[(position + 1) % len(values)])
        return _settings(session, pick)

    items: list[tuple[Pick, Action]] = [
        (Pick.BACK, partial(main_menu, session)),
        (Pick.CARDS, partial(_cards, session, 0)),
        *((pick, partial(cycle, pick)) for pick in CYCLES),
    ]
    return Page(Pick.SETTINGS, items, [pick for pick, _ in items].index(selected))


def _cards(session: Session, selected: int) -> Page:
    def step(by: int, item: int) -> Page:
        cards, game = session.options.cards + by, session.game
        if FEWEST_CARDS <= cards <= MOST_CARDS:
            session.choose("cards", cards)
            # A card is usually missed in mid-game, so a running game follows if it can.
            if game and game.deck and game.deck + cards - game.standing.cards >= 0:
                session.amend(Recount(tuple(game.standing.scores.values()), cards))
        else:
            session.sound(Tone.REFUSED)
        return _cards(session, item)

    items: list[tuple[Pick, Action]] = [
        (Pick.BACK, partial(_settings, session, Pick.CARDS)),
        (Pick.FEWER, partial(step, -1, 1)),
        (Pick.MORE, partial(step, 1, 2)),
    ]
    return Page(Pick.CARDS, items, selected)


def _recount(session: Session, game: Ledger, scores: tuple[int, ...]) -> Page:
    """One page a player, tapped once for each real card; then the total, to confirm."""
    cards = game.standing.cards
    pool = game.setup.pool(cards)
    tally = Tally(scores, pool - sum(scores))
    if len(scores) < len(game.setup.players):
        counts = [partial(_recount, session, game, (*scores, n)) for n in range(pool + 1)]
        return Page(Pick.COUNT, [(Pick.COUNT, count) for count in counts], tally=tally)

    def confirm() -> Move:
        session.amend(Recount(scores, cards))
        return _leave()

    items: list[tuple[Pick, Action]] = [
        (Pick.NO, _leave),
        (Pick.RECOUNT, partial(_recount, session, game, ())),
    ]
    if tally.deck >= 0:
        items.insert(1, (Pick.YES, confirm))
    else:
        session.sound(Tone.REFUSED)
    return Page(Pick.RECOUNT, items, tally=tally)
