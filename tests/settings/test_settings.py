"""The settings file: as shipped, as people save it, and with mistakes."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chapomagic_pi.errors import UserError
from chapomagic_pi.game.entries import ANIMALS
from chapomagic_pi.host.cues import Choice
from chapomagic_pi.settings.file import SIZE_LIMIT, load_settings
from chapomagic_pi.settings.settings import CHECKS, Settings
from chapomagic_pi.settings.timing import TIMES
from chapomagic_pi.storage.games.store import Store
from tests.storage.saved_as import ENCODINGS

SHIPPED = Path(__file__).parents[2] / "firmware/chapomagic-pi.toml"
SAMPLE = """cards = 38
tie_ms = 1.5
gentle = true
language = "fr"
voice = false
scoring = "touch"
head_starts = true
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
    assert sorted(names) == sorted(key.rpartition(".")[2] for key in (*CHECKS, *ANIMALS))


DEFAULT_LINES = re.findall(r"(?m)^#(\w+ =.*)", SHIPPED.read_text())


def uncommenting(lines, path=SHIPPED):
    text = path.read_text()
    for line in lines:
        text = text.replace(f"\n#{line}", f"\n{line}")
    return text


def test_taking_the_hash_off_any_one_line_of_a_new_file_changes_nothing(load):
    assert "scoring" not in load_settings(SHIPPED).stated
    for line in DEFAULT_LINES:
        settings = load(uncommenting([line]))
        assert settings == Settings(), line
        assert len(settings.stated - {"format"}) == 1, line


@given(lines=st.sets(st.sampled_from(DEFAULT_LINES)))
def test_nor_does_taking_it_off_several(load, lines):
    assert load(uncommenting(lines)) == Settings()


@pytest.mark.parametrize(
    ("pins", "message"),
    [
        ("[4, 22]", "must be four BCM pin numbers from 0 to 27, or []"),
        ("[4, 22, 23, 40]", "must be four BCM pin numbers"),
        ("[4, 22, 23, 5]", "has pin 5, already in pins.buttons"),
        ("[4, 22, 23, 26]", "has pin 26, already in pins.lamps"),
        ("[4, 22, 23, 4]", "has pin 4 twice"),
    ],
)
def test_a_mistake_in_the_card_buttons_is_named(load, pins, message):
    with pytest.raises(UserError, match=re.escape(f"pins.card_buttons {message}")):
        load(f"[pins]\ncard_buttons = {pins}")


@pytest.mark.parametrize(
    "save",
    [
        *ENCODINGS.values(),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(",", ";").replace("1.5", "1,5"),
        lambda text: text.replace('"fr"', "\u201cfr\u201d"),
        lambda text: text.replace('"', ""),
        lambda text: text.replace('"fr"', "«\u00a0fr\u00a0»"),
        lambda text: re.sub(r'= ([^"\n]+)\n', r'= "\1"\n', f"format = 2\n{text}"),
        lambda text: text.replace("= ", "= \u202a").replace("\n", "\u202c\n"),
        lambda text: text.replace("[4, 17,", "[  # ours\n  4,\n  # the red one\n  17,\n"),
        lambda text: text.replace("[pins]\n", "pins.").replace("switch", '"pins".switch'),
        lambda text: text.replace("[pins]\n", "pins = {").replace("]\n", "], ").strip() + "}",
    ],
    ids=[
        *ENCODINGS,
        "tabs",
        "decimal commas",
        "curly quotes",
        "no quotes",
        "guillemets",
        "all in quotes",
        "direction marks",
        "a list on several lines",
        "dotted keys",
        "a table in braces",
    ],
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
        ("voice = 1", "voice must be true or false"),
        ("cards: 38\n[pins]", "line 1"),
        ("just some words", "line 1"),
        ("cards = 38\nCards = 39", "'cards' is set twice"),
        ("format = 4", "needs a newer release"),
        ("[pins]\nbuttons = [5, 6, 5, 21]", "pins.buttons has pin 5 twice"),
        ("[pins]\nbuttons = [5, 6, 20]", "pins.buttons must be four"),
        ("cards = 38 volume = 1", "give each setting its own line"),
        ("x = 1\n" * 51, "has over 50 mistakes"),
        ("[timing]\ncountdown_ms = 5", "five seconds is written 5000"),
        ("[timing]\nconfirm_ms = 200", "confirm_ms must be at most 100"),
        (
            "[timing]\nlean_ms = 4001",
            "timing.lean_ms must be at least 100 more than timing.menu_hold_ms",
        ),
        ("{\\rtf1\\ansi cards = 38\\par}", "is rich text; save it as plain text"),
        ("cards = 38\n" + "\0" * 512, "some of it is zeros"),
        ("a." * 32_000 + "a = 1", "is over 1,000 letters long"),
        ("[" + '"a".' * 16_000 + "a]", "is not a heading"),
        ("#" * (SIZE_LIMIT + 1), "over the size limit of 64 KiB"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_mistake_is_named_with_its_file(load, text, cause):
    with pytest.raises(UserError) as refusal:
        load(text)
    assert "mine.toml: " in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("langauge: fr", "language = fr"),
        ("Langauge:fr  # for Mamie", "language = fr"),
        ('lang : "fr"', 'language = "fr"'),
        ("langauge fr", "language = fr"),
        ("langauge - fr", "language = fr"),
        ("card 38", "cards = 38"),
        ("head starts: yes", "head_starts = yes"),
        ("butons: [4, 17, 22, 27]", "buttons = [4, 17, 22, 27]"),
    ],
)
@pytest.mark.parametrize("text", ["{}\nvolume = 1", "volume = 1\n{}", "Our box\n{}"])
def test_a_mistyped_setting_is_not_taken_for_a_title(load, text, line, meant):
    with pytest.raises(UserError, match=r"mine\.toml: .* \(line [12]\)") as refusal:
        load(text.format(line))
    assert f"did you mean {meant!r}?" in str(refusal.value)


@pytest.mark.parametrize(
    "title", ["Card game", "Chapomagic: settings", "Settings:", "From: Dad", "Christmas 2026"]
)
def test_a_title_is_still_a_title(load, title):
    assert load(f"{title}\n{SAMPLE}") == load(SAMPLE)


def test_a_commands_own_default_gives_way_to_the_file(tmp_path):
    (tmp_path / "flat.toml").write_text('layout = "flat"')
    assert load_settings(None, layout="upright").options.layout == "upright"
    assert load_settings(tmp_path / "flat.toml", layout="upright").options.layout == "flat"


@pytest.mark.parametrize("name", [name for name, limits in TIMES.items() if limits.high > 1_000])
@pytest.mark.parametrize("written", ["10.000", "10,000", '"10.000"', "100.000", "1.500 ms"])
def test_a_time_that_may_be_in_thousands_is_refused(load, name, written):
    with pytest.raises(UserError, match=rf"{name}_ms = [\d.,]+ is ambiguous; write \d+00 "):
        load(f"[timing]\n{name}_ms = {written}")


@pytest.mark.parametrize("written", ["10000", "10 000", "10\u202f000", "10'000", "10000 ms"])
def test_thousands_that_can_mean_nothing_else_are_read(load, written):
    assert load(f"[timing]\nlate_ms = {written}").options.timing.late == 10_000_000_000


def test_and_so_are_decimals(load):
    options = load("tie_ms = 1.125\n[timing]\nconfirm_ms = 2.500").options
    assert (options.tie, options.timing.confirm) == (1_125_000, 2_500_000)


def test_the_later_change_wins_even_if_it_only_uncomments_the_default(load, tmp_path):
    def boot(text, *cues):
        settings, store = load(text), Store(tmp_path / "state")
        options, _ = store.load(settings.options, settings.stated)
        for cue in cues:
            store.note(cue)
        store.flush()
        store.close()
        return options.language

    boot("", Choice("language", "de"))
    assert boot("cards = 38") == "de"
    assert boot('language = "en"', Choice("language", "es")) == "en"
    assert boot('language = "en"') == "es"
    assert boot('language = "fr"') == "fr"


def test_a_short_pause_that_the_first_release_took_is_still_taken(tmp_path):
    (tmp_path / "settings.toml").write_text("[timing]\necho_ms = 10\nrest_ms = 0")
    assert load_settings(tmp_path / "settings.toml").options.timing.echo == 10_000_000


def test_a_menu_hold_that_only_fitted_the_earlier_chime_keeps_that_chime(load):
    assert load("[timing]\nmenu_hold_ms = 700").options.timing.short == 500_000_000
