"""The rules by which sentences wait their turn, and how `replay --audio` follows them."""

from chapomagic_pi.audio.bell import RATE
from chapomagic_pi.audio.clips import Clips
from chapomagic_pi.audio.mixdown import arrange
from chapomagic_pi.audio.speech_queue import MOST_WAITING, SpeechQueue
from chapomagic_pi.host.speech.lines import Lines, Utterance
from chapomagic_pi.host.speech.sounds import Hush, Speak
from chapomagic_pi.units import SECOND

ASKED, DELAY, PATIENCE = 5 * SECOND, 2 * SECOND, 3 * SECOND
DUE = ASKED + DELAY
TOO_LATE = DUE + PATIENCE


def to(seat, delay=0, **more):
    return Speak(Utterance(Lines.LAST, seat), "en", 0, delay, **more)


def queue_of(*speeches):
    queue = SpeechQueue()
    for speech in speeches:
        queue.add(speech, ASKED, None)
    return queue


def seats_called(queue, now):
    turns = [queue.take(now) for _ in range(2 * MOST_WAITING)]
    return [turn.speech.utterance.seat for turn in turns if turn]


def test_sentences_are_said_once_each_in_the_order_in_which_they_were_asked_for():
    queue = queue_of(to(3), to(1), to(2))
    assert seats_called(queue, ASKED) == [3, 1, 2]
    assert queue.first is None


def test_a_delayed_sentence_waits_and_nothing_overtakes_it():
    queue = queue_of(to(1, DELAY), to(2))
    assert queue.first.due == DUE
    assert seats_called(queue, DUE - 1) == []
    assert seats_called(queue, DUE) == [1, 2]


def test_patience_runs_from_the_end_of_the_delay_and_drops_only_its_own_sentence():
    speeches = to(1, DELAY, patience=PATIENCE), to(2)
    assert seats_called(queue_of(*speeches), TOO_LATE - 1) == [1, 2]
    assert seats_called(queue_of(*speeches), TOO_LATE) == [2]


def test_a_hush_drops_everything_that_was_asked_for_before_it():
    queue = queue_of(to(1), to(2, DELAY))
    queue.hush(Hush())
    queue.add(to(3), ASKED, None)
    assert seats_called(queue, DUE) == [3]


def test_a_hush_of_one_sentence_drops_every_copy_of_it_and_no_other():
    queue = queue_of(to(1, DELAY), to(2), to(1), to(3))
    queue.hush(Hush(only=to(1).utterance))
    assert seats_called(queue, ASKED) == [2, 3]


def test_a_full_queue_forgets_its_oldest_sentence():
    queue = queue_of(to(1), *[to(2)] * MOST_WAITING)
    assert seats_called(queue, ASKED) == [2] * MOST_WAITING


def test_time_can_be_counted_in_samples():
    due, too_late = DUE * RATE // SECOND, TOO_LATE * RATE // SECOND
    queue = SpeechQueue(ticks_per_second=RATE)
    for extra in ("in time", "too late"):
        queue.add(to(1, DELAY, patience=PATIENCE), ASKED * RATE // SECOND, extra)
    assert queue.first.due == due
    assert queue.take(too_late - 1).extra == "in time"
    assert queue.take(too_late) is None


def test_in_a_replay_a_hushed_sentence_leaves_no_gap_and_one_that_has_begun_is_finished(mixer):
    sounds = [(ASKED, to(seat), 3) for seat in (1, 2, 3)]
    sounds += [(ASKED + SECOND // 10, Hush(only=to(seat).utterance), 3) for seat in (1, 2)]
    begun, following = arrange(sounds, Clips(None))
    assert begun.end - begun.start == len(begun.pcm) // 2
    assert following.sound == to(3)
    assert following.start == begun.end


def test_in_a_replay_a_sentence_begins_no_sooner_than_the_hush_that_made_way_for_it(mixer):
    hushed = ASKED + SECOND
    sounds = [(ASKED, to(1, DELAY), 3), (ASKED, to(2), 3), (hushed, Hush(only=to(1).utterance), 3)]
    (piece,) = arrange(sounds, Clips(None))
    assert piece.start == hushed * RATE // SECOND
