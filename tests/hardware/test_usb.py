"""USB buttons, from made-up kernel events. The virtual Pi has real devices."""

import struct
import time
from unittest.mock import Mock

import pytest

from chapomagic_pi.commands import early_start, launch
from chapomagic_pi.errors import UserError
from chapomagic_pi.hardware.inputs import gpiod_pins, header
from chapomagic_pi.hardware.inputs.plugged import EV_SYN, SYN_DROPPED
from chapomagic_pi.hardware.inputs.usb import EVIOCSCLOCKID, UsbButtons, usb_buttons, usb_keyboards
from chapomagic_pi.hardware.inputs.usb_models import usb_models
from chapomagic_pi.host.inputs import EncoderPress
from chapomagic_pi.host.usb_roles import Role, write_roles
from chapomagic_pi.referee.equipment import Equipment
from chapomagic_pi.referee.inputs import CardPress, Edge, Loss, Stuck, Unplugged
from chapomagic_pi.settings.settings import Pins
from chapomagic_pi.units import MS, SECOND
from tests.hardware.usb_ports import BUZZ, ENCODER, KEYBOARD, Device, Ports
from tests.mock_pi import ClockedFactory
from tests.players import DIAMOND, HEART, MOON, STAR


@pytest.fixture
def ports(tmp_path, monkeypatch):
    return Ports(tmp_path / "sys", monkeypatch)


@pytest.fixture
def buzz(ports):
    return ports.plug(**BUZZ)


def listening(usb_buttons=""):
    usb = UsbButtons()
    usb.follow(usb_buttons)
    assert usb.collect(1) == []
    return usb


def opened(usb):
    return [file for file in usb.files() if isinstance(file, Device)]


def name_of(usb, device, button=0, at=5):
    device.tap(at * 1_000 - 500, button)
    (name,) = {heard.button for heard in usb.collect(at * SECOND) if type(heard) is EncoderPress}
    return name


def test_the_big_buttons_knock_at_the_kernels_monotonic_times(buzz):
    usb = listening()
    assert (EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC)) in buzz.ioctls
    for ms, button in ((1_000.25, 15), (1_008, 0), (1_008, 10), (1_016, 5)):
        buzz.key(ms, button, True)
    buzz.key(1_200, 0, False)
    assert usb.collect(2 * SECOND) == [
        Edge(1_000_250_000, DIAMOND, True),
        Edge(1_008 * MS, STAR, True),
        Edge(1_008 * MS, HEART, True),
        Edge(1_016 * MS, MOON, True),
        Edge(1_200 * MS, STAR, False),
    ]
    assert usb.equipment == Equipment(card_buttons={1, 2, 3, 4}, resolutions=(12 * MS,) * 4)
    assert (opened(usb), list(usb.wake_times())) == ([buzz], [])


@pytest.mark.parametrize("button", [6, 7, 8, 9])
def test_any_small_button_is_a_card(buzz, button):
    usb = listening()
    buzz.tap(100, button)
    assert usb.collect(SECOND) == [CardPress(100 * MS, MOON)]


def test_a_bounce_or_a_thumb_on_two_small_buttons_is_one_card(buzz):
    usb = listening()
    buzz.tap(100, 1, held=8).key(116, 1, True).tap(300, 2).key(500, 1, False).tap(508, 1, held=8)
    buzz.tap(520, 6).tap(800, 1)
    assert [(card.at // MS, card.seat) for card in usb.collect(SECOND)] == [
        (100, STAR),
        (520, MOON),
        (800, STAR),
    ]


@pytest.mark.parametrize(
    ("device", "ms"),
    [
        ({"poll": "125us"}, 12),
        ({"poll": "32ms"}, 34),
        ({"product": "054c:1000", "name": "Namtai Wbuzz"}, 32),
        ({"product": "054c:1000", "name": "Namtai Buzz"}, 12),
    ],
    ids=["fast", "slow", "wireless", "later wired"],
)
def test_the_resolution_covers_a_whole_poll(ports, device, ms):
    ports.plug(**BUZZ | device)
    assert listening().equipment.resolutions == (ms * MS,) * 4


def test_a_button_that_is_down_when_it_is_plugged_in_is_stuck(buzz):
    buzz.key(0, 5, True).key(0, 6, True).forget()
    usb = UsbButtons()
    assert usb.collect(SECOND) == [Stuck(SECOND, MOON)]
    buzz.key(1_500, 5, False).key(1_500, 6, False)
    assert usb.collect(2 * SECOND) == [Edge(1_500 * MS, MOON, False)]


def test_a_stuck_button_that_is_pulled_out_frees_its_seat(buzz):
    buzz.key(0, 5, True).forget()
    usb = UsbButtons()
    usb.collect(SECOND)
    buzz.pull_out()
    assert usb.collect(2 * SECOND) == [Edge(2 * SECOND, MOON, False)]


def test_dropped_events_are_a_loss_and_the_buttons_are_read_afresh(buzz):
    usb = listening()
    buzz.key(100, 0, True)
    usb.collect(SECOND)
    buzz.key(1_100, 0, False).key(1_200, 5, True).overflow(1_300).key(1_400, 10, True)
    assert usb.collect(2 * SECOND) == [
        *(Loss(SECOND, seat, 1_300 * MS) for seat in (1, 2, 3, 4)),
        Edge(1_400 * MS, HEART, True),
        Stuck(2 * SECOND, MOON),
    ]


@pytest.mark.parametrize("in_one_read", [False, True])
def test_a_loss_is_dated_after_the_last_press_that_was_read(buzz, in_one_read):
    usb = listening()
    buzz.key(1_001, 0, True)  # after the pass has read the clock
    heard = [] if in_one_read else usb.collect(SECOND)
    buzz.down.clear()
    buzz.send(9_000, EV_SYN, SYN_DROPPED, 0)
    heard += usb.collect(10 * SECOND)
    assert heard[:2] == [Edge(1_001 * MS, STAR, True), Loss(1_001 * MS, STAR, 9 * SECOND)]


def test_a_button_whose_release_was_dropped_is_heard_at_its_next_press(buzz):
    usb = listening()
    buzz.key(100, 0, True)
    usb.collect(SECOND)
    buzz.key(1_100, 0, False).overflow(1_300).tap(1_400, 0)
    edges = [heard for heard in usb.collect(2 * SECOND) if not isinstance(heard, Loss)]
    assert edges == [Edge(1_400 * MS, STAR, True), Edge(1_500 * MS, STAR, False)]


def test_a_button_that_is_held_through_dropped_events_is_found_down_again(buzz):
    usb = listening()
    buzz.key(100, 0, True)
    usb.collect(SECOND)
    buzz.overflow(1_300)
    assert usb.collect(2 * SECOND)[-1] == Stuck(2 * SECOND, STAR)


def test_only_the_seats_that_knock_on_a_set_miss_it_and_they_do_so_every_time(ports, buzz):
    usb = listening()
    buzz.tap(100, 5).tap(300, 1)
    usb.collect(SECOND)
    for at in (2 * SECOND, 6 * SECOND):
        buzz.pull_out()
        assert usb.collect(at) == [Unplugged(at, MOON)]
        assert (usb.equipment, opened(usb)) == (Equipment(), [])
        buzz, back = ports.plug(**BUZZ), at + 2 * SECOND
        assert usb.collect(back) == [Loss(back, MOON, back)]


def test_devices_are_examined_again_only_when_one_has_come_or_gone(ports, buzz, monkeypatch):
    examine = Mock(wraps=usb_models)
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.usb.usb_models", examine)
    usb = listening()
    for seconds in (2, 4, 6):
        usb.collect(seconds * SECOND)
    assert examine.call_count == 1
    buzz.pull_out()
    assert ports.plug(**ENCODER).path == buzz.path
    for seconds in (8, 10):
        usb.collect(seconds * SECOND)
    assert (examine.call_count, usb.equipment) == (3, Equipment(encoder=True))


def test_a_device_that_cannot_be_opened_at_first_is_tried_again(ports, buzz, monkeypatch):
    opening = Mock(side_effect=[PermissionError(), buzz])
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.plugged.open_device", opening)
    usb = listening()
    assert opened(usb) == []
    ports.tell()
    assert (usb.collect(2 * SECOND), opened(usb)) == ([], [buzz])


def test_a_gamepad_that_nobody_uses_comes_and_goes_unnoticed(ports):
    usb = listening()
    pad = ports.plug(**ENCODER)
    assert (usb.collect(2 * SECOND), usb.equipment) == ([], Equipment(encoder=True))
    pad.pull_out()
    assert usb.collect(3 * SECOND) == []


@pytest.mark.parametrize(
    "device",
    [
        {"keys": [0x110, 0x111]},
        {"keys": [0x100, 0x110, 0x111]},
        {"keys": [0x14A, 0x120]},
        {"keys": [0x100, 0x101, 0x14B]},
        {"keys": []},
        {"bus": "0005"},
    ],
    ids=["mouse", "mouse with BTN_0", "touch screen", "drawing tablet", "no keys", "bluetooth"],
)
def test_other_devices_are_left_alone(ports, buzz, device):
    ports.plug(**ENCODER | device)
    assert (usb_buttons(), opened(listening())) == (["Buzz"], [buzz])


@pytest.mark.parametrize(
    ("keys", "listed_by"),
    [
        (range(0x100, 0x103), usb_buttons),
        (range(0x100, 0x118), usb_buttons),
        ([0x150, 0x151], usb_buttons),
        (range(0x220, 0x224), usb_buttons),
        (range(0x290, 0x293), usb_keyboards),
    ],
    ids=["BTN_0 to BTN_2", "24 plain buttons", "gear paddles", "direction pad", "macro keys"],
)
def test_any_other_device_with_buttons_is_listed_and_can_be_taught(ports, keys, listed_by):
    pedal, usb = ports.plug(product="05f3:00ff", keys=keys, name="Pedal"), listening()
    assert listed_by() == ["Pedal"]
    usb.follow(write_roles({name_of(usb, pedal, 1): Role(MOON, card=False)}))
    pedal.key(6_000, 1, True)
    assert Edge(6 * SECOND, MOON, True) in usb.collect(7 * SECOND)


def test_a_pedal_that_sends_its_press_and_release_together_can_enter_a_card(ports):
    pedal, usb = ports.plug(**KEYBOARD), listening()
    usb.follow(write_roles({name_of(usb, pedal): Role(MOON, card=True)}))
    pedal.tap(6_000, 0, held=0)
    assert CardPress(6 * SECOND, MOON) in usb.collect(7 * SECOND)


def test_plain_buttons_on_the_same_plug_do_not_rename_a_taught_joystick(ports):
    ports.plug(**ENCODER | {"keys": [0x100]})
    ports.plug(**ENCODER)
    assert [model.kind for model in usb_models().values()] == ["0079:0006.b1", "0079:0006.1"]


def test_an_encoder_names_every_press_and_plays_those_that_have_a_role(ports):
    encoder, usb = ports.plug(**ENCODER), listening()
    knock, card = name_of(usb, encoder, 0, at=1), name_of(usb, encoder, 1, at=2)
    assert knock == "0079:0006.1@usb-3f980000.usb-1.2/288"
    usb.follow(write_roles({knock: Role(MOON, card=False), card: Role(HEART, card=True)}))
    encoder.key(3_000, 0, True).tap(3_100, 1)
    assert usb.collect(4 * SECOND) == [
        EncoderPress(3_000 * MS, knock),
        Edge(3_000 * MS, MOON, True),
        EncoderPress(3_100 * MS, card),
        CardPress(3_100 * MS, HEART),
    ]
    assert usb.equipment == Equipment(
        card_buttons={HEART}, resolutions=(0, 12 * MS, 0, 0), encoder=True
    )
    usb.follow("")  # with the button still down
    encoder.key(4_500, 0, False)
    assert usb.collect(5 * SECOND) == [Edge(4_500 * MS, MOON, False)]


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        (["1.2"], ["1.5"], True),
        (["1.2", "1.3"], ["1.2", "1.3"], True),
        (["1.2", "1.3"], ["1.5", "1.3"], True),
        (["1.2", "1.2"], ["1.5", "1.5"], True),
        (["1.2", "1.3"], ["1.4", "1.5"], False),
    ],
    ids=["moved", "twins", "a twin moved", "one for two players moved", "both twins moved"],
)
def test_encoders_keep_their_names_through_a_reboot_unless_they_could_be_mixed_up(
    ports, before, after, kept
):
    def names(places, learnt):
        encoders = [ports.plug(**ENCODER, port=port) for port in places]
        usb = listening(" ".join(learnt))
        found = [name_of(usb, encoder) for encoder in encoders]
        for encoder in encoders:
            encoder.pull_out()
        return found

    learnt = names(before, [])
    again = names(after, learnt)
    assert len(set(learnt)) == len(before)
    assert again == learnt if kept else not set(again) & set(learnt)


def knocks(usb, device, at, button=0):
    device.tap(at * 1_000 - 500, button)
    return [each.seat for each in usb.collect(at * SECOND) if type(each) is Edge and each.closed]


def test_the_loop_sleeps_on_the_kernels_news_and_outlives_an_overflow(ports):
    usb = listening()
    assert usb.files() == ports.monitors
    ports.monitors[0].poll = Mock(side_effect=OSError)
    buzz = ports.plug(**BUZZ)
    usb.collect(2)
    assert opened(usb) == [buzz]
    assert usb.files()[-1] is ports.monitors[1]


def test_pads_on_one_receiver_keep_their_seats_and_old_names_however_they_wake(ports):
    usb = listening(" ".join(f"0079:0006.{n}@usb-3f980000.usb-1.2/288" for n in (1, 2)))
    second = ports.plug(**ENCODER, slot=1)
    usb.collect(2)
    first = ports.plug(**ENCODER, slot=0)
    assert (knocks(usb, first, 1), knocks(usb, second, 2)) == ([STAR], [MOON])
    first.pull_out()
    assert knocks(usb, second, 3) == knocks(usb, second, 4) == [MOON]


@pytest.mark.parametrize("back_in", ["1.2", "1.3", "1.4"])
def test_a_twin_that_has_moved_plays_on_when_the_other_goes_and_comes(ports, back_in):
    moved, other = ports.plug(**ENCODER, port="1.5"), ports.plug(**ENCODER, port="1.3")
    usb = listening(" ".join(f"0079:0006.1@usb-3f980000.usb-1.{n}/288" for n in (2, 3)))
    assert knocks(usb, moved, 1) == [STAR]
    other.pull_out()
    assert knocks(usb, moved, 2) == knocks(usb, moved, 3) == [STAR]
    other = ports.plug(**ENCODER, port=back_in)
    assert (knocks(usb, moved, 4), knocks(usb, other, 5)) == ([STAR], [MOON])


@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_stuck_small_button_is_named_and_its_neighbours_count(buzz, from_the_start):
    if from_the_start:
        buzz.key(0, 7, True).forget()
    usb = listening()
    buzz.key(100, 7, True).tap(5_000, 8)
    assert usb.collect(11 * SECOND)[-1] == CardPress(5 * SECOND, MOON)
    assert [found.detail for found in usb.troubles()] == ["Buzz: 2 green"]
    buzz.key(11_500, 7, False)
    assert usb.collect(12 * SECOND) == list(usb.troubles()) == []


def test_a_strange_press_ends_when_its_device_is_pulled_out(ports):
    pad, usb = ports.plug(**ENCODER), listening()
    pad.key(100, 0, True)
    (press,) = usb.collect(SECOND)
    pad.pull_out()
    assert usb.collect(2 * SECOND) == [EncoderPress(2 * SECOND, press.button, ended=True)]


def test_a_keyboard_is_grabbed_only_once_taught_and_at_our_console(ports, tmp_path, monkeypatch):
    (front := tmp_path / "active").write_text("tty1")
    monkeypatch.setattr("chapomagic_pi.hardware.display.console.IN_FRONT", front)
    monkeypatch.setattr("chapomagic_pi.hardware.inputs.usb.own_console", lambda: "tty1")
    keys, other = ports.plug(**KEYBOARD), ports.plug(**KEYBOARD, port="1.3")
    usb = listening()
    assert (usb_buttons(), usb_keyboards()) == ([], ["I-PAC", "I-PAC"])
    keys.key(100, 0, True).send(400, 1, 1, 2)  # and it repeats
    (press,) = usb.collect(SECOND)
    usb.follow(press.button)
    usb.collect(SECOND + 1)
    assert press.typed
    assert not keys.grabbed
    keys.key(1_100, 0, False)
    assert (knocks(usb, keys, 3), keys.grabbed, other.grabbed) == ([STAR], True, False)
    front.write_text("tty2")
    keys.tap(3_100, 0), other.tap(3_100, 0)
    assert (usb.collect(4 * SECOND), keys.grabbed) == ([], False)
    front.write_text("tty1")
    assert (knocks(usb, keys, 5), keys.grabbed) == ([STAR], True)


def test_a_gamepad_with_keys_of_its_own_keeps_the_name_that_was_saved(ports):
    ports.plug(**ENCODER | {"keys": [113, 114]})
    pad = ports.plug(**ENCODER)
    assert name_of(listening(), pad) == "0079:0006.1@usb-3f980000.usb-1.2/288"


@pytest.fixture
def no_chip(monkeypatch):
    monkeypatch.setattr(gpiod_pins.glob, "glob", lambda pattern: [])


def test_run_needs_a_chip_or_usb_buttons(ports, no_chip, tmp_path):
    with pytest.raises(UserError, match=r"no Raspberry Pi GPIO chip.*no USB buttons"):
        launch.run(early_start.EarlyStart(None, tmp_path / "state"))


def test_the_service_stops_waiting_for_a_chip_when_usb_buttons_come(ports, no_chip, monkeypatch):
    naps = []
    monkeypatch.setattr(launch.systemd, "supervised", lambda: True)
    monkeypatch.setattr(launch.time, "sleep", lambda _: naps.append(ports.plug(**BUZZ)))
    assert (launch._wait_for_chip(lambda: None), len(naps)) == (None, 1)


def test_run_plays_on_an_encoder_that_it_has_just_learnt(ports, no_chip, tmp_path, monkeypatch):
    encoder, joined = ports.plug(**ENCODER), []
    button = name_of(listening(), encoder)
    steps_ms, tap_after_ms = (1_000, 2_000, 3_000), 100

    def play(daemon):
        daemon.table._sitting.preferences.remember(
            usb_buttons=write_roles({button: Role(HEART, card=False)})
        )
        now = daemon.table.now // MS
        for ms in steps_ms:
            daemon._controls.now = lambda ms=ms: (now + ms) * MS
            daemon.step()
            encoder.forget().tap(now + ms + tap_after_ms, 0)
        joined.extend(daemon.table.players)
        daemon.finish_saving()

    monkeypatch.setattr(early_start, "candidates", lambda display: [])
    monkeypatch.setattr(launch, "run_until_signalled", play)
    (settings := tmp_path / "mine.toml").write_text('language = "en"\nlayout = "flat"\n')
    launch.run(early_start.EarlyStart(settings, tmp_path / "state"))
    assert joined == [HEART]


def test_a_chip_that_comes_late_is_used(no_chip, monkeypatch):
    pins, factory = Pins(), ClockedFactory()
    late = header.Header(None, pins)
    late.light(frozenset({STAR}))
    assert list(late.collect(0)) == []
    monkeypatch.setattr(header, "find_chip", lambda: "chip")
    monkeypatch.setattr(header, "GpiodFactory", lambda chip: factory)
    late.collect(2 * SECOND)
    late.light(frozenset({STAR}))
    factory.pin(pins.buttons[1]).drive_low()
    assert list(late.collect(3 * SECOND)) == [Edge(0, MOON, True)]
    assert factory.pin(pins.lamps[0]).state
    late.close()
