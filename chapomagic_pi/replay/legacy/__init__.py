"""What only the traces of earlier releases need: their settings, the dial, and their way to a game.

None of it is shown or spoken. Nothing here may change what presses do, and the golden traces in
tests/fixtures/ hold it so.
"""
