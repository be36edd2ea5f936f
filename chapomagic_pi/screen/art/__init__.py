"""These are our own pictures, which are drawn in code so that they suit a screen of any size.

Each picture is a function, called a painter, that takes a `Pen` and draws in a square of 100 by 100
units. The folder uses only the seats and characters of `game/`, and does not import pygame. Labels
name painters in text, as in "icons.gear", so search for that form too before you rename a painter.
Start reading at `pen.py`, and then `icons.py`.
"""
