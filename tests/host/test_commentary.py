"""What is said, and when."""

from itertools import product

import pytest

from chapomagic_pi import words
from chapomagic_pi.audio import bell
from chapomagic_pi.audio.clips import Clips
from chapomagic_pi.audio.lengths import speech_length
from chapomagic_pi.audio.mixdown import arrange
from chapomagic_pi.demo.family import simulate
from chapomagic_pi.game.entries import SEATS
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.host.commentary.commentator import Commentator, tune_for
from chapomagic_pi.host.cues import Finished
from chapomagic_pi.host.labels import Item
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.lines import Lines
from chapomagic_pi.host.speech.sounds import Hush, PlayTune, Speak
from chapomagic_pi.host.table import Table
from chapomagic_pi.referee.cues import CardSettled, CardWon, Judged, Pressed
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import Loss, Unplugged
from chapomagic_pi.referee.scenes import Countdown
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS, SECOND
from tests.audio.test_as_it_is_heard import with_magic
from tests.families.toddler import mash
from tests.host.test_menus import OPENINGS, follow, pages
from tests.players import DIAMOND, HEART, MOON, STAR, Players
from tests.sweeps import cases


def said(table, host=None):
    """In English, since the last time that the table was asked."""
    sounds = (host or Commentator()).sounds(table.table.take_cues(), table.view, table.now)
    last_hush = max((n for n, s in enumerate(sounds) if s == Hush()), default=0)
    speech = [sound for sound in sounds[last_hush:] if isinstance(sound, Speak)]
    return [sound.utterance.name for sound in speech]


def scored():
    return Players().start(*SEATS).wins(STAR, MOON, HEART).settle()


def test_every_verdict_can_be_followed_with_the_screen_covered():
    assert said(scored().race(DIAMOND, HEART, STAR, MOON)) == ["last-moon"]
    assert said(scored().race(*SEATS)) == ["last-no-card-diamond"]
    assert said(scored().race(*SEATS, apart=0.2)) == ["dead-heat"]
    assert said(scored().race(STAR, DIAMOND).settle()) == ["no-hat", "pays-star", "no-card-diamond"]
    assert said(scored().race(MOON, HEART, DIAMOND).settle()) == ["hat", "pays-star"]
    table = scored()
    table.plan(Loss(table.now, MOON, table.now))
    assert said(table.race(*SEATS)) == ["void", "faulty-moon"]


def test_a_player_whom_the_box_has_at_no_cards_is_told_to_give_one_back_if_she_has_one():
    table, host = Players().start(STAR, MOON, HEART), Commentator()
    for _ in range(5):
        assert said(table.settle().race(STAR, MOON, HEART), host) == ["last-no-card-heart"]
    assert said(table.settle().tap(HEART).settle()) == ["no-hat", "no-card-heart"]
    assert said(table.settle().race(STAR, MOON).settle())[-2:] == ["no-card-star", "no-card-moon"]
    for wording in (*Lines.LAST_NO_CARD.wordings, *Lines.NO_CARD.wordings):
        assert "if you have" in wording.lower()


# Each seat's time at the hat and its head start in milliseconds, and what the host then says.
RACES = {
    "nobody has one": ((0, 100, 300), (0, 0, 0), ["last-heart"]),
    "it is too small": ((0, 100, 300), (0, 0, 150), ["last-heart"]),
    "it only changes who is first": ((0, 100, 300), (0, 150, 0), ["last-heart"]),
    "the first to slam pays": ((0, 300, 320), (0, 400, 400), ["head-start-heart", "last-star"]),
    "the second to slam pays": ((0, 100, 300), (0, 0, 250), ["head-start-heart", "last-moon"]),
    "it makes a tie": ((0, 100, 300), (0, 0, 200), ["head-start-heart", "dead-heat"]),
    "it breaks a tie": ((0, 300, 300), (0, 100, 0), ["head-start-moon", "last-heart"]),
    "it leaves a tie": ((0, 300, 300), (0, 100, 100), ["dead-heat"]),
}


@pytest.mark.parametrize(("times", "head_starts", "utterances"), RACES.values(), ids=RACES)
def test_a_head_start_is_named_exactly_when_it_changes_who_pays(times, head_starts, utterances):
    seats = (STAR, MOON, HEART)
    view = Players(head_starts=True).start(*seats).view
    knocks, credit = (
        {seat: ms * MS for seat, ms in zip(seats, each, strict=True)}
        for each in (times, head_starts)
    )
    knock = judge(knocks, seats, hat=True, tie=view.options.tie, head_starts=credit)
    sounds = Commentator().sounds([Judged(knock, knock.at_fault, doubted=False)], view, 0)
    assert [sound.utterance.name for sound in sounds if isinstance(sound, Speak)] == utterances


def test_a_parent_who_slams_first_and_pays_hears_of_the_head_start():
    table = Players(head_starts=True).start(STAR, MOON).wins(STAR, STAR)
    for _ in range(8):
        table.settle().race(STAR, MOON, apart=900)
    table.wins(STAR).settle()
    assert said(table.race(STAR, MOON, apart=300)) == ["head-start-moon", "last-star"]


def test_the_start_the_last_cards_the_winner_and_a_correction_are_told():
    table = Players(cards=13).start(STAR, HEART)
    assert said(table) == ["starts-star"]
    assert said(table.wins(STAR, STAR, STAR, HEART).wait(3_000)) == ["three-left"]
    assert said(table.wins(STAR, STAR).wait(3_000)) == ["one-left"]
    assert said(table.wins(STAR).settle()) == ["winner-star", "in-a-row-star", "remembered-heart"]
    assert said(table.menu(STAR).choose(Item.TAKE_BACK)) == ["undone", "nothing-moves"]


def test_only_a_seats_first_card_is_spoken_of():
    table, host = Players().start(STAR, HEART), Commentator()
    spoken = [said(table.wins(seat).settle(), host) for seat in (STAR, STAR, HEART, STAR)]
    assert spoken == [["card-star"], [], ["card-heart"], []]


def test_frequent_lines_take_turns_in_their_wording():
    table, host, takes = scored(), Commentator(), []
    for _ in range(3):
        table.wins(MOON).settle().race(STAR, HEART, DIAMOND, MOON)
        takes.append(host.sounds(table.table.take_cues(), table.view, table.now)[-1].take)
    assert takes == [0, 1, 2]
    assert len(set(words.spoken(Lines.LAST, "es"))) == 8


def test_each_menu_item_is_spoken():
    for opened in OPENINGS.values():
        for path, scene in pages(opened):
            table = follow(opened(), path)
            for label in scene.items:
                assert said(table.select(label)), label


def test_the_voice_is_turned_off_apart_from_the_tunes():
    table = Players(voice=False).start(STAR, MOON).race(STAR, MOON).menu(STAR).choose(Item.HELP)
    sounds = Commentator().sounds(table.table.take_cues(), table.view, table.now)
    assert any(isinstance(sound, PlayTune) for sound in sounds)
    assert not any(isinstance(sound, Speak) for sound in sounds)


def moments(edges, **options):
    """Whenever something may have happened: the time, the cues and the view."""
    table = Table(next_mode, Options(**options), speech_length=speech_length)
    for edge in [*edges, None]:
        while (due := table.next_deadline()) is not None and (edge is None or due <= edge.at):
            table.advance(due)
            yield table.now, table.take_cues(), table.view()
        if edge:
            table.feed(edge)
            yield table.now, table.take_cues(), table.view()


def sample_at(time):
    return time * bell.RATE // SECOND


GAMES = {f"family {seed}": (simulate(seed).edges, "hold") for seed in range(6)} | {
    f"toddler, {scoring}": (mash(2, 900), scoring) for scoring in ("hold", "off")
}


@pytest.mark.parametrize("game", cases(GAMES, quick=["family 0"]))
def test_the_rules_on_timing_hold_through_whole_games(mixer, game):
    edges, scoring = GAMES[game]
    host, sounds, silences, undecided, notes = Commentator(), [], [], [], set()
    verdicts = []
    for now, happened, view in moments(edges, scoring=scoring, offer_practice=False):
        verdicts += [sample_at(now) for cue in happened if isinstance(cue, Judged)]
        new = host.sounds(happened, view, now)
        sounds += [(now, sound, 3) for sound in new]
        if isinstance(view.scene, Countdown):
            silences.append(sample_at(now))
        elif view.knocking:
            undecided.append(sample_at(now))
        for cue in happened:
            if isinstance(cue, Pressed | CardWon):
                notes.add((sample_at(now), tune_for(cue, view.cast)))
        lines = {sound.utterance.line for sound in new if isinstance(sound, Speak)}
        if lines & {Lines.CARD, Lines.ONE_LEFT, Lines.THREE_LEFT}:
            assert any(isinstance(cue, CardSettled) for cue in happened)
    pieces = arrange(sounds, Clips(None))
    speech = [piece for piece in pieces if isinstance(piece.sound, Speak)]
    assert len(speech) > 10
    assert not any(piece.start <= at < piece.end for piece, at in product(speech, silences))
    # A press that may yet be for a card spares the words of a verdict, and no others.
    spoken_over = [at for p, at in product(speech, undecided) if p.start <= at < p.end]
    assert all(any(0 <= at - v < sample_at(15 * SECOND) for v in verdicts) for at in spoken_over)
    assert notes <= {(p.start, p.sound.tune) for p in pieces if isinstance(p.sound, PlayTune)}


def test_a_correction_cuts_speech_short(mixer):
    table, host, sounds = scored(), Commentator(), []
    table.table.equip(Equipment(touch_screen=True))
    for act in (
        lambda: table.tap(STAR).wait(4_000),
        lambda: table.pick(Item.MENU, Item.TAKE_BACK),
    ):
        act()
        new = host.sounds(table.table.take_cues(), table.view, table.now)
        sounds += [(table.now, sound, 2) for sound in new]
        table.wait(1_200)
    speech = [p for p in arrange(sounds, Clips(None)) if isinstance(p.sound, Speak)]
    assert [piece.sound.utterance.name for piece in speech][-3:] == [
        "no-hat",
        "undone",
        "takes-back-star",
    ]
    assert speech[-3].end == sample_at(table.now - 1_200 * MS)


@pytest.mark.parametrize("obeyed", [False, True])
def test_hold_again_waits_for_the_verdict_and_is_dropped_once_the_card_is_won(mixer, obeyed):
    table, host, sounds = Players().start(STAR, MOON).wins(MOON).settle(), Commentator(), []
    table.table.take_cues()
    steps = [lambda: table.tap(STAR).tap(MOON), lambda: table.hold(STAR)]
    for step in [*steps, lambda: table.wait(300).hold(STAR, 750)] if obeyed else steps:
        step()
        heard = host.sounds(table.table.take_cues(), table.view, table.now)
        sounds += [(table.now, sound, 2) for sound in heard]
    pieces = [piece.sound for piece in arrange(sounds, Clips(None))]
    names = [sound.utterance.name for sound in pieces if isinstance(sound, Speak)]
    assert names == (["last-moon"] if obeyed else ["last-moon", "hold-again"])


def test_a_set_that_is_pulled_out_is_told_of_once():
    table, host = scored(), Commentator()
    table.table.take_cues()
    for seat in SEATS:
        table.plan(Unplugged(table.now, seat))
    assert [said(table.wait(100), host) for _ in range(2)] == [["unplugged"], []]


def test_no_tune_gives_the_winner_away_before_the_magic_cards_are_added(mixer):
    table = with_magic(0, 0, 7).menu(STAR).choose(Item.DECK_EMPTY).count(14, 9, 8).read_out()
    sounds = Commentator().sounds([Finished((HEART,))], table.view, table.now)
    assert [sound.tune for sound in sounds if isinstance(sound, PlayTune)] == [tunes.FANFARE]
