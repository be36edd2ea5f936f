"""Each kind of good news is true by the ledger, and he tells little of it."""

from itertools import pairwise

import pytest

from chapomagic_pi.game.entries import Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.host.commentary.commentator import Commentator
from chapomagic_pi.host.commentary.remarks import APART, SOON
from chapomagic_pi.host.speech.good_news import GoodNews, good_news
from chapomagic_pi.host.speech.sounds import Speak
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR, Players

PLAYERS = (STAR, MOON, HEART)


def hat(last, by):
    times = {seat: place * MS for place, seat in enumerate(s for s in PLAYERS if s != last)}
    return judge({**times, last: (1 + by) * MS}, PLAYERS, hat=True, tie=MS)


def fooled(*seats):
    return judge(dict.fromkeys(seats, 0), PLAYERS, hat=False, tie=MS)


@pytest.mark.parametrize(
    ("entries", "news"),
    [
        ([hat(STAR, 500)], []),
        ([hat(STAR, 500), hat(STAR, 300)], [GoodNews.CLOSEST]),
        ([hat(STAR, 200), hat(STAR, 500), hat(STAR, 300)], []),
        ([hat(STAR, 500), hat(MOON, 5), hat(STAR, 300)], []),  # she has done better than close
        ([hat(STAR, 500), hat(MOON, 5)], [GoodNews.NOT_LAST]),
        ([hat(HEART, 500), hat(MOON, 5)], []),
        ([fooled(MOON)], [GoodNews.KEPT_STILL]),
        ([fooled(MOON, HEART)], []),
        ([fooled(STAR)], []),
        ([Won(STAR)], []),
        ([Won(STAR), Won(MOON), Won(STAR)], [GoodNews.RUN]),
        ([Won(STAR), hat(STAR, 5), Won(STAR)], []),
        ([*[Won(MOON)] * 3, Won(STAR), Won(STAR)], [GoodNews.CATCHING_UP, GoodNews.RUN]),
        ([*[Won(MOON)] * 3, Won(STAR), Won(MOON), Won(STAR)], [GoodNews.RUN]),
    ],
)
def test_what_is_true_of_the_star(entries, news):
    game = Ledger(Setup(PLAYERS, STAR, 40), entries)
    assert [kind for seat, kind in good_news(game) if seat == STAR] == news


@pytest.mark.parametrize(
    ("magic", "moons_cards", "catching_up"),
    [((0, 5, 0), 0, True), ((5, 0, 0), 3, False)],
    ids=["behind only by another's magic cards", "ahead thanks to her own"],
)
def test_catching_up_counts_magic_cards(magic, moons_cards, catching_up):
    entries = [*[Won(MOON)] * moons_cards, Won(STAR), Won(STAR)]
    game = Ledger(Setup(PLAYERS, STAR, 40, magic=magic), entries)
    assert ((STAR, GoodNews.CATCHING_UP) in good_news(game)) is catching_up


def speech(table, host):
    sounds = host.sounds(table.table.take_cues(), table.view, table.now, table.table.game)
    return [sound for sound in sounds if isinstance(sound, Speak)]


@pytest.mark.parametrize("voice", [True, False])
def test_a_remark_follows_who_pays_and_comes_once_a_minute_at_most(voice):
    table, host, remarked = Players(voice=voice).start(*PLAYERS), Commentator(), []
    for apart in range(900, 0, -30):
        said = speech(table.wait(5_000).race(MOON, HEART, STAR, apart=apart), host)
        assert not said or said[0].patience != SOON
        remarked += [table.now for each in said if each.patience == SOON]
    assert bool(remarked) == voice
    assert all(later - at >= APART for at, later in pairwise(remarked))


def test_the_wordings_do_not_begin_again_at_each_switching_on():
    takes = {
        speech(Players().start(STAR, MOON), Commentator(games))[0].take % 8 for games in range(8)
    }
    assert len(takes) == 8
