"""This folder connects the game to the Raspberry Pi's devices and operating system.

`inputs/` reads the buttons, touch screens and keys. `display/` finds a screen and sends it frames,
`sound/` finds a sound card and plays on it, and `boot/` edits the boot files on the SD card. The
modules beside them drive the lamps, watch the power supply and talk to systemd.

This code may use the game, the settings, the referee, the host and `audio/`, but not the daemon or
the commands, which put its parts together. Start reading at `inputs/source.py`.
"""
