"""Theme, text, shapes and widgets. Knows neither game."""
