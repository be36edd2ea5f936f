"""`python -m tools.translations`, on a copy of the catalogues."""

import gettext
import shutil

import polib
import pytest

from chapomagic_pi import words
from tools.translations import main


@pytest.fixture
def locale(tmp_path, monkeypatch):
    shutil.copytree(words.LOCALE / "fr", tmp_path / "fr")
    monkeypatch.setattr(words, "LOCALE", tmp_path)
    return tmp_path


def test_a_new_language_is_started_and_each_run_says_what_is_left(locale):
    path = locale / "eo/LC_MESSAGES/chapomagic-pi.po"
    assert f"{path}: Winner!" in main(["eo"]).splitlines()
    catalogue = polib.pofile(path)
    for entry in catalogue:
        entry.msgstr = f"ĉ {entry.msgid}"
    catalogue.save()
    assert main(["eo"]) == "Now add eo to chapomagic_pi/languages.py."
    assert gettext.translation(words.DOMAIN, locale, ["eo"]).gettext("Winner!") == "ĉ Winner!"


@pytest.mark.parametrize("arguments", [[], ["fr"], ["en"]])
def test_a_language_that_we_have_is_not_started_again(locale, arguments):
    assert main(arguments) is None
    assert [path.name for path in locale.iterdir()] == ["fr"]


@pytest.mark.parametrize("code", ["Italian", "IT", "it/it"])
def test_a_bad_code_is_refused(locale, capsys, code):
    with pytest.raises(SystemExit):
        main([code])
    assert "2 or 3 small letters" in capsys.readouterr().err
    assert [path.name for path in locale.iterdir()] == ["fr"]
