"""This folder has the menu and the page on which a question is asked.

Both are worked in the same way, with one button or by touch. They may use the modes, the questions
and the sitting. Start with `paging.py` for how a page is worked, and then read `pages.py` for what
the menu offers.
"""
