"""Ask, wait through a silence, and ask again."""

from chapomagic_pi.host.speech.asker import Asker

SPEAKING, SILENCE = 3, 10


def ask_until_quiet(start, times):
    """Return an asker that nobody has answered, and the times at which it asked."""
    asked = []
    asker = Asker(lambda: asked[-1] + SPEAKING, SILENCE, times)
    asker.start(start)
    while asker.due is not None:
        asked.append(asker.due)
        asker.ask(asker.due)
    return asker, asked


def test_each_silence_begins_when_he_has_finished_speaking():
    assert ask_until_quiet(start=5, times=3)[1] == [5, 18, 31]


def test_it_knows_when_the_last_asking_and_its_silence_end():
    asker, _ = ask_until_quiet(start=5, times=1)
    assert (asker.asked_at, asker.said_at, asker.silence_ends) == (5, 8, 18)


def test_a_new_start_forgets_the_earlier_askings():
    asker, _ = ask_until_quiet(start=5, times=2)
    asker.start(100)
    assert (asker.due, asker.times_asked) == (100, 0)
