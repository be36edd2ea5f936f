"""The commentary turns the table's cues into the tunes and words that the speaker plays.

It stands outside the table, and changes nothing in it. It may use the cues, the view, the speech
and the modes. Start with `commentator.py`.
"""
