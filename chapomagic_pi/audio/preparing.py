"""This module decodes, trims and levels a family's recordings in a child process.

A bad file can then crash or hang only the child, and never the game. The child reads a path on each
line, as JSON. It answers with a line that is either the name of a `Trouble`, or the number of bytes
of sound that follow.
"""

import faulthandler
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen

from ..troubles import Trouble
from .bell import RATE
from .levelling import levelled
from .trimming import find_words

LARGEST = 10 * 1024 * 1024  # bytes in one file
LONGEST_SECONDS = 20
PATIENCE_SECONDS = 30  # for one file


class Preparer:
    """Has a child process turn recordings into samples that are ready to play.

    The child is slow to start, so it is started for the first file and kept for the files that
    follow.
    """

    def __init__(self) -> None:
        self._child: Popen[bytes] | None = None

    def prepared(self, path: Path) -> bytes | Trouble:
        """Return a recording's trimmed and levelled samples, or the trouble that makes it unusable.

        This waits for the child process, which gives a file up after `PATIENCE_SECONDS`. A file
        that takes that long, or crashes the child, gives `FOREIGN_RECORDING`. OSError is raised if
        the child cannot be started.
        """
        if not path.is_file():
            return Trouble.UNREADABLE_RECORDING
        child = self._child = self._child or Popen(
            [sys.executable, "-Pm", __name__, str(PATIENCE_SECONDS)],
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        assert child.stdin and child.stdout
        with suppress(OSError):
            child.stdin.write(f"{json.dumps(str(path))}\n".encode())
            child.stdin.flush()
        answer = child.stdout.readline().decode().strip()
        if answer in Trouble.__members__:
            return Trouble[answer]
        if answer.isdigit() and len(pcm := child.stdout.read(int(answer))) == int(answer):
            return pcm
        self.close()  # the file has crashed the child, or taken too long
        return Trouble.FOREIGN_RECORDING

    def close(self) -> None:
        if self._child:
            self._child.kill()
            self._child.communicate()
            self._child = None


def _serve(patience: float) -> None:
    """Prepare each recording named on standard input, and answer on standard output.

    The process exits if one file takes longer than `patience` seconds.
    """
    for line in sys.stdin:
        # This timer needs no interpreter, and works even if the parent has gone.
        faulthandler.dump_traceback_later(patience, exit=True)
        result = _prepared(Path(json.loads(line)))
        faulthandler.cancel_dump_traceback_later()
        if isinstance(result, Trouble):
            sys.stdout.buffer.write(f"{result.name}\n".encode())
        else:
            sys.stdout.buffer.write(b"%d\n%b" % (len(result), result))
        sys.stdout.buffer.flush()


def _give_way() -> None:
    """Make this child process give way to the game, for both the processor and memory.

    The child also ignores SIGINT and SIGTERM, so that the game decides when it ends.
    """
    for stop in (signal.SIGINT, signal.SIGTERM):  # dying of these would get a good file blamed
        signal.signal(stop, signal.SIG_IGN)
    if sys.platform == "linux":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        with suppress(OSError):
            os.nice(10)
            Path("/proc/self/oom_score_adj").write_text("1000")


def _prepared(path: Path) -> bytes | Trouble:
    """Decode, trim and level a recording, and return its samples or why it cannot be used."""
    try:
        if path.stat().st_size > LARGEST:
            return Trouble.LONG_RECORDING
        content = path.read_bytes()
    except OSError:
        return Trouble.UNREADABLE_RECORDING
    samples = decoded(content, most := LONGEST_SECONDS * RATE + RATE // 2)
    if not samples:
        return Trouble.FOREIGN_RECORDING
    if len(samples) > most:
        return Trouble.LONG_RECORDING
    if not (words := find_words(pcm := samples.tobytes())):
        return Trouble.SILENT_RECORDING
    return levelled(pcm[words]).ljust(words.stop - words.start, b"\0")


if __name__ == "__main__":
    _give_way()
    from .decoding import decoded

    _serve(float(sys.argv[1]))
