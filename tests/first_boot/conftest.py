"""One card serves all the stages, and a copy of it is kept before each of them."""

import os

import pytest

from tests.first_boot import system
from tests.first_boot.box import Box
from tests.first_boot.card import ZIP, project_zip
from tests.rig import image

# To go on from a later stage, set this to one of those copies.
SAVED_CARD = os.environ.get("CHAPOMAGIC_SAVED_CARD")
JOURNAL = "journalctl -b -n 150 -o short-monotonic -u 'chapomagic-pi*' -u 'cloud-*'"


@pytest.fixture(scope="session")
def box(tmp_path_factory):
    """A new card, onto which a parent has copied the two files."""
    tree = system.base_tree()
    disk = tmp_path_factory.mktemp("first-boot") / "card.img"
    kernel, initrd = next(tree.glob("boot/vmlinuz-*")), next(tree.glob("boot/initrd.img-*"))
    box = Box(image.Image(kernel, initrd, disk))
    if SAVED_CARD:
        image.copy(SAVED_CARD, disk)
    else:
        box.card.flash(system.prepared_tree())
        box.card.write("vendor-data", (image.PROJECT / "firmware/vendor-data").read_bytes())
    box.card.write(ZIP, project_zip())
    yield box
    box.cut_power()


@pytest.fixture
def pi(box, request):
    failures = request.session.testsfailed
    if not box.is_on:
        image.copy(box.card.disk, box.folder / f"before-{request.node.name[:6]}.img")
    yield box
    if request.session.testsfailed > failures:
        request.session.shouldstop = "each stage needs the one before it"
        if box.is_on:
            print(box.shell(JOURNAL))
            box.switch_off()
