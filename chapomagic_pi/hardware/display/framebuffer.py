"""A Linux framebuffer, for SPI panels. SDL 2 has no driver for one."""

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
    """Each one's device, and whether it is on SPI. The numbers can swap between boots."""
    try:
        names = fnmatch.filter(os.listdir(sysfs), "fb[0-9]*")  # an idle box pays less than to glob
    except OSError:
        return []
    return [(f"/dev/{name}", _on_spi(f"{sysfs}/{name}")) for name in sorted(names)]


class Framebuffer:
    def __init__(self, device: str, sysfs: Path = SYSFS) -> None:
        folder = sysfs / Path(device).resolve().name
        width, height = map(int, (folder / "virtual_size").read_text().split(","))
        depth = int((folder / "bits_per_pixel").read_text())
        if depth not in _MASKS:
            raise OSError(f"{device} has {depth} bits a pixel; only 16 and 32 are supported")
        self._stride = int((folder / "stride").read_text())
        self.zoom = zoom_for((width, height))
        self.size = (width // self.zoom, height // self.zoom)
        # As wide as the stride, so that a band of rows is one write.
        padded = (self._stride * 8 // depth, BAND * self.zoom)
        self._band = pygame.Surface(padded, 0, depth, _MASKS[depth])
        self._file = os.open(device, os.O_RDWR)
        self._map = None
        if _on_spi(folder):  # fbtft sends the whole panel after a write, but only mapped rows
            with suppress(OSError, ValueError):
                self._map = mmap.mmap(self._file, self._stride * height)

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        as_it_is = self.zoom == 1 and _format(frame) == _format(self._band)
        send, done = self._write if as_it_is else self._convert, 0
        for area in sorted(areas, key=lambda area: area.top):
            if rows := range(max(area.top, done), area.bottom):
                send(frame, rows, rows.start)
                done = area.bottom

    def _convert(self, frame: pygame.Surface, rows: range, to: int) -> None:
        width, zoom = self.size[0], self.zoom
        for done in range(0, len(rows), BAND):
            band = frame.subsurface(0, rows[done], width, min(BAND, len(rows) - done))
            if zoom > 1:
                band = pygame.transform.scale(band, (width * zoom, band.get_height() * zoom))
            self._band.blit(band, (0, 0))
            self._write(self._band, range(band.get_height()), (to + done) * zoom)

    def _write(self, source: pygame.Surface, rows: range, to: int) -> None:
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
    return surface.get_pitch(), surface.get_masks()


def _on_spi(folder: Path | str) -> bool:
    try:
        return os.readlink(f"{folder}/device/subsystem").endswith("/spi")
    except OSError:
        return False
