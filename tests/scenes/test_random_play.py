import pytest

from tests.monkey import play


@pytest.mark.parametrize(("seed", "workers"), [(1, False), (2, False), (3, True)])
def test_random_play_breaks_nothing(seed, workers):
    met = play(1200, seed, workers)
    assert {"MazeScene", "SliderScene"} <= met
    assert len(met) >= 8
