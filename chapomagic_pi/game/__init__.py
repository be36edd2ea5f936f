"""The card game: entries, verdicts and scores. Pure: no clock, thread or file."""
