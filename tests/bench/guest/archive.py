"""Fills a state directory with finished games: `archive DIRECTORY COUNT`."""

import sys
from pathlib import Path
from random import Random

from chapomagic_pi.game.entries import SEATS, Setup, Won
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.game.verdict import judge
from chapomagic_pi.storage.database import Database
from chapomagic_pi.units import MS


def main(folder, count):
    folder.mkdir(parents=True)
    random, database = Random(0), Database(folder, create=True)
    game = Ledger(Setup(SEATS, 1, 40))
    while game.deck:
        knocks = {seat: random.randrange(500 * MS) for seat in SEATS}
        hat = random.random() < 0.2
        game.add(judge(knocks, SEATS, hat=True, tie=MS) if hat else Won(random.choice(SEATS)))
    for _ in range(count):
        database.save(None, "2025-01-01T12:00:00+00:00", game, 0, True)
    database.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
