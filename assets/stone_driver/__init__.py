"""Loads a student's program and answers rows with it. It knows nothing of the game."""

FILE = "<program>"
