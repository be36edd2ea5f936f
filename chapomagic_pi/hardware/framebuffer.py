"""A Linux framebuffer, for SPI panels. SDL 2 has no driver for one."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

SYSFS = Path("/sys/class/graphics")
KDSETMODE, KD_TEXT, KD_GRAPHICS = 0x4B3A, 0, 1
_MASKS = {16: (0xF800, 0x07E0, 0x001F, 0), 32: (0xFF0000, 0x00FF00, 0x0000FF, 0)}


def framebuffers(sysfs: Path = SYSFS) -> list[tuple[str, bool]]:
    """Each one's device, and whether it is on SPI. The numbers can swap between boots."""
    return [
        (f"/dev/{folder.name}", (folder / "device/subsystem").resolve().name == "spi")
        for folder in sorted(sysfs.glob("fb[0-9]*"))
    ]


class Framebuffer:
    def __init__(self, device: str, sysfs: Path = SYSFS) -> None:
        folder = sysfs / Path(device).resolve().name
        width, height = map(int, (folder / "virtual_size").read_text().split(","))
        depth = int((folder / "bits_per_pixel").read_text())
        if depth not in _MASKS:
            raise OSError(f"{device} has {depth} bits a pixel; only 16 and 32 are supported")
        self._stride = int((folder / "stride").read_text())
        self.size = (width, height)
        # As wide as the stride, so that a band of rows is one write.
        padded = (self._stride * 8 // depth, height)
        self._pixels = pygame.Surface(padded, 0, depth, _MASKS[depth])
        self._file = os.open(device, os.O_WRONLY)
        _console(KD_GRAPHICS)

    def show(self, frame: pygame.Surface, areas: Sequence[pygame.Rect]) -> None:
        for area in areas:
            self._pixels.blit(frame, area, area)
        pitch, stride = self._pixels.get_pitch(), self._stride
        with memoryview(self._pixels.get_buffer()) as pixels:  # type: ignore[arg-type,unused-ignore]
            for area in areas:
                # SDL pads a row to four bytes; then the rows go one by one.
                rows = area.height if pitch == stride else 1
                for top in range(area.top, area.bottom, rows):
                    band = pixels[top * pitch : top * pitch + rows * stride]
                    os.pwrite(self._file, band, top * stride)

    def close(self) -> None:
        os.close(self._file)
        _console(KD_TEXT)


def _console(mode: int) -> None:
    """Stop or restart the text console's drawing. The service has its terminal as stdin."""
    import fcntl

    with suppress(OSError):
        fcntl.ioctl(0, KDSETMODE, mode)
