import random

import pytest


@pytest.fixture(autouse=True)
def seeded_scrambles(monkeypatch):
    monkeypatch.setattr("game.scenes.slider.desk.Random", lambda: random.Random(0))
    monkeypatch.setattr("game.scenes.maze.chooser.random", random.Random(0))
