"""What the box makes of a settings file with a slip, damage or the dial in it."""

import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from chapomagic_pi import paths
from chapomagic_pi.commands import early_start, launch
from chapomagic_pi.commands.cli import main
from chapomagic_pi.commands.doctor import examine
from chapomagic_pi.commands.settings_in_force import settings_in_force
from chapomagic_pi.hardware.inputs import header
from chapomagic_pi.host.cues import Choice
from chapomagic_pi.settings.last_good import COPY_NAME
from chapomagic_pi.settings.memory import Memory
from chapomagic_pi.settings.options import Options
from chapomagic_pi.settings.settings import Pins, Settings, checked
from chapomagic_pi.settings.timing import TIMES, Timing
from chapomagic_pi.storage.games.store import Store
from chapomagic_pi.troubles import Found, Trouble
from chapomagic_pi.units import SECOND
from tests.mock_pi import ClockedFactory

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHIPPED = (Path(__file__).parents[2] / "firmware/chapomagic-pi.toml").read_text()
BUTTONS, LAMPS = (12, 13, 16, 26), (4, 17, 22, 27)  # the buttons are on the default lamps' pins
OURS = f"""max_volume = 1
[names]
owl = Max
[pins]
buttons = {list(BUTTONS)}
lamps = {list(LAMPS)}
[timing]
rest_ms = 1900
"""
LONG = SHIPPED.replace("#buttons = [5, 6, 20, 21]", f"buttons = {list(BUTTONS)}").replace(
    "#lamps = [12, 13, 16, 26]", f"lamps = {list(LAMPS)}"
)
CUT = LONG[:2047] + "x"  # in mid-line, wherever the shipped file's lines end


class Box:
    def __init__(self, root):
        self.file = root / "boot/firmware/chapomagic-pi.toml"
        self.state = root / "var/lib/chapomagic-pi"
        self.copy = self.state / COPY_NAME
        for folder in (self.file.parent, self.state):
            folder.mkdir(parents=True)
        self.file.with_name("config.txt").write_text("dtoverlay=vc4-kms-v3d\n")

    def starts(self, content=None):
        if content is not None:
            self.file.write_bytes(content.encode() if isinstance(content, str) else content)
        result, self.found = settings_in_force(paths.default_settings(), self.state)
        result.keep(self.state)
        return result.settings

    @property
    def troubles(self):
        return [found.trouble for found in self.found]


@pytest.fixture
def box(tmp_path, monkeypatch):
    box = Box(tmp_path / "root")
    monkeypatch.setattr(paths, "BOOT_SETTINGS", box.file)
    monkeypatch.setattr(paths, "SERVICE_STATE", Path("/var/lib/chapomagic-pi"))
    return box


SLIPS = [
    ("[names]", 'renard = "Anna"', "did you mean fox?"),
    ("[names]", 'fox = "Anna ⭐"', "cannot draw"),
    ("[names]", "fox = חנה", "cannot draw"),
    ("[names]", "fox = Zoé, bear = Tom", "its own line"),
    ("[pins]", "volume = 1", "above the first [section]"),
    ("[timing]", "late_ms = 10.000", "ambiguous"),
    ("[timing]", "late_ms = 10", "cannot be played"),
    ("[timing]", "countdown_ms = 5", "cannot be played"),
    ("[timing]", "lean_ms = 4001", "at least 100 more"),
    ("[timing]", "short_ms = 5000", "at least 100 more"),
    ("[timing]", "and some words", "has no ="),
    ("max_volume = 1", 'language = "klingon', "language must be"),
    ("max_volume = 1", "cards = [38", "cards must be"),
    ("max_volume = 1", "max_volume = 3", "set twice"),
    ("max_volume = 1", "format = two", "format must be 1 or 2"),
]


@pytest.mark.parametrize(("after", "slip", "cause"), SLIPS)
def test_a_slip_costs_only_its_own_line_on_a_new_box(box, after, slip, cause):
    settings = box.starts(OURS.replace(after, f"{after}\n{slip}"))
    assert box.troubles == [Trouble.SETTINGS]
    assert cause in box.found[0].detail
    assert (settings.pins, settings.house_rules.max_volume) == (Pins(BUTTONS, LAMPS), 1)
    assert settings == box.starts(OURS)


@pytest.mark.parametrize("slip", ["[timing", "timing]", "[timming]", "[Zeiten]"])
def test_a_slip_in_a_heading_does_not_cost_the_lines_under_it(box, slip):
    settings = box.starts(OURS.replace("[timing]", slip))
    assert box.troubles == [Trouble.SETTINGS]
    assert (settings.options.timing.rest, settings.pins.buttons) == (1_900_000_000, BUTTONS)


@pytest.mark.parametrize("slip", ["max_volume = one", "max_volum = 1", "max_volume: 1"])
def test_a_spoilt_line_keeps_its_last_good_value_while_the_others_change(box, slip):
    box.starts(OURS)
    for _ in range(2):
        settings = box.starts(OURS.replace("max_volume = 1", f"{slip}\ncards = 38"))
        assert (settings.house_rules.max_volume, settings.options.cards) == (1, 38)
    assert box.file.read_text().startswith(slip)


DOUBTS = [
    "[pins]\nbuttons = [12, 13, 16]",
    "[pins]\nbuttons = [12, 13, 16, 26]",
    "[pins]\nbutons = [12, 13, 16, 26]",
    "[pins]\nlamps = none",
    "[pins]\nlamps_active = sideways",
    "[pins]\nKnöpfe = 12",
    "[pnis]\nlamps = [4, 17, 22, 27]",
    "#[pins]\nlamps = []",
    "Tasten = 12, 13, 16, 26",
    "cards = 38 lamps = []",
    "\xff" * 600,
    "format = 4",
]


@pytest.mark.parametrize("doubt", DOUBTS, ids=lambda doubt: ascii(doubt[:30]))
def test_a_box_that_is_not_sure_of_its_pins_has_no_lamps_and_keeps_its_copy(box, doubt):
    settings = box.starts(f"max_volume = 1\n{doubt}\n")
    assert (settings.pins.lamps, settings.house_rules.max_volume) == ((), 1)
    assert Trouble.SETTINGS in box.troubles
    assert not box.copy.exists()


def test_the_last_good_lamps_are_not_driven_when_the_wiring_is_being_changed(box):
    box.starts(OURS)
    assert box.starts(f"[pins]\nbuttons = {list(LAMPS)}\nlamps = [5, 6").pins == Pins(LAMPS, ())
    assert box.starts("[pins]\nbuttons = [5, 6\n").pins == Pins(BUTTONS, ())
    assert box.starts("[pins]\nbuttons = [4, 17, 22, 27]\n" + "\0" * 512).pins.lamps == ()


@pytest.mark.parametrize(
    ("text", "outputs"), [(OURS + "x = 1", set(LAMPS)), (OURS.replace("lamps", "lams"), set())]
)
def test_run_drives_only_pins_that_it_is_sure_of(box, monkeypatch, text, outputs):
    factory, seen = ClockedFactory(), {}

    def look(daemon):
        seen["outputs"] = {pin for pin in range(28) if factory.pin(pin).function == "output"}
        daemon.finish_saving()

    monkeypatch.setattr(header, "GpiodFactory", lambda chip: factory)
    monkeypatch.setattr(launch, "_wait_for_chip", lambda _: "chip")
    monkeypatch.setattr(early_start, "candidates", lambda display: [])
    monkeypatch.setattr(launch, "run_until_signalled", look)
    box.file.write_text(text)
    launch.run(early_start.EarlyStart(box.file, box.state))
    assert seen == {"outputs": outputs}


@pytest.mark.parametrize(
    "left",
    [b"", b"\r\n", bytes(2), bytes(4096), b"\xff" * 512, None, CUT, LONG[:2048], LONG[:1000]],
    ids=lambda left: f"{left and left[:2]!r} {len(left or '')}",
)
def test_after_a_bad_eject_the_last_good_copy_is_used_and_kept(box, left):
    good = box.starts(LONG)
    box.file.unlink()
    assert box.starts(left) == good
    assert good.pins == Pins(BUTTONS, LAMPS)
    assert box.troubles == [Trouble.SETTINGS]
    assert box.copy.read_text() == LONG
    assert box.starts("format = 2") == Settings()
    assert not box.found


def test_a_file_that_was_edited_and_then_cut_off_is_noticed_too(box):
    good = box.starts(LONG)
    assert box.starts(CUT.replace("#cards = 40", "cards = 38 ")) == good
    assert "cut off" in box.found[0].detail


def test_on_a_new_box_the_whole_lines_of_a_cut_file_are_used(box):
    settings = box.starts("max_volume = 1\n[timing]\nlate_ms = 80".rjust(512))
    assert (settings.house_rules.max_volume, settings.pins.lamps) == (1, ())
    assert settings.options.timing == Options().timing
    assert "cut off" in box.found[0].detail


@pytest.mark.parametrize("edit", [OURS[:-2], OURS.rstrip(), OURS.partition("\n[timing]")[0]])
def test_shortening_a_file_by_hand_is_no_accident(box, edit):
    box.starts(OURS)
    box.starts(edit)
    assert not box.found
    assert box.copy.read_text() == edit


@pytest.mark.parametrize(
    ("name", "encoding", "read"),
    [("Zoé", "mac_roman", "ZoŽ"), ("Michał", "cp1250", "Micha³"), ("Zoé", "cp1252", "Zoé")],
)
def test_a_name_that_was_not_saved_as_unicode_is_shown_as_it_was_read(box, name, encoding, read):
    text = f"[names]\nfox = {name}\nowl = Max\n"
    assert box.starts(text.encode(encoding)).names["fox"] == read
    assert box.found == [Found(Trouble.ENCODING, f"fox = {read}")]
    assert box.starts(text.encode("utf-16")).names["fox"] == name
    assert not box.found


@pytest.mark.parametrize(
    "name",
    [
        "chapomagic-pi.txt",
        "chapomagic-pi.toml.TXT",
        "chapomagic-pi.toml.rtf",
        "Chapomagic_pi (1).toml",
        "chapomagic-pi-voices/",
        "chapomagic-pi-voice.rar",
        "chapomagic-pi.zip/",
    ],
)
@pytest.mark.parametrize("ours", [OURS, SHIPPED, None], ids=["edited", "untouched", "missing"])
def test_whatever_is_named_like_ours_and_is_not_read_gets_named(box, name, ours):
    stray = box.file.parent / name
    stray.mkdir() if name.endswith("/") else stray.write_text("cards = 38")
    assert box.starts(ours).pins.lamps
    assert box.found == [Found(Trouble.UNREAD_FILE, stray.name)]


def test_what_we_read_or_wrote_ourselves_is_not_named(box):
    box.file.with_name("chapomagic-pi-voice").mkdir()
    box.file.with_name("._chapomagic-pi.toml").write_text("a Mac leaves these")
    assert main(["configure", "--boot", str(box.file.parent)]) == 0
    assert box.starts() == Settings()
    assert not box.found


@pytest.mark.parametrize(
    "name",
    [
        "chapomagic-pi-main.zip",
        "Chapomagic-Pi (1).ZIP",
        "chapomagic-pi.zip",
        "vendor-data",
        "chapomagic-pi-trouble.txt",
    ],
)
def test_what_installing_from_the_card_leaves_there_is_not_taken_for_settings(box, name):
    box.file.with_name(name).write_text("There is a slip in the settings.\n[pins]\nlamps = [")
    assert main(["configure", "--boot", str(box.file.parent)]) == 0
    assert box.starts() == Settings()
    assert not box.found


def test_the_default_lamps_are_not_driven_while_the_wiring_is_in_a_misnamed_file(box):
    box.file.with_name("chapomagic-pi.toml.txt").write_text(OURS)
    assert box.starts(SHIPPED).pins.lamps == ()
    assert box.troubles == [Trouble.SETTINGS, Trouble.UNREAD_FILE]


@pytest.mark.parametrize(
    "text",
    [
        *(OURS.replace(after, f"{after}\n{slip}") for after, slip, _ in SLIPS),
        *DOUBTS,
        CUT,
        f"scoring = dial\n{OURS}",
        OURS.replace("Max", "Zoé").encode("cp1252"),
    ],
    ids=lambda text: str(len(text)),
)
@pytest.mark.parametrize("before", ["", LONG], ids=["new", "used"])
def test_run_doctor_and_configure_agree(box, capsys, text, before):
    box.starts(before)
    lamps = box.starts(text).pins.lamps
    doctor = examine(box.file, box.state)
    status = main(["configure", "--boot", str(box.file.parent)])
    configure = capsys.readouterr().err
    assert box.found
    for found, finding in zip(box.found, doctor, strict=False):
        assert found.detail in finding.text
        assert finding.fix
        assert found.detail in configure
    if lamps:
        driven = re.findall("gpio=(.*)=op", box.file.with_suffix(".txt").read_text())
        assert (status, driven) == (0, [",".join(map(str, lamps))])
    else:
        assert status == 1
        assert not box.file.with_suffix(".txt").exists()


def test_doctor_speaks_of_last_good_settings_only_if_there_are_some(box):
    box.starts(bytes(512))
    assert "what can be read is used, and no lamp" in next(examine(box.file, box.state)).fix
    box.starts(OURS), box.starts(bytes(512))
    assert "the last settings that worked" in next(examine(box.file, box.state)).fix


def test_configure_puts_back_settings_that_have_gone(box):
    box.starts(OURS)
    box.file.unlink()
    assert main(["configure", "--boot", str(box.file.parent)]) == 0
    assert box.file.read_text() == OURS


@pytest.mark.parametrize(
    ("fixture", "scoring", "cards", "buttons"),
    [
        ("format-1/settings.toml", "hold", 38, (5, 6, 23, 27)),
        ("format-1/settings-1.1.toml", "touch", 36, (4, 17, 22, 27)),
        ("format-2/settings.toml", "hold", 38, (4, 17, 22, 27)),
    ],
)
@pytest.mark.parametrize("is_the_copy", [False, True], ids=["file", "last good copy"])
def test_old_settings_with_the_dial_open_whole(box, fixture, scoring, cards, buttons, is_the_copy):
    shutil.copy(FIXTURES / fixture, box.copy if is_the_copy else box.file)
    settings = box.starts()
    assert (settings.options.scoring, settings.options.cards) == (scoring, cards)
    assert settings.pins.buttons == buttons
    assert box.troubles == ([Trouble.SETTINGS, Trouble.DIAL] if is_the_copy else [Trouble.DIAL])


@pytest.mark.parametrize(
    "dial", ['scoring = "Dial"', "follow_turns = true", "timing.won_until_ms = 1900"]
)
def test_asking_for_the_dial_is_as_if_no_scoring_had_been_chosen(box, dial):
    settings = box.starts(f"{dial}\n{OURS}")
    assert box.troubles == [Trouble.DIAL]
    assert "scoring" not in settings.stated
    assert settings == box.starts(OURS)


def test_the_dials_choices_from_the_menu_are_dropped_and_the_others_stay(box):
    with closing(Store(box.state)) as store:
        store.load(Options())
        for choice in (("scoring", "dial"), ("follow_turns", False), ("language", "de")):
            store.note(Choice(*choice))
        store.flush()
    with closing(Store(box.state)) as store:
        assert store.load(Options())[0] == Options(language="de")
        assert store.memory == Memory()
        assert store.decided == {"language"}


def test_the_advice_for_an_empty_file_names_the_format_that_we_ship(box):
    box.starts(LONG)
    box.starts(b"")
    (advised,) = re.findall(r"`(format = \d+)`", str(box.found))
    assert advised in SHIPPED
    assert box.starts(advised) == Settings()
    assert not box.found


@pytest.mark.parametrize("name", TIMES)
@pytest.mark.parametrize("times_the_default", [0.5, 1, 4])
def test_a_time_that_was_meant_as_seconds_is_refused(name, times_the_default):
    seconds = getattr(Timing(), name) / SECOND * times_the_default
    with pytest.raises(ValueError, match=f"{name}_ms"):
        checked(f"timing.{name}_ms", seconds)


def test_0_still_turns_late_knocks_off(box):
    assert box.starts("[timing]\nlate_ms = 0").options.timing.late == 0
    assert box.troubles == []
