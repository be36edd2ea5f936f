from benchmarks.scaling import write_trace
from chapomagic_pi.replay.playback import replay
from chapomagic_pi.replay.reader import read_trace


def test_the_timed_trace_replays_as_a_card_and_a_hat_for_each_round(tmp_path):
    write_trace(tmp_path / "game.csv", rounds=50)
    assert len(replay(read_trace(tmp_path / "game.csv")).game.entries) == 100
