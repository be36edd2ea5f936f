"""Plays the virtual Pi as a family would, and reads back what a parent could."""

import json
import shlex
from base64 import b64encode
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile

from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.game.entries import Setup
from chapomagic_pi.game.ledger import Ledger
from chapomagic_pi.host.labels import Item
from chapomagic_pi.referee.inputs import Edge
from chapomagic_pi.settings.file import load_settings
from chapomagic_pi.units import MS, SECOND
from tests.rig.beginnings import CALM_S, DEALING_S, saved_beginning
from tests.rig.edges import slam

SERVICE = "chapomagic-pi"
SETTINGS = "/boot/firmware/chapomagic-pi.toml"
STATE = "/var/lib/chapomagic-pi"
TAP_MS, WON_MS, MENU_MS = 150, 1200, 5000
# Long enough for a card to settle, and for knocks to count again after a hat.
PAUSE_S = 3.1
# After the last press of a count, the host waits and reads the numbers for at least this long.
READING_S = 5
# After the last press, the host asks three or four times, and then its animation ends.
LOBBY_RESTS_S = 70
# With these in its settings, a new box has nothing to ask.
ANSWERS = 'language = "en"\nlayout = "flat"\n'


class Table:
    def __init__(self, pi, always=f"{ANSWERS}offer_practice = false\n"):
        """`always` begins the settings at every `reset`."""
        self.pi, self.always = pi, always
        self.random = Random(0)
        self.settings, self.playing, self.edges = "", (), []

    def reset(self, settings="", playing=()):
        """Start the service afresh, with these settings and no earlier games.

        If seats are `playing`, their game has just begun, and the first of them has the turn. That
        saves the half minute that `start` takes.
        """
        self.settings, self.playing, self.edges = self.always + settings, playing, []
        steps = [f"systemctl stop {SERVICE}", f"find {STATE} -mindepth 1 -delete"]
        if playing:
            boot = self.pi.shell("cat /proc/sys/kernel/random/boot_id").encode()
            saved = b64encode(saved_beginning(self.options(), playing, boot)).decode()
            steps.append(f"echo {saved} | base64 -d | tar -xzm -C {STATE}")
            steps.append(f"chown -R {SERVICE}: {STATE}")
        steps += [f"echo {shlex.quote(self.settings)} > {SETTINGS}", "sync"]
        self.pi.shell(" && ".join([*steps, f"systemctl start {SERVICE}"]))
        self.wait_for_buttons()
        return self

    def options(self):
        with NamedTemporaryFile("w") as file:
            print(self.settings, file=file, flush=True)
            return load_settings(Path(file.name)).options

    def wait_for_buttons(self):
        self.pi.until(lambda: self.service("ActiveState"), "active", seconds=120)
        requests = f"ls -l /proc/{self.service('MainPID')}/fd | grep -q gpio-line"
        self.pi.until(lambda: self.pi.call("shell", requests)[0], 0)

    def wait_until_quiet(self):
        """Wait for the journal, which gets a line for each entry, to stop growing."""
        seen = None
        while seen != (seen := self.pi.shell(f"journalctl -u {SERVICE} -n 1 --show-cursor")):
            self.pi.sleep(2)

    def press(self, at_ms, held_ms=TAP_MS, pause_s=PAUSE_S):
        """Press with bounce. Returns the ms at which each seat really closed, after the first."""
        edges = slam(self.random, at_ms, held_ms)
        made = self.pi.call("inject", edges, 5)
        self.pi.sleep(pause_s)
        first = {}
        for (_, seat, closed), at_ns in zip(edges, made, strict=True):
            self.edges.append(Edge(at_ns, seat, closed))
            first.setdefault(seat, (at_ns - made[0]) / 1e6)
        return first

    def tap(self, seat):
        self.press({seat: 0}, pause_s=0.5)

    def hold(self, seat, held_ms):
        self.press({seat: 0}, held_ms)

    def start(self, youngest, *others, offered_a_lesson=False, dealing_s=DEALING_S["en"]):
        """From the lobby to play. The lesson, which `reset` switches off, is turned down."""
        for seat in (*others, youngest):
            self.tap(seat)
        if offered_a_lesson:
            self.hold(youngest, WON_MS)
            self.tap(youngest)  # on to the second answer
        self.press({youngest: 0}, WON_MS, pause_s=dealing_s)
        self.begin(youngest)

    def begin(self, seat):
        """Hold on the page that waits before play, or to carry on with a saved game."""
        self.press({seat: 0}, WON_MS, pause_s=0)
        self.wait_for_play()

    def wait_for_play(self):
        self.pi.sleep(CALM_S)

    def start_in_an_old_release(self, youngest, *others):
        """Up to 1.2, one hold both joins and starts, and play begins at once."""
        for seat in others:
            self.tap(seat)
        self.hold(youngest, WON_MS)

    def wins(self, *seats):
        for seat in seats:
            self.hold(seat, WON_MS)

    def count(self, cards):
        """Once the calm is over, each seat taps once for each of its cards, all at once."""
        self.pi.sleep(CALM_S)
        assert self.game()["winners"] == []
        for card in range(max(cards.values())):
            self.press({seat: 0 for seat in cards if card < cards[seat]}, pause_s=0.5)

    def ended_game(self):
        """Wait until the host has read out a count and has accepted it, and return the game."""
        self.pi.sleep(READING_S)
        self.pi.until(lambda: self.pi.sleep(2) or bool(self.game()["winners"]), True, seconds=30)
        return self.game()

    def choose(self, seat, item):
        """In the open menu, by its place after the selected one."""
        for _ in range(item):
            self.tap(seat)
        self.press({seat: 0}, WON_MS, pause_s=0.6)

    def pick(self, seat, label, twin=None):
        """In the open menu, by its label. A twin that has the same page open says where it is."""
        twin = twin or self.twin()
        doors = [] if label in twin.view.scene.items else [Item.GROWN_UPS]
        for step in (*doors, label):
            page = twin.view.scene
            self.choose(seat, (page.items.index(step) - page.selected) % len(page.items))
            twin.choose(step)

    def twin(self):
        """A pure table that has had the same presses since `reset`."""
        options, seats = self.options(), self.playing
        game = Ledger(Setup(tuple(sorted(seats)), seats[0], options.cards)) if seats else None
        hands = Hands(options, game=game)
        for edge in self.edges:
            hands.plan(edge)
        return hands.wait(self.pi.call("clock") * SECOND / MS)

    def carries_on(self, game, seat, switched_on=False):
        """The same game is at the table, and not merely on the disk."""
        self.wait_for_buttons()
        if switched_on:
            self.begin(seat)
        *earlier, same = self.games()
        assert {key: same[key] for key in game} == game  # a later release may add keys
        self.wins(seat)
        *others, later = self.games()
        assert others == earlier
        assert len(earlier) == game["id"] - 1
        assert later["events"] == [*game["events"], {"type": "won", "seat": seat}]
        assert (later["id"], later["deck"]) == (game["id"], game["deck"] - 1)

    def lamps_become(self, *seats):
        self.pi.until(lambda: self.pi.call("watch_lamps", 0.2), [list(seats)], seconds=20)

    def games(self):
        return self.ask("history --json")

    def replays(self):
        return self.ask(f"replay --json {STATE}/traces/*")

    def ask(self, command):
        return [json.loads(line) for line in self.pi.shell(f"chapomagic-pi {command}").splitlines()]

    def game(self):
        return self.games()[-1]

    def in_force(self, game):
        """The settings of each stretch of play in a game's trace."""
        lines = self.pi.shell(f"grep '^# @settings' {STATE}/traces/game-{game['id']:06}.csv")
        return [set(line.split()) for line in lines.splitlines()]

    def service(self, name):
        return self.pi.shell(f"systemctl show --value -p {name} {SERVICE}").strip()

    def journal(self):
        """What the service has said since it last started."""
        run = self.service("InvocationID")
        return self.pi.shell(f"journalctl -o cat _SYSTEMD_INVOCATION_ID={run}")
