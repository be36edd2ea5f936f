"""Stores to test with, and a way to read them back."""

from contextlib import closing
from random import Random

from chapomagic_pi.game.entries import SEATS, Recount, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.storage.games.archive import Archive
from chapomagic_pi.storage.games.database import Database, create
from chapomagic_pi.storage.games.files import COPY_NAME, FILE_NAME
from chapomagic_pi.storage.games.versions import SavedGame
from chapomagic_pi.units import MS


def saved_games(folder):
    with closing(Archive(folder)) as archive:
        return list(archive.games())


def a_game(random):
    game = Ledger(Setup(SEATS, 1, 40))
    while game.deck:
        knocks = {seat: random.randrange(500 * MS) for seat in SEATS}
        hat = random.random() < 0.2
        game.add(judge(knocks, SEATS, hat=True, tie=MS) if hat else Won(random.choice(SEATS)))
    if not game.winners:
        game.add(Recount(tuple(game.standing.scores.values()), 40))
    return game


def fill(folder, count):
    """So many games, of which the last is still being played, and German chosen in the menu."""

    def games(random):
        for id in range(1, count + 1):
            game = a_game(random)
            if id == count:
                game.keep(len(game.entries) - 1 - game.counted)
            yield SavedGame(id, "2025-01-01T12:00:00+00:00", game, id < count)

    folder.mkdir(parents=True, exist_ok=True)
    create(folder / FILE_NAME, games(Random(0)), {"language": ("de", None)})
    with closing(Database(folder / FILE_NAME)) as database:
        database.copy_to(folder / COPY_NAME)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
