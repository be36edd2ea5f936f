"""Keeps the saved games and the menu's choices, through power cuts and a failing SD card.

A game is saved as its setup and its list of entries, from which the scores are worked out again.
The games are in one SQLite file, which is called the store. Children switch the box off by pulling
its plug, so each change is one synced transaction, and a power cut loses at most the change that
was being written. Each game's row also carries the records up to that game, so that neither
starting nor saving has to read every game.

An SD card can spoil data without reporting an error, and SQLite does not notice every such change.
So each row has a checksum, and each save goes first to the store and then to a second copy. Rows
are checked as they are read, and both files are checked in full at the first quiet moment. That
full check is called an audit.

The two files can differ, after a power cut between the two writes or when a backup is put back. The
box never guesses from the entries which is right. Each game has an identity, and each save has a
rising revision, a random stamp and its parent's stamp. Games with different identities are both
kept. Of two versions of one game the higher revision wins, and the store wins a tie. The loser is
dropped only if it is the winner's parent, or its entries are the beginning of the winner's.
Otherwise its file is set aside, with a note. The copy is caught up before each save, so a power cut
leaves at worst the parent. `versions.py` has this rule.

A store that is damaged, missing or behind its copy is mended. A new file is built from the best
version of each game in either file, and only then are the old files renamed and kept, so a power
cut during mending loses nothing. Mending can cut a game short, so only evidence of damage starts
it, and a bug of ours never does. When the disk is merely full, locked or read-only, play goes on,
and the changes wait in memory to be tried again.

Start reading at `store.py`, which turns cues into saves. It writes through `twins.py`, which keeps
two files in step, and each file is a `Database` from `database.py`. `archive.py` reads both files
without changing them, for `history`, `doctor` and `mending.py`. This folder may use `game/`,
`settings/`, the cues of the referee and the host, `codec.py`, `traces.py` and the small modules at
the top of the package.
"""
