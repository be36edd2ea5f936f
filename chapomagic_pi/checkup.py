"""Gathers what is wrong with a running box, for the menu's page and for `doctor`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from .hardware.sound.speaker import Speaker
from .storage.games.store import Store
from .troubles import Found, Trouble


@dataclass(frozen=True)
class Checkup:
    """The places where a running box looks for troubles, besides its speaker and its store.

    `at_start` holds the troubles that were found at start-up. `watched` gives, for each trouble
    that can come and go, a function that tells whether it is there now. `more` returns any others.
    """

    at_start: Iterable[Found] = ()
    watched: Mapping[Trouble, Callable[[], bool]] = field(default_factory=dict)
    more: Callable[[], Iterable[Found]] = tuple

    def findings(self, speaker: Speaker, store: Store | None) -> tuple[Found, ...]:
        """Return everything that is wrong with the box now, with the worst trouble first.

        `store` is None if the box saves nothing.
        """
        return tuple(sorted(self._found(speaker, store), key=_rank))

    def _found(self, speaker: Speaker, store: Store | None) -> Iterator[Found]:
        yield from self.at_start
        yield from (Found(trouble) for trouble, shows in self.watched.items() if shows())
        yield from self.more()
        if store and store.failure:
            yield Found(Trouble.UNSAVED)
        if store and store.was_damaged:
            yield Found(Trouble.DAMAGED)
        if store and store.chose_the_dial:
            yield Found(Trouble.DIAL_IN_THE_MENU)
        if speaker.missing:
            yield Found(Trouble.NO_SOUND)
        if speaker.too_quiet:
            yield Found(Trouble.QUIET, speaker.too_quiet)
        yield from speaker.unusable


def _rank(found: Found) -> int:
    return list(Trouble).index(found.trouble)
