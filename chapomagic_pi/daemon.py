"""The main loop, which joins the table to the buttons, the screen, the speaker and the disk.

The loop sleeps until an input comes or a deadline is due, and passes the inputs and the time to the
table. It then plays, draws and saves whatever the table reports. Times are in nanoseconds.
"""

import gc
from collections.abc import Callable, Mapping
from types import MappingProxyType

from .checkup import Checkup
from .game.entries import Character, Seat
from .game.records import Records
from .hardware import health, systemd
from .hardware.display.display import Display
from .hardware.display.displays import Displays
from .hardware.inputs.controls import Controls
from .hardware.inputs.source import Tap
from .hardware.sound.speaker import Speaker
from .host.commentary.commentator import Commentator
from .host.cues import PowerOff
from .host.inputs import ItemTouch
from .host.lamps import LampPlan
from .host.next_mode import next_mode
from .host.table import Table
from .host.view import View
from .referee.cues import Cue
from .referee.equipment import Equipment
from .referee.inputs import Input
from .screen.screen import Screen
from .screen.status import Status
from .settings.house_rules import HouseRules
from .settings.memory import Memory
from .settings.options import SETTINGS, VOLUME, Options
from .storage.saver import Saver
from .troubles import ALERTS
from .units import MS, SECOND
from .words.game_log import GameLog

HEARTBEAT = 2 * SECOND  # how often the loop looks for troubles and reports to systemd
# The kernel stamps an edge a moment before it queues it, so deadlines wait that much longer.
GRACE = MS // 4
SOUND_CHECK = 10 * SECOND  # how long the sound test keeps the sound card awake
LONGEST_POSTPONEMENT = 20 * MS  # how long a frame may wait for a press to be confirmed


class Daemon:
    """Runs a `Table` on real or stand-in hardware until it is stopped.

    `light` is called with the seats whose lamps should be on, and `learnt` with the USB buttons
    that the box has been taught. Without a `saver` nothing is saved, and without `power_off` the
    daemon only stops when the box should switch off. With `sets_up`, a box that has no saved games
    asks for its language and layout.
    """

    def __init__(
        self,
        options: Options,
        controls: Controls,
        displays: Displays,
        speaker: Speaker,
        *,
        light: Callable[[frozenset[Seat]], None] = lambda seats: None,
        learnt: Callable[[str], None] = lambda usb_buttons: None,
        saver: Saver | None = None,
        power_off: Callable[[], None] | None = None,
        house_rules: HouseRules | None = None,
        checkup: Checkup | None = None,
        names: Mapping[Character, str] = MappingProxyType({}),
        sets_up: bool = False,
    ) -> None:
        self._controls, self._displays, self._speaker = controls, displays, speaker
        self._saver, self._checkup, self._names = saver, checkup or Checkup(), names
        self._light, self._power_off = light, power_off or self.stop
        self._has_news = False
        options, game = saver.start(options, self._tell) if saver else (options, None)
        self._learnt, self._house_rules = learnt, house_rules or HouseRules()
        memory = saver.store.memory if saver else Memory()
        learnt(memory.usb_buttons)
        now = controls.now()
        past = saver.store.past if saver else None
        undecided = {setting.key for setting in SETTINGS} - saver.store.decided if saver else ()
        self.table = Table(
            next_mode,
            options,
            now,
            game,
            past=past,
            memory=memory,
            equipment=controls.equipment,
            house_rules=house_rules,
            undecided=undecided,
            seed=now,
            speech_length=speaker.speech_length,
            new_box=sets_up and saver is not None and saver.store.was_empty,
            switched_on=not (saver and saver.restarted),
        )
        self.screen: Screen | None = None
        self._screen_on: Display | None = None
        self._lamps = LampPlan(now)
        self._commentator = Commentator(saver.store.games_begun if saver else 0)
        self._log = GameLog(names)
        self._health: health.DeviceHealth | None = None
        self._heartbeat = now
        self._postponed: int | None = None
        self._touched: tuple[int, float, float] | None = None
        self._stopping = False
        self._sound_check_at: int | None = None
        self._sound_check_asked = False

    def stop(self) -> None:
        """Ask the loop to end. It is safe to call this from a signal handler."""
        self._stopping = True
        self._controls.wake()

    def check_sound(self) -> None:
        """Ask the loop to play the sound test. It is safe to call this from a signal handler."""
        self._sound_check_asked = True
        self._controls.wake()

    def _tell(self) -> None:
        """Wake the loop because the saver's thread or the speaker's thread has news."""
        self._has_news = True
        self._controls.wake()

    def run(self) -> None:
        """Run until stopped or out of input, then save and close the speaker and the displays."""
        try:
            self.step()
            while self.screen and self.screen.behind and not self._controls.finished:
                self._controls.wait(self.step())  # the first frame comes before any sound
            gc.freeze()  # or each full collection would go through every module again
            systemd.notify("READY=1")
            self._speaker.start(self._tell)
            while not (self._stopping or self._controls.finished):
                self._controls.wait(self.step())
        finally:
            systemd.notify("STOPPING=1")
            self.finish_saving()
            self._speaker.close()
            self._displays.close()

    def finish_saving(self) -> None:
        """Stop the table, and wait until the saver has dealt with the table's last cues."""
        self.table.stop()
        if self._saver:
            self._saver.write(self.table.take_cues())
            self._saver.stop()

    def step(self) -> int:
        """Take one turn of the loop, and return the time at which the next turn is due.

        A turn gives the table the new inputs and the time, and then plays, draws and saves. It
        raises RuntimeError if it finds that the saver's thread has died.
        """
        now, inputs = self._controls.drain()
        if wait := self._speaker.speech_wait():
            self.table.hold_speech(now + wait)
        for heard in inputs:
            self.table.feed(self._aimed(heard) if isinstance(heard, Tap) else heard)
        self.table.advance(now - GRACE)
        self._learnt(self.table.memory.usb_buttons)
        self.table.equip(equipment := self._controls.equipment)
        if now >= self._heartbeat or self._has_news:
            self._has_news = False
            store = self._saver.store if self._saver else None
            self.table.findings = self._checkup.findings(self._speaker, store)
        cues, view = self.table.take_cues(), self.table.view()
        try:
            self._sound(cues, view, now)
            frame_at = self._draw(view, now)
        finally:
            # Saving follows the frame, or the two threads would compete for the interpreter.
            if self._saver:
                self._saver.write(cues)
        self._speaker.follow_picture(self._displays.changed_at)
        no_screen = self._displays.current is None
        lit = self._lamps.lit(view, now, no_screen=no_screen, no_sound=self._speaker.missing)
        self._light(lit)
        self._log.write(cues, view, self.table.game)
        if PowerOff() in cues:
            self._power_off()
        if now >= self._heartbeat:
            self._heartbeat = now + HEARTBEAT
            if self._saver and not self._saver.alive:
                raise RuntimeError("the thread that saves games has died")
            self._feed_watchdog(view, equipment)
        due = self.table.wake_at()
        wakes = (self._heartbeat, frame_at, self._lamps.wake_at, due and due + GRACE)
        return min(time for time in wakes if time is not None)

    def _sound(self, cues: list[Cue], view: View, now: int) -> None:
        """Play the sounds for these cues, and the sound test if it has been asked for.

        This also tells the speaker which output is chosen, and whether it may rest.
        """
        options = view.options
        for sound in self._commentator.sounds(cues, view, now, self.table.game):
            self._speaker.play(sound, options.volume)
        if self._sound_check_asked:
            self._sound_check_asked, self._sound_check_at = False, now
            volume = self._house_rules.capped(max(options.volume, VOLUME.default))
            for sound in Commentator.sound_check(options.language):
                self._speaker.play(sound, volume)
        checking = self._sound_check_at is not None and now < self._sound_check_at + SOUND_CHECK
        # The sound card is opened at a press's first edge, a little before its note is due.
        resting = view.dimmed and not (self.table.confirming or checking)
        self._speaker.follow(options.speaker, resting=resting)

    def _aimed(self, tap: Tap) -> Input:
        """Find what the finger touched in the frame that was on the screen.

        If there is no screen, the result is a touch on no item.
        """
        self._touched = (tap.at, tap.x, tap.y)
        return self.screen.touched(tap.at, tap.x, tap.y) if self.screen else ItemTouch(tap.at, None)

    def _feed_watchdog(self, view: View, equipment: Equipment) -> None:
        """Tell systemd that the loop is alive, and publish any change in health for `doctor`."""
        found = health.DeviceHealth(
            dict(view.faults),
            screen=self.screen is not None,
            sound=not self._speaker.missing,
            touch=equipment.touch_screen,
            sound_card=self._speaker.card,
            card_buttons=sorted(equipment.card_buttons),
            findings=self.table.findings,
        )
        if found != self._health:
            self._health = found
            health.publish(found)
        systemd.notify(f"WATCHDOG=1\nSTATUS={found}")

    def _draw(self, view: View, now: int) -> int | None:
        """Draw the view, and return when the next frame is due, or None if no frame is.

        Drawing is put off for a moment while a press is being confirmed. Without a display, nothing
        is drawn and the result is None.
        """
        # A frame begun now would be out of date, and in the way, when that press is confirmed.
        if self.table.confirming:
            self._postponed = self._postponed or now + LONGEST_POSTPONEMENT
            if now < self._postponed:
                return self._postponed
        self._postponed = None
        if now >= self._heartbeat:
            self._displays.refresh(now)
        display = self._displays.current
        resized = display and self.screen and display.size != self.screen.frame.get_size()
        if resized or display is not self._screen_on:
            self._screen_on, self.screen = display, Screen(display.size) if display else None
        if self.screen is None:
            return None
        self._displays.show(self.screen.frame, self.screen.step(view, self._status(), now))
        return self.screen.wake_at

    def _status(self) -> Status:
        """Gather what the screen shows that is not in the table's view, such as the records."""
        alerts = (each.trouble for each in self.table.findings if each.trouble in ALERTS)
        return Status(
            records=self._saver.store.records if self._saver else Records(),
            alert=next(alerts, None),
            silent=self._speaker.silent,
            names=self._names,
            touched=self._touched,
            keys=self._controls.keys,
        )
