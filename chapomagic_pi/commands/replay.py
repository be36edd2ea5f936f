"""The `replay` command, which judges traces again, prints the games and can write their sound."""

import json
from argparse import Namespace
from pathlib import Path

from .. import paths
from ..errors import UserError, printable
from ..replay.playback import replay, sounds_of
from ..replay.reader import read_trace
from ..replay.stretch import Stretch
from ..words.report import account, as_json
from .console import fail, warn
from .outputs import check_wav


def main(arguments: Namespace) -> int:
    """Judge each trace and print its game. Return 1 if any trace failed, and otherwise 0.

    With `--audio`, this also writes the trace's sound, or raises UserError if given several traces.
    """
    if arguments.audio and len(arguments.files) > 1:
        raise UserError("--audio takes one trace")
    status = 0
    for path in arguments.files:
        try:
            stretches = read_trace(path)
            if arguments.audio:
                _write_audio(stretches, arguments.audio, path)
        except UserError as error:
            status = fail(error)
        else:
            outcome = replay(stretches)
            for warning in outcome.warnings:
                warn(f"{path}: warning: {warning}")
            if arguments.json:
                print(json.dumps(as_json(outcome)))
            else:
                print(printable(path), account(outcome), sep="\n")
    return status


def _write_audio(stretches: list[Stretch], wav: Path, trace: Path) -> None:
    """Write what the box would play for these stretches of play to the file `wav`.

    `trace` is the file that they were read from, which is never written over. Raise UserError if
    `wav` is that file or another that `check_wav` protects, or if the sound would last over six
    hours.
    """
    from ..audio.clips import Clips, any_mixer  # pygame is slow to import
    from ..audio.mixdown import arrange, write_wav
    from ..audio.recordings import Recordings

    if wav.exists() and wav.samefile(trace):
        raise UserError(f"{wav}: is the trace itself, and is left as it is")
    check_wav(wav)
    clips = Clips(Recordings(paths.recordings_beside(paths.default_settings())).wait())
    with any_mixer():
        write_wav(wav, arrange(sounds_of(stretches), clips))
