"""Refreshes the manuals' screenshots and animation: `python docs/figures/screens.py`."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from chapomagic_pi.demo.family import simulate
from chapomagic_pi.demo.gallery import write_screenshots
from chapomagic_pi.demo.hands import Hands
from chapomagic_pi.referee.scenes import Verdict
from chapomagic_pi.screen.screen import Screen
from chapomagic_pi.screen.status import Status
from chapomagic_pi.settings.options import Options
from chapomagic_pi.units import SECOND

DOCS = Path(__file__).parents[1]
HOUR = 3_600 * SECOND
SIZE, FRAME_MS = (560, 336), 80


def demo(seed: int, until: int = HOUR) -> Hands:
    hands = Hands(Options(layout="upright", offer_practice=False))
    for edge in simulate(seed).edges:
        if edge.at < until:
            hands.plan(edge)
    return hands


def animate_a_hat(seed: int, path: Path) -> None:
    """The demo's first race in mid-game that costs a card, and is slow enough to follow."""
    hands = demo(seed)
    while hands.wait(FRAME_MS).now < HOUR:
        match hands.view.scene:
            case Verdict(since, knock, (_,)) if (
                knock.hat and len(knock.order) > 2 and knock.after[-1] > SECOND // 5
            ):
                if hands.view.deck < 22:
                    break
    else:
        raise SystemExit(f"the demo with seed {seed} has no such race")
    # Nobody plays on, which would cut the verdict short.
    hands, screen, frames = demo(seed, until=since + SECOND), Screen(SIZE), []
    while hands.wait(FRAME_MS).now < since + 8 * SECOND:
        if hands.now > since - 2 * SECOND:
            screen.draw(hands.view, Status(), hands.now)
            frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(screen.frame, "RGB")))
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    pages = (DOCS.parent / "README.md", *DOCS.glob("*.md"))
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    with TemporaryDirectory() as folder:
        write_screenshots((480, 320), Path(folder))
        for name in set(re.findall(r"screens/([\w-]+\.png)", text)):
            shutil.copyfile(Path(folder, name), DOCS / "screens" / name)
    animate_a_hat(6, DOCS / "screens/hat.gif")
