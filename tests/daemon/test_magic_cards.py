"""Magic cards, and the offer of help."""

from chapomagic_pi.game.helping import MOST_MAGIC, Result, magic_cards
from chapomagic_pi.host import questions
from chapomagic_pi.host.labels import ForCharacter, Item
from chapomagic_pi.host.view import Count, Waiting
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace
from chapomagic_pi.settings.options import Options
from chapomagic_pi.words.report import as_json
from tests.players import MOON, STAR


def given(*games):
    return magic_cards([Result(*[{"fox": fox, "owl": owl}] * 2) for fox, owl in games])


def test_she_gets_her_mean_gap_unless_it_could_be_luck():
    assert given(*[(9, 15)] * 8) == {"fox": 6}
    assert given(*[(9, 15), (15, 10)] * 4) == given((9, 15)) == given() == {}


def test_one_bad_game_earns_few_and_there_is_a_cap():
    assert given((5, 17)) == {"fox": 4}
    assert given(*[(0, 34)] * 8) == {"fox": MOST_MAGIC}


SHORT = {"options": Options(cards=13, offer_practice=False)}


def owl_wins(pi, games):
    """The last game ends with a hold to play again."""
    for _ in range(games):
        if not pi.table.playing:
            pi.begin(STAR)
        pi.wins(*[MOON] * 7).wait(6_000).hold(STAR)
    return pi


def offered(boot, **how):
    return owl_wins(boot(**SHORT, **how).start(STAR, MOON), 3)


def test_after_three_losses_he_offers_help_and_yes_brings_magic_cards(boot):
    pi = offered(boot)
    assert (pi.scene.question, pi.scene.items[0]) == (questions.offer_help, Item.NOT_NOW)
    assert pi.choose(Item.YES).begin(STAR).view.magic == {STAR: 7}
    assert pi.table.options.head_starts


def test_they_are_never_paid_and_count_towards_a_close_game_and_the_winner(boot):
    pi = offered(boot).choose(Item.YES).begin(STAR).race(MOON, STAR)
    assert (pi.view.magic, pi.scores, pi.view.deck) == ({STAR: 7}, {STAR: 0, MOON: 0}, 7)
    pi = boot(**SHORT).wins(STAR, *[MOON] * 6)
    assert isinstance(pi.scene, Count)
    assert pi.count(1, 6).read_out().scene.winners == (STAR,)
    pi.switch_off()
    told = as_json(replay(read_trace(pi.state / "traces/game-000004.csv")))
    assert (told["magic_cards"], told["scores"], told["winners"]) == (
        {"1": 7},
        {"1": 1, "2": 6},
        [1],
    )
    assert pi.saver.store.records.characters["fox"].best == 1


def test_yes_leaves_alone_what_the_file_has_chosen(boot):
    pi = offered(boot, stated=["cards", "offer_practice", "head_starts"]).choose(Item.YES)
    assert pi.table.options.magic_cards
    assert not pi.table.options.head_starts


def test_he_asks_once_in_a_sitting_until_he_is_told_to_stop(boot):
    def next_sitting():
        return boot(**SHORT).tap(STAR).tap(MOON).hold(STAR)

    pi = owl_wins(offered(boot).choose(Item.NOT_NOW), 1)
    assert isinstance(pi.scene, Waiting)
    assert next_sitting().choose(Item.NOT_NOW).table.options == SHORT["options"]
    next_sitting().choose(Item.NEVER)
    assert isinstance(next_sitting().scene, Waiting)


def test_unanswered_the_game_is_dealt_and_nothing_changes(boot):
    pi = offered(boot).wait(35_000)
    assert isinstance(pi.scene, Waiting)
    assert pi.table.options == SHORT["options"]


def test_starting_afresh_clears_them(boot):
    pi = offered(boot).choose(Item.YES).begin(STAR)
    pi.menu(STAR).choose(Item.NEW_GAME, Item.YES).menu(STAR)
    pi.choose(Item.RECORDS, Item.AFRESH, ForCharacter("fox", afresh=True), Item.YES)
    assert pi.begin(STAR).view.magic == {}
    assert pi.table.game
