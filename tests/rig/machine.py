"""Runs the virtual Pi under QEMU: power, a root shell, the header's wires and the screen."""

import json
import socket
import subprocess
from contextlib import ExitStack

import pygame

# This is in the workstation's seconds, and only ends a hung run. Tests count the guest's seconds.
PATIENCE = 900
KERNEL_OPTIONS = (
    "root=/dev/vda rw console=tty1 console=ttyS0 quiet tsc=reliable "
    # These only shorten the boot.
    "mitigations=off cryptomgr.notests init_on_alloc=0 apparmor=0 audit=0 "
    # Under load, khugepaged sits on a process's memory lock for a second at a time.
    "transparent_hugepage=never "
    # The benchmark reads the display's video memory, to see when a frame arrives.
    "iomem=relaxed"
)


class Channel:
    """Lines of JSON over a socket pair, the other end of which is QEMU's."""

    def __init__(self):
        self.near, self.far = socket.socketpair()
        self.near.settimeout(PATIENCE)
        self.lines = self.near.makefile("r")

    def send(self, message):
        self.near.sendall(json.dumps(message).encode() + b"\n")

    def receive(self):
        line = self.lines.readline()
        assert line, "the virtual Pi has stopped: see console.log beside its disk"
        return json.loads(line)

    def close(self):
        for end in (self.lines, self.near, self.far):
            end.close()


class Machine:
    emulator = "qemu-system-x86_64"

    def __init__(self, image, size=(800, 480), shift=1):
        """Each instruction takes 2 to the power of `shift` nanoseconds of the guest's clock."""
        self.image = image
        self.size = size
        self.shift = shift
        self.folder = image.disk.parent
        self.qemu = None
        self.running = ExitStack()

    def power_on(self):
        self.cut_power()
        self.agent, self.monitor = Channel(), Channel()
        channels = {"agent": self.agent, "monitor": self.monitor} | self.more_channels()
        command = [self.emulator, "-nodefaults", "-no-reboot", "-display", "none"]
        for name, channel in channels.items():
            self.running.callback(channel.close)
            command += ["-chardev", f"socket,id={name},fd={channel.far.fileno()}"]
        command += ["-mon", "monitor,mode=control", "-accel", "tcg"]
        for option, values in self.hardware().items():
            for value in values:
                command += [option, str(value)]
        ends = [channel.far.fileno() for channel in channels.values()]
        self.qemu = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=ends)
        self.running.callback(self.qemu.wait)
        self.running.callback(self.qemu.kill)
        for channel in channels.values():
            channel.far.close()
        self.ask_qemu("qmp_capabilities")
        self.wait_for_agent()

    def more_channels(self):
        return {}

    def wait_for_agent(self):
        self.agent.receive()

    def hardware(self):
        return {
            # The guest's clock counts instructions, so a busy workstation cannot stretch a press
            # or starve a watchdog. One CPU, because two merge a bounce's edges.
            "-icount": [f"shift={self.shift}"],
            "-smp": ["1"],
            "-M": ["q35,i8042=off,sata=off,smbus=off"],
            "-m": ["1024"],
            "-nic": ["none"],
            "-vga": ["none"],
            "-kernel": [self.image.kernel],
            "-initrd": [self.image.initrd],
            "-append": [KERNEL_OPTIONS],
            # A power cut loses only the guest's cache, so the workstation need not sync.
            "-drive": [f"file={self.image.disk},format=raw,if=virtio,cache=unsafe"],
            "-serial": [f"file:{self.folder / 'console.log'}"],
            "-device": [
                "bochs-display,xres={},yres={}".format(*self.size),
                "virtio-serial-pci",
                "virtserialport,chardev=agent,name=agent",
            ],
        }

    def cut_power(self):
        self.running.close()

    def power_cycle(self):
        self.cut_power()
        self.power_on()

    def wait_until_off(self):
        """Returns what the kernel printed."""
        self.qemu.wait(PATIENCE / 3)
        return (self.folder / "console.log").read_text(errors="replace")

    @property
    def is_on(self):
        return self.qemu is not None and self.qemu.poll() is None

    def ask_qemu(self, command, **arguments):
        self.monitor.send({"execute": command, "arguments": arguments})
        while "return" not in (reply := self.monitor.receive()):
            assert "error" not in reply, reply

    def call(self, name, *arguments):
        self.agent.send([name, arguments])
        reply = self.agent.receive()
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def shell(self, command):
        status, output, errors = self.call("shell", command)
        assert status == 0, f"`{command}` exited with {status}:\n{output[-3000:]}\n{errors[-3000:]}"
        return output

    def sleep(self, seconds):
        self.call("sleep", seconds)

    def until(self, look, wanted, seconds=60):
        """Wait until look() gives what is wanted, for some seconds of the guest's own time."""
        end = self.call("clock") + seconds
        while (seen := look()) != wanted and self.call("clock") < end:
            self.sleep(0.25)
        assert seen == wanted, f"after {seconds} s: {seen!r}, not {wanted!r}"

    def screen(self):
        """What a monitor would show. The latest picture stays beside the disk as screen.ppm."""
        path = self.folder / "screen.ppm"
        self.ask_qemu("screendump", filename=str(path))
        return pygame.image.load(path)
