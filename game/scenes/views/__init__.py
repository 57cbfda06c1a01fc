"""How each board is drawn, for its own scene and for the title screen."""
