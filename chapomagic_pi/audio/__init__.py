"""Turns what happened at the table into sound."""
