"""Refreshes the screenshots that the manuals show: `python docs/figures/screens.py`."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from chapomagic_pi.demo.gallery import write_screenshots

DOCS = Path(__file__).parents[1]

if __name__ == "__main__":
    pages = (DOCS.parent / "README.md", *DOCS.glob("*.md"))
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    with TemporaryDirectory() as folder:
        write_screenshots((480, 320), Path(folder))
        for name in set(re.findall(r"screens/([\w-]+\.png)", text)):
            shutil.copyfile(Path(folder, name), DOCS / "screens" / name)
