"""The baselines' screen: four scores on the framebuffer."""

import os
from pathlib import Path

import pygame

COLOURS = {1: "orange", 2: "skyblue", 3: "seagreen", 4: "orchid"}


def attribute(name):
    return Path("/sys/class/graphics/fb0", name).read_text()


class Panel:
    def __init__(self):
        pygame.font.init()
        self.font = pygame.font.Font(None, 72)
        size = [int(side) for side in attribute("virtual_size").split(",")]
        self.surface = pygame.Surface(size, depth=int(attribute("bits_per_pixel")))
        self.device = os.open("/dev/fb0", os.O_WRONLY)

    def show(self, losses):
        self.surface.fill("midnightblue")
        width, height = self.surface.get_size()
        for seat, colour in COLOURS.items():
            centre = (width * seat // 5, height // 2)
            pygame.draw.circle(self.surface, colour, centre, width // 11)
            digits = self.font.render(str(losses.get(seat, 0) % 100), True, "black")
            self.surface.blit(digits, digits.get_rect(center=centre))
        os.pwrite(self.device, self.surface.get_view("0"), 0)
