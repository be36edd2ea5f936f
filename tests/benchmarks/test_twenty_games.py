"""One of the benchmark's families."""

from benchmarks.twenty_games import FAMILIES, HER, SITTING, WARM_UP, family, speech


def test_the_youngest_wins_some_games_and_the_host_is_varied_brief_and_prompt():
    games, heard = family(0, FAMILIES[3].values(), listening=True)
    assert not games[0].magic
    assert all(game.magic[HER] for game in games[SITTING::SITTING])
    assert 2 <= sum(HER in game.winners for game in games[WARM_UP:]) <= 9
    found = speech([(games, heard)])
    assert found["different"] >= 50
    assert found["repeats"] <= 4
    assert found["share"] <= 0.2
    assert found["verdicts"]
    assert not found["late"]
