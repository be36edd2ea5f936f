"""No damage to a ZIP may get a wrong or incomplete project as far as its installer."""

import random
import shutil

import pytest

from tests import sweeps
from tests.install.box import project, zipped
from tests.install.conftest import PROJECT


@pytest.fixture
def zips(card, monkeypatch):
    monkeypatch.syspath_prepend(PROJECT / "systemd")
    from card_setup import zips

    monkeypatch.setattr(zips, "BOOT", card.boot)
    return zips


@sweeps.amount("flips", quick=150, sweep=5000)
def test_a_zip_with_a_flipped_bit_is_refused_or_unpacks_unharmed(zips, card, tmp_path, flips):
    files = {name: content[:40] for name, content in project().items()}
    sound, target = zipped(files), tmp_path / "unpacked"
    refused = 0
    for bit in random.Random(1).sample(range(8 * len(sound)), flips):
        data = bytearray(sound)
        data[bit // 8] ^= 1 << bit % 8
        (card.boot / "game.zip").write_bytes(data)
        releases, damaged = zips.find()
        try:
            for release in releases:
                zips.unpack(release, target)
        except zips.DamagedZip as error:
            damaged = [str(error)]
        if damaged or not releases:
            refused += 1
        else:
            found = (path for path in target.rglob("*") if path.is_file())
            assert {str(p.relative_to(target)): p.read_bytes() for p in found} == files, bit
        shutil.rmtree(target, ignore_errors=True)
    assert refused > flips / 4


def test_nothing_is_unpacked_outside_the_work_folder(zips, card, tmp_path):
    (card.boot / "game.zip").write_bytes(zipped(project() | {"systemd/../../stray": b""}))
    (release,), _ = zips.find()
    zips.unpack(release, tmp_path / "unpacked")
    assert not list(tmp_path.rglob("stray"))


def test_a_zip_that_is_far_too_large_is_refused(zips, card, tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "LARGEST", 1000)
    (card.boot / "game.zip").write_bytes(zipped(project()))
    (release,), _ = zips.find()
    with pytest.raises(zips.DamagedZip):
        zips.unpack(release, tmp_path / "unpacked")
