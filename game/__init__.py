"""Backtrack Arcade. These modules are internal: the command line is the public surface."""
