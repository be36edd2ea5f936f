"""The referee turns the edges of four buttons into presses, and presses into a game's entries.

The box cannot see the cards. All that it hears is each button's contact closing and opening, and
sometimes a second input for a won card. From these it must tell a knock at the hat from a hold for
a card, and say who knocked last, often by a few milliseconds. An input goes this way:

    Edge --> Wire --> Down, Up --> one queue --> Referee --> Play --> the ledger, and cues

A `Wire` removes one button's bounce. The `Referee` hands the resulting presses and releases to the
current `Mode`, which is what the buttons mean for now. In a game that mode is `Play`, which decides
what each press is and gathers knocks into rounds. It writes to the ledger through `GameInHand`,
which holds everything that judging depends on.

The referee is a pure machine, with no clock, thread or file. Its caller gives it inputs with `feed`
and tells it the time with `advance`. In return, `next_deadline` says when to call again, and
`take_cues` lists what has happened, for other code to play, log or save. All times are integer
nanoseconds on the caller's clock, and an input's "date" is the time at which it really happened.
Names such as `short` and `confirm` are the lengths of time in `settings/timing.py`.

The hard part is that a press is known only some time after its date. A contact must stay closed for
a while before it is a press, and open for a while before it is a release. A clean switch that was
hit second can therefore be confirmed before a bouncy one that was hit first. So presses wait in a
queue that is sorted by date, and the referee acts on nothing while a wire might still report
something earlier. It also steps through its own deadlines one at a time.

The result therefore depends on the inputs' dates alone, however late they are read and however they
are batched. That is why a busy Pi judges as fairly as an idle one, why a recorded trace can be
judged again with the same result, and why tests need not wait for real time to pass.

This folder may use `game/`, `settings/` and the small modules `units` and `labelled`. It imports
nothing of `host/`, which adds the lobby, the menus and the rabbit by extending `Referee` and
`Mode`. Start with `referee.py`, and then read `wire.py`, `mode.py` and `play.py`.
"""
