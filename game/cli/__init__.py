"""The command line. It imports pygame only where there is something to draw."""
