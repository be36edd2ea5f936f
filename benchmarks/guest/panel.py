"""The baselines' screen: four scores on the framebuffer."""

import os
from pathlib import Path

import pygame

COLOURS = {1: "orange", 2: "skyblue", 3: "seagreen", 4: "orchid"}


class Panel:
    def __init__(self, device="/dev/fb0", sysfs=Path("/sys/class/graphics/fb0")):
        pygame.font.init()
        self.font = pygame.font.Font(None, 72)
        size = [int(side) for side in (sysfs / "virtual_size").read_text().split(",")]
        self.surface = pygame.Surface(size, depth=int((sysfs / "bits_per_pixel").read_text()))
        self.device = os.open(device, os.O_WRONLY)

    def show(self, losses):
        self.surface.fill("midnightblue")
        width, height = self.surface.get_size()
        for seat, colour in COLOURS.items():
            centre = (width * seat // 5, height // 2)
            pygame.draw.circle(self.surface, colour, centre, width // 11)
            digits = self.font.render(str(losses.get(seat, 0) % 100), True, "black")
            self.surface.blit(digits, digits.get_rect(center=centre))
        os.pwrite(self.device, self.surface.get_view("0"), 0)
