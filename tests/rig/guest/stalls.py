"""Plays 30 notes with the product's speaker, and holds up Python for 100 ms as each note ends.

It prints how often the sound card ran out of samples, which makes SDL start its stream again.
"""

import ctypes
import re
import time
from contextlib import closing
from pathlib import Path

from chapomagic_pi.hardware.sound.speaker import Speaker
from chapomagic_pi.host.speech import tunes
from chapomagic_pi.host.speech.sounds import PlayTune
from chapomagic_pi.settings.settings import SoundSettings

STATUS = Path("/proc/asound/card0/pcm0p/sub0/status")
NOTE = tunes.SEAT[0]


def stream_began() -> str:
    time.sleep(0.2)
    return re.findall(r"trigger_time: (\S+)", STATUS.read_text())[0]


def main() -> None:
    with closing(Speaker(SoundSettings(), alsa=True)) as speaker:
        speaker.open()
        beginnings = {stream_began()}
        for _ in range(30):
            speaker.play(PlayTune(1, NOTE), 2)
            time.sleep(tunes.length(NOTE) / 1e9 - 0.03)
            ctypes.PyDLL(None).usleep(100_000)  # this call keeps the interpreter's lock
            beginnings.add(stream_began())
    print(len(beginnings) - 1)


if __name__ == "__main__":
    main()
