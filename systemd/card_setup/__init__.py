"""Installs or upgrades the game from a ZIP on the card's boot drive, with nobody at a keyboard.

On a new card, `firmware/vendor-data` takes this folder out of the ZIP and runs it. After that the
package has its own copy, which `chapomagic-pi-upgrade.service` runs at each switching on, before
the game. Either way the real work is done by the `install.sh` that is in the ZIP. This folder only
chooses the ZIP, shows what is happening, tries again, and puts trouble into a parent's words.

It runs before anything has been installed, so it may use only Python's own library. Start reading
at `__main__.py`.
"""
