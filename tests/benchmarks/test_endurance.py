from benchmarks.endurance import play
from tests.sweeps import amount


@amount("games", quick=2, sweep=20)  # the host would offer his help before the 18th game
def test_every_game_of_the_long_sitting_is_played_to_its_end(tmp_path, games):
    assert max(play(tmp_path, games)) == games
