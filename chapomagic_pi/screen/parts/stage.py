"""The stage says where things go on a screen of any shape, and draws what many scenes share."""

from math import ceil

from ... import words
from ...game.entries import SEATS, SHAPES, Character, Seat
from ...host.labels import ForCharacter, Label
from ...host.view import RabbitsCards, View, Waiting
from ...units import MS
from ..art import cards, characters, icons, palette, props
from ..art.faces import Mood
from ..art.pen import Art, Painter, picture
from ..engine.box import Box
from ..engine.canvas import FINGER, Canvas, ease
from ..status import Status
from .pictures import picture_of

SIGN = 9  # A small sign in a corner is this wide, in hundredths of the screen's shorter side.
# A row needs this much width for each picture, in the same unit, to have room for words too.
BESIDE_A_PICTURE = 17


class Stage:
    """The layout of one frame, together with the canvas, view and status that a scene needs.

    On a screen that lies flat, the seats' `panels` line the four edges. On an upright screen they
    stand along the bottom. The room that is left is the `floor`, which is divided into the
    `picture` and the `caption_box` below it.
    """

    def __init__(self, canvas: Canvas, view: View, status: Status) -> None:
        self.canvas, self.view, self.status = canvas, view, status
        self.flat = view.options.layout == "flat"
        self.panels: dict[Seat, Box] = {}
        whole, finger = canvas.safe, FINGER * canvas.unit
        seated = view.in_game or isinstance(view.scene, RabbitsCards | Waiting)
        seats = view.seats if seated else SEATS
        self.menu_corner = whole.corner(-1, -1, finger)
        self.use((self._lie_flat if self.flat else self._stand_up)(whole, seats))

    @property
    def whole(self) -> Box:
        """Return the room for a scene that hides the panels.

        It is the whole screen, less a strip at each end for the corners' buttons or stars.
        """
        safe = self.canvas.safe
        room = 2 * self.canvas.unit * (FINGER if self.view.equipment.touch_screen else 7)
        if safe.width >= safe.height:
            return safe.sized(safe.width - room, safe.height).facing(self.floor.turn)
        return safe.sized(safe.width, safe.height - room).facing(self.floor.turn)

    def turn_of(self, seat: Seat) -> int:
        """Return the quarter turns clockwise that make a box face this seat's player."""
        return seat - 1 if self.flat else 0

    def _lie_flat(self, whole: Box, seats: tuple[Seat, ...]) -> Box:
        """Place the panels along the edges of a flat screen, and the signs in its corners.

        Return the floor, which is the room that is left in the middle.
        """
        unit, sides = self.canvas.unit, {seat: whole.facing(seat - 1) for seat in SEATS}
        spare = min(abs(whole.width - whole.height), 60 * unit)
        # The seats at the screen's two short edges get most of the spare length.
        ends = SEATS[1::2] if whole.width >= whole.height else SEATS[::2]
        end_depth, corner = 18 * unit + 0.14 * spare, (FINGER + 0.5) * unit
        floor = whole
        for seat, side in sides.items():
            depth = end_depth if seat in ends else 18 * unit + 0.04 * spare
            if seat in seats:
                length = side.width - 2 * (corner if seat in ends else end_depth + unit)
                place = side.moved(0, (side.height - depth) / 2)
                self.panels[seat] = place.sized(min(length, 3.9 * depth), depth)
            else:  # This seat has no panel, but the corners must stay free for signs.
                depth = 0 if {SEATS[seat % 4], SEATS[seat - 2]} <= set(seats) else FINGER * unit
            floor = floor.facing(seat - 1)
            floor = floor.band(0, 1 - (depth + unit / 2) / floor.height)
        self.signs = [whole.inset(2 * unit).corner(1, down, SIGN * unit) for down in (-1, 1)]
        # The floor faces somebody who is playing, at the bottom or top edge if possible.
        return floor.facing(min(seats, key=lambda seat: (1 - seat % 2, seat)) - 1)

    def _stand_up(self, whole: Box, seats: tuple[Seat, ...]) -> Box:
        """Place the panels along the bottom of an upright screen, and the signs at its top right.

        Return the floor, which is the room that is left above the panels.
        """
        unit, tall = self.canvas.unit, whole.height > 1.2 * whole.width
        across = 2 if tall else len(seats)
        rows, width = ceil(len(seats) / across), min(whole.width / across, 62 * unit)
        depth = min(width * rows, (0.42 if tall else 0.35) * whole.height)
        block = whole.band(1 - depth / whole.height, 1).sized(width * across, depth)
        cells = [cell for row in block.rows(rows) for cell in row.columns(across)]
        for seat, cell in zip(seats, cells, strict=False):
            self.panels[seat] = cell.sized(cell.width - 1.5 * unit, cell.height - unit)
        sign = whole.corner(1, -1, 7 * unit)
        floor = whole.band(0, 1 - (depth + unit) / whole.height)
        room = (FINGER if self.view.equipment.touch_screen else 7) * unit + unit / 2
        if floor.width > 1.5 * floor.height:
            self.signs = [sign, sign.moved(0, 8 * unit)]
            return floor.sized(floor.width - 2 * room, floor.height)
        self.signs = [sign, sign.moved(-8 * unit, 0)]
        return floor.band(room / floor.height, 1)

    def use(self, floor: Box) -> None:
        """Make this box the scene's floor, and divide it into a picture and a caption below."""
        self.floor, middle = floor, floor.fit(0.5, 2.4)
        split = 1 - min(0.21, 0.27 * middle.width / middle.height)
        self.picture = middle.band(0, split - 0.01)
        self.caption_box = middle.part(0.01, split, 0.99, 1)
        self.tall = self.picture.height > self.picture.width

    def address(self, *seats: Seat | None) -> None:
        """Turn the picture and its caption to face the first of these seats that has a panel.

        If none of the seats has a panel, nothing changes.
        """
        if panel := next((self.panels[s] for s in seats if s and s in self.panels), None):
            self.use(self.floor.facing(panel.turn))

    def halves(self) -> list[Box]:
        """Split the picture's box into two squares, side by side or one above the other."""
        return self.picture.fit(0.5).rows(2) if self.tall else self.picture.squares(2)

    def say(self, what: words.Phrase) -> str:
        """Return the phrase as text in the chosen language. Nothing is spoken.

        A character gets the name that the family has given it, if there is one.
        """
        if isinstance(what, ForCharacter) and what.character in self.status.names:
            return self.status.names[what.character]
        return words.translate(what, self.view.options.language)

    def face(self, seat: Seat, mood: Mood = Mood.CALM) -> Art:
        """Return the picture of this seat's animal, or of the seat's shape if it has no animal."""
        return picture(characters.character, self.view.cast.get(seat, SHAPES[seat]), mood)

    def faces(self, *seats: Seat | None) -> list[Art]:
        """Return the picture of each seat's player, skipping any seat that is None."""
        return [self.face(seat) for seat in seats if seat]

    def name(self, character: Character) -> str:
        """Return the name to show for a character, which may be the family's own name for it."""
        return self.say(ForCharacter(character))

    def ms(self, time: int) -> str:
        """Return a duration in nanoseconds as text in milliseconds, in the chosen language."""
        return words.milliseconds(time, self.view.options.language)

    def caption(self, what: words.Phrase, *pictures: Art) -> None:
        """Write the phrase below the scene's picture, with any small pictures in front of it."""
        self.canvas.label(self.caption_box, self.say(what), *pictures)

    def remark(self, what: words.Phrase, *pictures: Art) -> None:
        """Write the phrase as the caption, unless a fault or a warning needs that place."""
        if not self.warn():
            self.caption(what, *pictures)

    def warn(self) -> bool:
        """Write a caption about a faulty button or another warning, if there is any.

        A faulty button comes first, but only if its seat has a panel. Return whether a caption was
        written.
        """
        faults = [seat for seat in self.view.faults if seat in self.panels]
        if faults:
            self.caption(self.view.faults[faults[0]], self.face(faults[0]))
        elif self.status.alert:
            self.caption(self.status.alert, picture(icons.warning))
        return bool(faults or self.status.alert)

    def way_to_menu(self, what: words.Phrase, *why: Art, largest: float = 5) -> None:
        """Draw a small hint at the foot of the floor, which says that a hold opens the menu.

        `what` is the hint's text, and the pictures in `why` come first. The floor shrinks to make
        room.
        """
        canvas, pictures = self.canvas, (*why, picture(props.hold), picture(icons.menu))
        rows = 2 if self.floor.width < BESIDE_A_PICTURE * len(pictures) * canvas.unit else 1
        split = 1 - rows * min(11 * canvas.unit / self.floor.height, 0.22)
        sign = self.floor.band(split, 1).fit(1, 9)
        if rows == 1:
            canvas.label(sign, self.say(what), *pictures, colour=palette.SOFT, largest=largest)
        else:
            above, below = sign.rows(2)
            for place, art in zip(above.squares(len(pictures)), pictures, strict=True):
                canvas.show(place.scaled(0.9), art)
            canvas.text(below, self.say(what), palette.SOFT, largest)
        self.use(self.floor.band(0, split))

    def button(self, box: Box, label: Label) -> None:
        """Draw a button with the label's picture, and make a touch on it choose that label."""
        self.canvas.plate(box.scaled(0.94), edge=palette.MUTED)
        self.canvas.show(box.scaled(0.66), picture_of(label, self.view))
        self.canvas.target(box, label)

    def deck(self, box: Box) -> None:
        """Draw the game's deck with its number of cards on top.

        When no scores are kept, the size of the game's deck is unknown, so it shows no number. An
        empty deck is a dashed outline, with no number either.
        """
        box = box.fit()
        if not self.view.scores:
            self.canvas.art(box, cards.deck, 20)
            return
        count = self.view.deck
        self.canvas.art(box, cards.deck, count)
        if count:
            top = cards.deck_top(count) / 100
            self.canvas.text(box.part(0.26, top - 0.29, 0.74, top + 0.2), str(count))

    def magic(self, box: Box, seat: Seat) -> None:
        """Draw a dark plate with a gold card and the number of this seat's magic cards.

        The seat must have some magic cards, or KeyError is raised.
        """
        box = box.fit(1.2, 2.3)
        self.canvas.plate(box, palette.NIGHT)
        self.canvas.art(box.part(0.08, 0.1, 0.4, 0.9), cards.magic)
        self.canvas.text(
            box.part(0.41, 0.02, 0.93, 0.98), f"+{self.view.magic[seat]}", palette.GOLD
        )

    def fly(self, start: Box, end: Box, progress: float, card: Painter = cards.card) -> None:
        """Draw a card in flight from `start` to `end`, while `progress` is between 0 and 1.

        Call this before drawing the deck to make the card pass under the deck.
        """
        if 0 < progress < 1:
            size = 13 * self.canvas.unit
            place = start.towards(end, ease(progress)).sized(size, size)
            self.canvas.art(place, card, loose=True)

    def gesture(self, box: Box, since: int, *, hold: bool, times: int) -> None:
        """Draw a glove that shows how to press a button, `times` times from the time `since`.

        With `hold`, the glove stays down while a ring fills. Otherwise it gives a quick slam.
        """
        canvas, box = self.canvas, box.fit()
        progress = canvas.loop(since, 2_000 * MS, times, 0.7 if hold else 0.25)
        lifts = 0.85 if hold else 0.3
        depth = ease((progress - 0.1) * 10) - ease((progress - lifts) * 10)
        if hold:
            filled = (progress - 0.2) / 0.6 if progress < lifts else 0
            canvas.ring(box, filled, palette.GOLD)
        elif depth == 1:
            for side in (0.14, 0.86):
                canvas.art(box.part(side - 0.1, 0.45, side + 0.1, 0.65), icons.sparkle)
        canvas.art(box.part(0.24, 0.28, 0.76, 0.8), props.button, depth == 1)
        canvas.art(box.part(0.26, 0.08, 0.7, 0.52).moved(0, depth * box.side * 0.15), props.glove)
