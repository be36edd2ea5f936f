"""This module draws on a Linux framebuffer, which SPI panels need and SDL 2 has no driver for."""

import fnmatch
import mmap
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from .zoom import zoom_for

SYSFS = Path("/sys/class/graphics")
BAND = 64  # rows that are converted at a time
_MASKS = {16: (0xF800, 0x07E0, 0x001F, 0), 32: (0xFF0000, 0x00FF00, 0x0000FF, 0)}


def framebuffers(sysfs: Path = SYSFS) -> list[tuple[str, bool]]:
    """Return each framebuffer's device, such as "/dev/fb0", and whether it is an SPI panel.

    The devices' numbers can swap between boots, so a number does not identify a panel.
    """
    try:
        # An idle box repeats this search, and listing the folder costs less than a glob.
        names = fnmatch.filter(os.listdir(sysfs), "fb[0-9]*")
    except OSError:
        return []
    return [(f"/dev/{name}", _on_spi(f"{sysfs}/{name}")) for name in sorted(names)]


class Framebuffer:
    """Shows frames by writing their rows of pixels to a framebuffer device.

    On a large screen the frames are drawn small, and each side is enlarged `zoom` times. OSError is
    raised if the device cannot be opened, or has other than 16 or 32 bits a pixel.
    """

    def __init__(self, device: str, sysfs: Path = SYSFS) -> None:
        folder = sysfs / Path(device).resolve().name
        width, height = map(int, (folder / "virtual_size").read_text().split(","))
        depth = int((folder / "bits_per_pixel").read_text())
        if depth not in _MASKS:
            raise OSError(f"{device} has {depth} bits a pixel; only 16 and 32 are supported")
        self._stride = int((folder / "stride").read_text())
        self.zoom = zoom_for((width, height))
        self.size = (width // self.zoom, height // self.zoom)
        # The band is as wide as the device's stride, so that a band of rows is one write.
        padded = (self._stride * 8 // depth, BAND * self.zoom)
        self._band = pygame.Surface(padded, 0, depth, _MASKS[depth])
        self._file = os.open(device, os.O_RDWR)
        self._map = None
        # After a plain write fbtft sends the whole panel, but through a map only the changed rows.
        if _on_spi(folder):
            with suppress(OSError, ValueError):
                self._map = mmap.mmap(self._file, self._stride * height)

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        """Write to the device every whole row of the frame that any of these areas touches."""
        as_it_is = self.zoom == 1 and _format(frame) == _format(self._band)
        send, done = self._write if as_it_is else self._convert, 0
        for area in sorted(areas, key=lambda area: area.top):
            if rows := range(max(area.top, done), area.bottom):
                send(frame, rows, rows.start)
                done = area.bottom

    def _convert(self, frame: pygame.Surface, rows: range, to: int) -> None:
        """Enlarge these rows of a frame, convert them to the device's format and write them.

        `to` is the row at which they begin in the picture, before it is enlarged.
        """
        width, zoom = self.size[0], self.zoom
        for done in range(0, len(rows), BAND):
            band = frame.subsurface(0, rows[done], width, min(BAND, len(rows) - done))
            if zoom > 1:
                band = pygame.transform.scale(band, (width * zoom, band.get_height() * zoom))
            self._band.blit(band, (0, 0))
            self._write(self._band, range(band.get_height()), (to + done) * zoom)

    def _write(self, source: pygame.Surface, rows: range, to: int) -> None:
        """Copy these rows of `source` unchanged to the device, from the device's row `to` on."""
        pitch, stride = source.get_pitch(), self._stride
        at_once = len(rows) if pitch == stride else 1  # SDL pads a row to four bytes
        with memoryview(source.get_buffer()) as pixels:  # type: ignore[arg-type,unused-ignore]
            for done in range(0, len(rows), at_once):
                data, at = pixels[rows[done] * pitch :][: at_once * stride], (to + done) * stride
                if self._map:
                    self._map[at : at + len(data)] = data
                else:
                    os.pwrite(self._file, data, at)

    def close(self) -> None:
        if self._map:
            self._map.close()
        os.close(self._file)


def _format(surface: pygame.Surface) -> object:
    """Return a value that is equal for two surfaces whose rows are laid out alike in memory."""
    return surface.get_pitch(), surface.get_masks()


def _on_spi(folder: Path | str) -> bool:
    """Tell whether the framebuffer that this sysfs folder describes is on the SPI bus."""
    try:
        return os.readlink(f"{folder}/device/subsystem").endswith("/spi")
    except OSError:
        return False
