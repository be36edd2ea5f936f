"""Televisions and soundbars lose sound that a plain speaker would play.

The figures here come from their owners' reports, since we have measured none. Times are in seconds.
"""

from array import array
from random import Random

from ...audio.bell import RATE

# HDMI's sound takes its clock from the picture, so it is opened only once the picture has settled.
# A display sets its mode with its first frame, which is a little after it opens.
PICTURE_SETTLES = 2
# A television drops the start of a new stream, so no sentence begins for this long after opening.
DEAF_AT_FIRST = 2
# For that reason the sound stays open for this long after the screen dims, as during a meal.
STAYS_OPEN = 3600


def faint_noise() -> bytes:
    """Return a second of noise to loop beneath all other sound, as mono 16-bit samples.

    Some soundbars mute themselves on exact silence, and then lose the start of the next sound. No
    sample of this noise is zero or beyond 2 in 32,768, which is about 86 dB below full scale.
    """
    return array("h", Random(0).choices((-2, -1, 1, 2), k=RATE)).tobytes()
