"""Answers the workstation over a serial port, one line of JSON for each call."""

import json
import os
import subprocess
import sys
import time
import traceback
import tty
from pathlib import Path

from tests.rig.guest.buzz import BuzzSet
from tests.rig.guest.glass import Glass
from tests.rig.guest.pads import Pads
from tests.rig.guest.wires import Wires


def shell(command):
    done = subprocess.run(
        command,
        shell=True,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    return done.returncode, done.stdout, done.stderr


def main(name="/dev/virtio-ports/agent"):
    wires, glass, pads = Wires(), Glass(), Pads()
    buzz = BuzzSet()
    calls = {
        "shell": shell,
        "sleep": time.sleep,
        "clock": time.monotonic,
        "plug_in_touch": glass.plug_in,
        "unplug_touch": glass.unplug,
        "touch": glass.touch,
        "plug_in_usb": pads.plug_in,
        "unplug_usb": pads.unplug,
        "press_usb": pads.press,
        "mash_usb": pads.mash,
        "tremble_usb": pads.tremble,
        "plug_in_hid": buzz.plug_in,
        "unplug_hid": buzz.unplug,
        "press_hid": buzz.press,
        "hid_reports": lambda: list(buzz.reports),
        "inject": wires.inject,
        "watch_lamps": wires.watch_lamps,
    }
    while not Path(name).exists():
        time.sleep(0.1)
    port = os.open(name, os.O_RDWR | os.O_NOCTTY)
    if os.isatty(port):
        tty.setraw(port)
    with open(port) as requests, open(port, "w", closefd=False) as replies:
        print(json.dumps({"result": "ready"}), file=replies, flush=True)
        for request in requests:
            name, arguments = json.loads(request)
            try:
                reply = {"result": calls[name](*arguments)}
            except Exception:
                reply = {"error": traceback.format_exc()}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
