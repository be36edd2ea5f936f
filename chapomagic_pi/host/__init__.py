"""The host is the rabbit, who seats the players, asks questions, works the menu and speaks.

The referee only judges play. This folder adds everything around play, and `Table` joins the two
into the whole box without its hardware. Inputs and the time go in, and a `View` to draw and cues to
act on come out. Nothing here reads a clock, opens a file or makes a sound, so a test can run a
whole sitting in a moment, and the same inputs always give the same result. Every time and every
duration is a whole number of nanoseconds, unless another unit is given.

A player may have only one button, so what a press means depends on the moment. The table is always
in exactly one *mode*, which receives the presses and supplies the scene. A mode that is done
returns a *transition*, a small record such as `ToPause()`, and `next_mode.py` builds the mode that
follows. The whole route can therefore be read in one file. Whatever must outlast a mode, such as
who is seated, is kept in the `Sitting`. These are the main routes::

    a box with no game ---> Lobby <---> QuickHats
                              |  `---------------------> Lesson
                              v a hold                     |
    .-------------------> WaitingPage <--------------------'
    |                         |
    |                         v a hold
    |                       Calm
    |                         |
    |                         v
    |                      Playing <-------------> Menu ---> WaitingPage, as a pause
    |                       |   |
    |  the winner is clear  |   `---> Calm ---> Counting
    |                       v                      |
    `------- a hold ----- Ending <-----------------'
                            |
                            `--- a tap ---> Lobby

    a saved game ---> Calm, Playing or, if the game has winners, SwitchedOnAfterAGame
    a table that is left alone ---> Dozing ---> Farewell, unless somebody presses
    a press on an untaught USB device ---> UsbSetUp ---> the mode that it interrupted

The diagram leaves out three things. A `QuestionPage` can stand on a route: it asks a new box's
language, whether to carry on with a saved game, whether the players want the lesson or help,
whether to play Quick hats, and whether a count is right. A count can also begin from the menu, and
it returns to play if the game is not over. A long hold opens the `Menu` from most modes, not only
from play. The menu returns to where it was opened, unless the chosen item leads elsewhere.

Two facts shape the modes. Children obey all at once, and some obey late, so a press that was meant
for one mode can arrive in the next. `Calm` therefore comes before a game or a count begins, and no
press counts in it. The host also cannot hear himself, so `Voice` adds up the lengths of his clips
to tell a mode when he will have finished.

Three watchers act whatever the mode is: they hint at how to end the game, put the box to sleep and
notice new USB buttons. The `Commentator` stands outside the table, and turns its cues into sounds.

This folder may use `referee/`, `game/`, `settings/` and the package's small shared modules. Start
with `next_mode.py`, and then read `modes/mode.py` and `table.py`.
"""
