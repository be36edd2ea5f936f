"""How long a game takes to begin, and how a test that is about something else can skip that."""

import io
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.past import Past
from chapomagic_pi.host.labels import Item
from chapomagic_pi.languages import LANGUAGES
from chapomagic_pi.settings.options import Options
from chapomagic_pi.storage.saver import Saver
from chapomagic_pi.units import SECOND

# A hold is only known to have ended a moment later, and some animals have longer names.
SPARE_S = 1


def seated(options, youngest, *others, past=None):
    """Return a pure table that these seats have joined. The order decides their animals."""
    hands = Hands(options, past=past)
    for seat in (*others, youngest):
        hands.tap(seat)
    return hands


def _waits(language):
    """Return the seconds that the host takes to tell how to deal, and then to say who starts."""
    newcomers = Past(records={})  # they are told the most
    hands = seated(Options(language=language), 1, 2, past=newcomers).hold(1).choose(Item.KNOW_IT)
    began, dealt, held = hands.now, hands.dealt().now, hands.hold(1).now
    hands.until(lambda: hands.table.playing)
    return (dealt - began) / SECOND + SPARE_S, (hands.now - held) / SECOND + SPARE_S


_WAITS = {language: _waits(language) for language in LANGUAGES}
DEALING_S = {language: dealing for language, (dealing, _) in _WAITS.items()}
CALM_S = max(calm for _, calm in _WAITS.values())


def saved_beginning(options, seats, boot):
    """Return a tar archive of what a box has saved once these seats have begun a game.

    `boot` names the guest's present boot, so that its service carries on without asking.
    """
    hands, packed = seated(options, *seats).begin(seats[0]), io.BytesIO()
    with TemporaryDirectory() as folder:
        saver = Saver(Path(folder), boot=boot)
        saver.start(options, lambda: None)
        saver.write(hands.table.take_cues())
        saver.stop()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            for path in Path(folder).iterdir():
                archive.add(path, path.name)
    return packed.getvalue()
