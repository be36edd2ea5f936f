"""The settings file: as shipped, as people save it, and with mistakes."""

import re
from pathlib import Path

import pytest

from chapomagic_pi.errors import UserError
from chapomagic_pi.storage.last_good import keep_good_settings, settings_or_last_good
from chapomagic_pi.storage.settings import CHECKS, Settings
from chapomagic_pi.storage.settings_file import SIZE_LIMIT, load_settings
from tests.storage.saved_as import ENCODINGS

SHIPPED = Path(__file__).parents[2] / "firmware/chapomagic-pi.toml"
SAMPLE = """cards = 38
tie_ms = 1.5
gentle = true
language = "fr"
[pins]
buttons = [4, 17, 22, 27]
switch = "normally-closed"
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(path)

    return load


def test_the_shipped_file_shows_every_setting_with_its_default(load):
    uncommented = re.sub(r"^#(?=\w+ =)", "", SHIPPED.read_text(), flags=re.MULTILINE)
    assert load_settings(SHIPPED) == load(uncommented) == load("") == Settings()
    names = re.findall(r"^(\w+) =", uncommented, re.MULTILINE)
    assert sorted(names) == sorted(key.rpartition(".")[2] for key in CHECKS)


@pytest.mark.parametrize(
    "save",
    [
        *ENCODINGS.values(),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(",", ";").replace("1.5", "1,5"),
        lambda text: text.replace('"fr"', "\u201cfr\u201d"),
        lambda text: text.replace('"', ""),
    ],
    ids=[*ENCODINGS, "tabs", "decimal commas", "curly quotes", "no quotes"],
)
def test_it_reads_the_same_however_it_was_saved(load, save):
    settings = load(save(SAMPLE))
    assert settings == load(SAMPLE)
    assert (settings.options.tie, settings.pins.buttons) == (1_500_000, (4, 17, 22, 27))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crads = 38", "'crads' is not a setting; did you mean cards"),
        ("[timing]\ncards = 38", "above the first [section]"),
        ('cards = "many"', "cards must be a whole number from 13 to 99, not 'many'"),
        ("cards = 12", "cards must be a whole number from 13 to 99, not 12"),
        ("cards = true", "cards must be"),
        ("tie_ms = nan", "tie_ms must be a number"),
        ("tie_ms = 1,500", "line 1"),
        ("follow_turns = 1", "follow_turns must be true or false"),
        ("cards: 38\n[pins]", "line 1"),
        ("just some words", "line 1"),
        ("cards = 38\nCards = 39", "'cards' is set twice"),
        ("format = 2", "needs a newer release"),
        ("[pins]\nbuttons = [5, 6, 5, 21]", "pins.buttons has pin 5, already in pins.buttons"),
        ("[pins]\nbuttons = [5, 6, 20]", "pins.buttons must be four"),
        ("[timing]\nwon_until_ms = 3500", "missed_until_ms must be more than timing.won_until_ms"),
        ("#" * (SIZE_LIMIT + 1), "over the size limit of 64 KiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_file(load, text, cause):
    with pytest.raises(UserError) as refusal:
        load(text)
    assert "mine.toml: " in str(refusal.value) and cause in str(refusal.value)


def test_a_commands_own_default_gives_way_to_the_file(tmp_path):
    (tmp_path / "flat.toml").write_text('layout = "flat"')
    assert load_settings(None, layout="upright").options.layout == "upright"
    assert load_settings(tmp_path / "flat.toml", layout="upright").options.layout == "flat"


def test_the_device_falls_back_to_the_last_settings_that_worked(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("cards =")
    assert settings_or_last_good(path, tmp_path) == (Settings(), True)
    path.write_text(SAMPLE)
    good = load_settings(path)
    keep_good_settings(path, tmp_path)
    path.write_text("cards =")
    assert settings_or_last_good(path, tmp_path) == (good, True)
    assert path.read_text() == "cards ="


@pytest.mark.parametrize(
    ("text", "scoring", "countdown_ms"),
    [
        ("", "hold", 3_000),
        ("follow_turns = false", "hold", 3_000),
        ("follow_turns = true", "dial", 4_000),
        ("[timing]\nwon_until_ms = 1900", "dial", 4_000),
        ('scoring = "dial"\n[timing]\ncountdown_ms = 5000', "dial", 5_000),
        ('scoring = "touch"\nfollow_turns = true', "touch", 3_000),
    ],
)
def test_a_file_that_sets_up_the_dial_and_no_scoring_keeps_the_dial(
    load, text, scoring, countdown_ms
):
    options = load(text).options
    assert (options.scoring, options.timing.countdown) == (scoring, countdown_ms * 1_000_000)
