"""This folder turns the tunes and sentences that the host asks for into samples of sound.

It makes the tunes, finds the spoken clips in `voices/`, prepares a family's own recordings and
mixes a replay into a WAV file. All samples are mono and 16 bits wide, at `bell.RATE`.

This code uses the host's sounds and tunes, and `words/`. It knows nothing of sound cards, which
belong to `hardware/sound/`. Start reading at `clips.py` for speech, or at `bell.py` for tunes.
"""
