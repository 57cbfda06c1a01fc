"""The window, the loop, scenes, actions and sound. Knows neither game."""
