"""Plays the virtual Pi on USB buttons."""

from tests.rig.table import PAUSE_S, TAP_MS, Table


class UsbTable(Table):
    """A seat stands for its big button, and (seat, number) for one of its small ones."""

    device = "usb"

    def press(self, at_ms, held_ms=TAP_MS, pause_s=PAUSE_S):
        edges = []
        for what, at in at_ms.items():
            seat, small = what if isinstance(what, tuple) else (what, 0)
            button = 5 * (seat - 1) + small
            edges += [(at, button, 1), (at + held_ms, button, 0)]
        self.pi.call(f"press_{self.device}", sorted(edges))
        self.pi.sleep(pause_s)

    def plug_in(self, model="buzz"):
        before = self.journal().count("USB buttons are on")
        self.pi.call(f"plug_in_{self.device}", model)
        self.pi.until(lambda: self.journal().count("USB buttons are on") > before, True)
