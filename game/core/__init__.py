"""What both games share and that needs no pygame."""
