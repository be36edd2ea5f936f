"""The family's names, through the daemon."""

from chapomagic_pi.game.entries import ANIMALS
from tests.players import MOON, STAR


def test_names_are_shown_as_plain_text_and_never_saved(boot, caplog):
    caplog.set_level("INFO")
    pi = boot(names=dict.fromkeys(ANIMALS, "Zaz{0}%s"), size=(800, 480))
    assert "Zaz{0}%s" in pi.wait(1_000).tap(STAR).wait(1_000).words
    pi.wait(1_000).start(MOON).wait(1_000).switch_off()
    assert "Zaz{0}%s" in caplog.text
    saved = [path for path in pi.state.rglob("*") if path.is_file()]
    assert any(path.suffix == ".csv" for path in saved)
    assert not any(b"Zaz" in path.read_bytes() for path in saved)
