"""What the table makes of buttons that are polled, and that can be pulled out."""

import pytest

from chapomagic_pi.host.cues import Choice
from chapomagic_pi.host.inputs import EncoderPress
from chapomagic_pi.host.labels import ForSeat, Item, SeatAction
from chapomagic_pi.host.next_mode import next_mode
from chapomagic_pi.host.table import Table
from chapomagic_pi.host.usb_roles import Role, read_roles
from chapomagic_pi.host.view import AskingForButton, Choosing, Gathering
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import Loss, Unplugged
from chapomagic_pi.referee.scenes import Void
from chapomagic_pi.referee.wire import Fault
from chapomagic_pi.settings.choices import FileSays
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import MS
from tests.players import HEART, MOON, STAR, Players
from tests.times import A_MOMENT, A_SECOND, COUNTDOWN

STAR_ON_USB = Equipment(resolutions=(9 * MS, 0, 0, 0))


@pytest.mark.parametrize(
    ("order", "apart", "at_fault"),
    [
        ((HEART, MOON, STAR), 8, ()),
        ((HEART, STAR, MOON), 8, ()),
        ((HEART, MOON, STAR), 9, (STAR,)),
        ((STAR, HEART, MOON), 2, (MOON,)),
    ],
)
def test_knocks_that_usb_cannot_order_are_a_dead_heat(order, apart, at_fault):
    table = Players(equipment=STAR_ON_USB).start(STAR, MOON, HEART).race(*order, apart=apart)
    assert table.knocks == [(True, order, at_fault)]


def test_a_round_that_loses_a_button_is_void():
    table = Players().start(STAR, MOON).slam(STAR).wait(5 * A_MOMENT)
    table.plan(Unplugged(table.now, MOON)).wait(COUNTDOWN)
    assert isinstance(table.scene, Void)
    assert not table.entries


def test_a_button_stays_unplugged_through_a_menu_and_counts_once_it_is_back(table):
    table.start(STAR, MOON).plan(Unplugged(table.now, MOON)).menu(STAR).choose(Item.PLAY_ON)
    assert table.settle().view.faults == {MOON: Fault.UNPLUGGED}
    table.plan(Loss(table.now, MOON, table.now)).settle().race(STAR, MOON)
    assert table.knocks == [(True, (STAR, MOON), (MOON,))]


def test_a_seat_that_has_another_button_plays_on_with_it(table):
    table.start(STAR, MOON).plan(Unplugged(table.now, MOON)).wait(A_MOMENT).wins(MOON)
    assert table.scores[MOON] == 1
    assert not table.settle().view.faults


def press(table, *buttons, on="encoder", ms=100, typed=False):
    for button in buttons:
        name = f"{on}/{button}"
        table.plan(EncoderPress(table.now, name, typed))
        table.plan(EncoderPress(table.now + ms * MS, name, ended=True)).wait(ms + 900)
    return table


def asking(table):
    return isinstance(table.scene, AskingForButton)


def learnt(table):
    return {
        int(name[8:]): role for name, role in read_roles(table.table.memory.usb_buttons).items()
    }


def test_a_strange_encoder_is_learnt_at_its_first_press_and_remembered(table):
    assert isinstance(press(table, 3).scene, AskingForButton)
    press(table, 3, 3, 2, 1, 0, 7, 6, 2, 5, 4)  # a button that is taken answers nothing
    assert [learnt(table)[button] for button in (3, 0, 7, 4)] == [
        Role(1, card=False),
        Role(4, card=False),
        Role(1, card=True),
        Role(4, card=True),
    ]
    assert isinstance(press(table, 9).scene, Gathering)
    (choice,) = table.cues(Choice)
    options, memory, _ = FileSays(Options()).with_choices({choice.key: (choice.value, None)})
    assert options == table.view.options
    assert memory == table.table.memory


def test_buttons_that_do_not_exist_are_waited_out(table):
    press(table, 0, 0).wait(10_000)
    press(table, 1).wait(20_000)
    assert learnt(table) == {0: Role(STAR, card=False), 1: Role(HEART, card=False)}


def test_learning_nothing_forgets_nothing():
    table = Players(equipment=Equipment(encoder=True), usb_buttons="encoder/5")
    table.menu(STAR).choose(Item.USB_BUTTONS, Item.USB_BUTTONS).wait(90 * A_SECOND)
    assert isinstance(table.scene, Gathering)
    assert learnt(table) == {5: Role(STAR, card=False)}


@pytest.mark.parametrize("ms", [100, 5_000])
def test_a_gamepad_does_not_interrupt_a_game(table, ms):
    assert not asking(press(table.start(STAR, MOON), 0, ms=ms))


@pytest.mark.parametrize(("saved", "typed"), [("other/1", False), ("", True)])
def test_taps_on_a_spare_gamepad_or_a_keyboard_change_nothing_but_a_hold_asks(saved, typed):
    table = Players(usb_buttons=saved)
    assert not asking(press(table, 0, 1, 2, 3, 4, 5, typed=typed))
    assert not asking(press(table, 0, ms=3_900, typed=typed))
    assert asking(press(table, 0, ms=4_100, typed=typed))
    assert table.wait(90_000).table.memory.usb_buttons == saved


def test_a_tap_does_not_interrupt_a_game_that_has_just_been_resumed(table):
    resumed = Table(next_mode, Options(), 0, table.start(STAR, MOON).table.game)
    resumed.feed(EncoderPress(MS, "pad/1"))
    assert not isinstance(resumed.view().scene, AskingForButton)


def test_a_second_encoder_leaves_the_first_ones_buttons():
    table = press(Players(usb_buttons="one/1 one/2"), 0, on="two", ms=4_100).wait(20_000)
    press(table, 3, 4, on="two").wait(11_000)
    assert table.table.memory.usb_buttons == "one/1 one/2 two/3 two/4 - - - -"


def test_one_button_is_taught_again_by_itself():
    table = Players(equipment=Equipment(encoder=True), usb_buttons="one/1 one/2 - - one/5")
    table.menu(STAR).choose(Item.USB_BUTTONS, ForSeat(SeatAction.BIG_BUTTON, MOON)).wait(1_000)
    assert not asking(press(table, 9, on="one"))
    assert table.table.memory.usb_buttons == "one/1 one/9 - - one/5 - - -"


def test_a_gamepad_does_not_interrupt_quick_hats(table):
    assert not asking(press(table.menu(STAR).choose(Item.QUICK_HATS), 0, ms=4_100))


def test_when_no_button_works_a_press_on_an_encoder_that_has_moved_asks():
    table = Players(usb_buttons="kind@1/0 kind@2/0").start(STAR, MOON)
    table.plan(Unplugged(table.now, STAR)).wait(100)
    assert not asking(press(table, 0, on="kind@3"))
    table.plan(Unplugged(table.now, MOON)).wait(100)
    assert not asking(press(table, 0, on="spare@5"))
    assert asking(press(table, 0, on="kind@3"))


def test_a_button_that_sends_two_codes_answers_once(table):
    press(table, 0)
    for codes in ((1, 2), (1, 2), (1, 3)):
        for code in codes:
            table.plan(EncoderPress(table.now + code * MS, f"encoder/{code}"))
        table.wait(1_000)
    assert learnt(table.wait(40_000)) == {2: Role(STAR, card=False), 3: Role(MOON, card=False)}


def test_the_button_test_counts_card_presses(table):
    table.menu(STAR).choose(Item.BUTTON_TEST).touch(MOON).touch(MOON)
    assert isinstance(table.scene, Choosing)
    assert table.view.card_presses == {MOON: 2}


def test_plugging_in_does_not_lose_a_knock_that_is_being_confirmed(table):
    table.start(STAR, MOON).slam(STAR).wait(1).table.equip(STAR_ON_USB)
    assert table.wait(200).slam(MOON).settle().knocks == [(True, (STAR, MOON), (MOON,))]
