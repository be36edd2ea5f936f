"""The rules of the card game: its entries, verdicts, scores and records.

A game is a `Setup` and a list of entries, and the scores and the deck follow from those. The code
here knows nothing of buttons, screens or speech, and has no clock, thread or file. It imports no
other folder. Start with `entries.py`, and then read `ledger.py` and `verdict.py`.
"""
