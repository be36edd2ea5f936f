"""Draws a view on a pygame Surface."""
