"""This folder reads and edits the Pi's boot files, config.txt and cmdline.txt.

It writes the box's own boot settings, and finds the GPIO pins that config.txt gives to other
hardware. It uses only the settings and the package's basic modules, such as `files.py`. Start
reading at `folder.py` for what is written, or at `clashes.py` for the check of the pins.
"""
