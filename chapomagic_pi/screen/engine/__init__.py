"""The engine places pictures and text on the screen, and turns them into pixels.

It uses pygame and `art/`, and it names seats and labels as things to touch, but it knows no scene.
Start reading at `box.py`, which says where things go. Then read `canvas.py`, which lists what to
paint, and `sprites.py`, which paints it.
"""
