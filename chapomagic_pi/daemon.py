"""The one loop: sleep until an edge or a deadline, tell the table, then show, play and save."""

import logging
from collections.abc import Callable

from .game.entries import Seat
from .hardware import systemd
from .hardware.controls import Controls
from .hardware.displays import Display, Displays
from .hardware.speaker import Speaker
from .report import describe, names, standings
from .screen.screen import Screen
from .screen.status import Alert, Status
from .storage.saver import Saver
from .table.cues import Amendment, Choice, Cue, Opening, PowerOff, Sound
from .table.lamps import LampPlan
from .table.options import Options
from .table.table import Table
from .table.view import Fault, View, Void
from .units import MS, SECOND

log = logging.getLogger(__name__)
HEARTBEAT = 2 * SECOND
# The kernel stamps an edge a moment before it queues it, so deadlines wait that much longer.
GRACE = MS // 4
LONGEST_POSTPONEMENT = 20 * MS


class Daemon:
    def __init__(
        self,
        options: Options,
        controls: Controls,
        displays: Displays,
        speaker: Speaker,
        *,
        saver: Saver | None = None,
        power_off: Callable[[], None] | None = None,
        bad_settings: bool = False,
    ) -> None:
        self._controls, self._displays, self._speaker = controls, displays, speaker
        self._saver, self._bad_settings = saver, bad_settings
        self._power_off = power_off or self.stop
        options, game = saver.start(options, controls.wake) if saver else (options, None)
        now = controls.now()
        self.table = Table(options, now, game)
        self.screen: Screen | None = None
        self._screen_on: Display | None = None
        self._lamps = LampPlan(now)
        self._reported: set[tuple[Seat, Fault]] = set()
        self._heartbeat = now
        self._postponed: int | None = None
        self._stopping = False

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True
        self._controls.wake()

    def run(self) -> None:
        try:
            self.step()
            systemd.notify("READY=1")
            self._speaker.start(self._controls.wake)
            while not (self._stopping or self._controls.finished):
                self._controls.wait(self.step())
        finally:
            systemd.notify("STOPPING=1")
            if self._saver:
                self._saver.stop(self.table.now)
            self._speaker.close()
            self._displays.close()

    def step(self) -> int:
        """Catch up with the buttons and the clock. Gives the time to be woken at."""
        now, inputs = self._controls.drain()
        for heard in inputs:
            self.table.feed(heard)
        self.table.advance(now - GRACE)
        cues, view = self.table.take_cues(), self.table.view()
        try:
            for cue in cues:
                if isinstance(cue, Sound):
                    self._speaker.play(cue, view.options.volume)
            frame_at = self._draw(view, now)
        finally:
            # After the frame, since the saver's thread would compete with it for the interpreter.
            if self._saver:
                self._saver.write(cues)
        no_screen = self._displays.current is None
        lit = self._lamps.lit(view, now, no_screen=no_screen, no_sound=self._speaker.missing)
        self._controls.light(lit)
        self._report(cues, view)
        if self.screen and not view.down and not self.table.confirming:
            self.screen.rehearse(view)
        if now >= self._heartbeat:
            self._heartbeat = now + HEARTBEAT
            if self._saver and not self._saver.alive:
                raise RuntimeError("the thread that saves games has died")
            self._feed_watchdog(view)
        due = self.table.wake_at()
        wakes = (self._heartbeat, frame_at, self._lamps.wake_at, due and due + GRACE)
        return min(time for time in wakes if time is not None)

    def _feed_watchdog(self, view: View) -> None:
        """The status is for `systemctl status`, and for `doctor`, which cannot read busy pins."""
        troubles = [f"button {seat} {fault.value}" for seat, fault in view.faults.items()]
        troubles += ["no screen"] * (self.screen is None) + ["no sound"] * self._speaker.missing
        systemd.notify(f"WATCHDOG=1\nSTATUS={'; '.join(troubles) or 'all is well'}")

    def _draw(self, view: View, now: int) -> int | None:
        # A frame begun now would be out of date, and in the way, when that press is confirmed.
        if self.table.confirming:
            self._postponed = self._postponed or now + LONGEST_POSTPONEMENT
            if now < self._postponed:
                return self._postponed
        self._postponed = None
        if now >= self._heartbeat:
            self._displays.refresh(now)
        display = self._displays.current
        if display is not self._screen_on:
            self._screen_on, self.screen = display, Screen(display.size) if display else None
        if self.screen is None:
            return None
        self._displays.show(self.screen.frame, self.screen.draw(view, self._status(), now))
        return self.screen.wake_at

    def _status(self) -> Status:
        status = Status(silent=self._speaker.silent, keys=self._controls.keys)
        if self._bad_settings:
            status = status._replace(alert=Alert.SETTINGS)
        if self._saver:
            store = self._saver.store
            status = status._replace(records=store.records)
            if store.failure or store.was_damaged:
                status = status._replace(alert=Alert.UNSAVED if store.failure else Alert.DAMAGED)
        return status

    def _report(self, cues: list[Cue], view: View) -> None:
        for cue in cues:
            match cue:
                case Opening(setup=setup, resumed=resumed):
                    log.info("%s game: %s", "resumed" if resumed else "new", names(setup.players))
                case Amendment(kept, added):
                    what = "; ".join(map(describe, added)) or f"undone back to entry {kept}"
                    game = self.table.game
                    log.info("%s (%s)", what, standings(game) if game else "game closed")
                case Void(_, seat, fault):
                    log.warning("void round: the button of %s %s", names((seat,)), fault.value)
                case Choice(name, value):
                    log.info("%s is now %s", name, value)
                case PowerOff():
                    log.info("powering off")
                    self._power_off()
        for seat, fault in view.faults.items():
            # Once for each fault of each button: a bad wire comes and goes many times a second.
            if (seat, fault) not in self._reported:
                self._reported.add((seat, fault))
                log.warning("the button of %s %s", names((seat,)), fault.value)
