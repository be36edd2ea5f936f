"""The screens that begin and end a game can be followed without reading, and play asks nothing."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from chapomagic_pi.demo.gallery import shots
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.referee.equipment import CardInput
from chapomagic_pi.referee.scenes import (
    Countdown,
    Deal,
    News,
    NoCard,
    Refund,
    Turn,
    Verdict,
    Void,
    WhyNoCard,
)
from chapomagic_pi.screen.art import cards, characters, props, teaching
from chapomagic_pi.screen.art.pen import Art
from chapomagic_pi.screen.engine.canvas import Text
from chapomagic_pi.screen.screen import compose
from chapomagic_pi.settings.options import LANGUAGE, Options
from chapomagic_pi.units import SECOND
from tests.players import STAR


@cache
def gallery():
    return {shot.name: shot for shot in shots(Options())}


def shown(name, now=None, **changes):
    shot = gallery()[name]
    return compose((800, 480), replace(shot.view, **changes), shot.status, now or shot.now)


def scene(name, **changes):
    return replace(gallery()[name].view.scene, **changes)


def drawn(canvas, painter):
    return [m for m in canvas.marks if isinstance(m.look, Art) and m.look.painter is painter]


def words(canvas):
    return [mark.look.text for mark in canvas.marks if isinstance(mark.look, Text)]


def numbers(canvas):
    return [int(word) for word in words(canvas) if word.isdigit()]


def targets(canvas):
    return [what for _, what in canvas.targets]


@pytest.mark.parametrize("name", ["menu-take-that-back", "touch-menu"])
def test_take_that_back_shows_every_score_before_and_after(name):
    view = gallery()[name].view
    after = view.scene.taken_back
    assert after != view.scores
    assert numbers(shown(name)) == [n for seat in SEATS for n in (view.scores[seat], after[seat])]


def test_a_finger_can_begin_only_when_the_host_asks_for_the_hold():
    steps = ("shuffle", "deal", "memorise", "waiting", "paused")
    assert [step for step in steps if Item.START in targets(shown(step))] == ["waiting", "paused"]


def test_the_waiting_page_has_no_panel_for_an_empty_chair():
    assert len(drawn(shown("waiting"), characters.character)) == 3


def test_nothing_invites_a_press_in_the_calm_before_a_count():
    more = ForSeat(SeatAction.MORE, STAR)
    assert not drawn(shown("count-calm"), props.button)
    assert more not in targets(shown("touch-count-calm"))
    assert drawn(shown("count"), props.button)
    assert more in targets(shown("touch-count"))


@pytest.mark.parametrize(
    ("name", "figures", "found", "missing", "extra"),
    [
        ("ask-too-few", [11, 9, 10, 30, 31], 30, 1, 0),
        ("ask-far-too-few", [7, 4, 6, 17, 31], 17, 14, 0),
        ("ask-too-many", [11, 12, 10, 33, 31], 31, 0, 2),
        ("ask-counted", [5, 3, 0, 1, 9], 0, 0, 0),
    ],
)
def test_a_doubted_count_shows_the_numbers_the_sum_and_the_total(
    name, figures, found, missing, extra
):
    canvas = shown(name)
    assert numbers(canvas) == figures
    assert len(drawn(canvas, cards.pip)) == found
    assert len(drawn(canvas, cards.missing_pip)) == missing
    assert len(drawn(canvas, cards.extra_pip)) == extra


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_doubted_count_has_room_for_each_answer(count):
    answers = scene("ask-too-few").items[:count]
    canvas = shown("ask-too-few", scene=scene("ask-too-few", items=answers))
    assert targets(canvas) == [*answers]
    assert ("Next" in words(canvas)) == (count > 1)


def test_the_offer_of_help_shows_and_names_all_that_it_turns_on():
    both, one = shown("ask-help"), shown("ask-help-magic")
    assert {"Magic cards", "Head starts"} <= set(words(both))
    assert drawn(both, cards.magic)
    assert drawn(both, props.head_start)
    assert "Head starts" not in words(one)
    assert not drawn(one, props.head_start)


def test_magic_cards_are_added_for_every_player_before_anybody_is_crowned():
    view = gallery()["magic-winner"].view
    summed = view.scene.summed
    sums = [9, 11, 20, 8, 5, 13, 14, 0, 14]
    assert numbers(shown("magic-winner", view.scene.since)) == [9, 0, 9, 8, 0, 8, 14, 0, 14]
    assert numbers(shown("magic-winner", summed - 1)) == sums
    assert not drawn(shown("magic-winner", summed - 1), props.crown)
    assert numbers(shown("magic-winner", summed)) == sums
    assert drawn(shown("magic-winner", summed), props.crown)


def test_a_winner_without_magic_cards_has_no_sums():
    assert numbers(shown("winner")) == []


@pytest.mark.parametrize("seat", SEATS[:3])
def test_the_hint_about_the_end_shows_one_player_and_faces_her(seat):
    cast, sizes = gallery()["how-to-end"].view.cast, []
    for name, whose in (("deck-doubted", {"may_end": seat}), ("how-to-end", {"seat": seat})):
        canvas = shown(name, scene=scene(name, **whose))
        (face,) = drawn(canvas, characters.character)[len(cast) :]  # the panels come first
        (deck,) = drawn(canvas, cards.empty_deck)
        assert face.look.arguments[0] == cast[seat]
        assert face.turn == deck.turn == seat - 1
        sizes.append(face.area[2])
    small, large = sizes
    assert large > 2 * small


def test_the_count_shows_one_press_for_each_card():
    since = scene("count").since
    frames = [shown("count", since + tenth * SECOND // 10) for tenth in range(40)]
    down = [drawn(frame, props.button)[0].look.arguments[0] for frame in frames]
    presses = [n for n in range(1, len(frames)) if down[n] > down[n - 1]]
    assert [len(drawn(frames[n + 1], teaching.order)) for n in presses] == [1, 2, 3]


def screens_of_play():
    for name, shot in gallery().items():
        if isinstance(shot.view.scene, Deal | Turn | News | Countdown | Verdict | Refund | Void):
            yield name, {}
    for card_input in CardInput:
        yield "countdown-alone", {"card_input": card_input}
    for why, again in product((*WhyNoCard, *CardInput), (False, True)):
        yield "table", {"gauge": NoCard(STAR, 0, why, again)}


@pytest.mark.parametrize("language", LANGUAGE.values)
def test_no_caption_in_play_is_a_question(language):
    """Any answer would be a knock or a card."""
    for name, changes in screens_of_play():
        options = replace(gallery()[name].view.options, language=language)
        assert "?" not in "".join(words(shown(name, options=options, **changes))), (name, changes)
