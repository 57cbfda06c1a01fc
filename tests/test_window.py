"""The real program in a real window, driven by xdotool. Run under Xvfb with `-m window`.

ARCADE_COMMAND names another way to start it, such as an installed `backtrack-arcade`.
"""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

pytestmark = pytest.mark.window

OWN_COMMAND = [sys.executable, str(Path(__file__).parents[1] / "main.py")]


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True)
    return done.stdout.strip()


def eventually(found):
    deadline = time.monotonic() + 40
    while not (value := found()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


class Running:
    def __init__(self, folder, arguments):
        # No sound driver is named, so it meets the machine's own lack of one.
        environment = {name: value for name, value in os.environ.items() if "SDL_" not in name}
        command = os.environ.get("ARCADE_COMMAND", "").split() or OWN_COMMAND
        self.process = subprocess.Popen(
            [*command, *arguments],
            cwd=folder,
            env=environment,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.until_title("Backtrack Arcade")

    @property
    def window(self):
        return xdotool("search", "--onlyvisible", "--pid", self.process.pid).partition("\n")[0]

    def until_title(self, words, without="\0"):
        def titled():
            title = xdotool("getwindowname", self.window)
            return words in title and without not in title

        eventually(titled)

    def keys(self, keys):
        xdotool("windowfocus", "--sync", self.window)
        time.sleep(0.2)  # SDL drops keys that arrive together with the focus
        xdotool("key", "--delay", 40, *keys.split())

    def click(self, x, y):
        xdotool("mousemove", "--window", self.window, x, y, "click", 1)

    def ends_with(self, status):
        """Workers share its standard error, so reading that to its end waits for them too."""
        _, errors = self.process.communicate(timeout=20)
        assert (self.process.returncode, "Traceback" in errors) == (status, False), errors


@pytest.fixture
def start(tmp_path):
    started = []
    yield lambda *arguments: started.append(Running(tmp_path, arguments)) or started[-1]
    for running in started:
        running.process.kill()


def test_both_games_are_played_to_the_end(start, tmp_path):
    arcade = start("--window", "1280x720")
    arcade.click(350, 350)
    arcade.until_title("Maze")
    arcade.keys("space plus plus plus")
    arcade.until_title("Solved")
    arcade.keys("Escape 2 n")
    arcade.until_title("Slider", without="Solved")
    arcade.keys("h space")
    arcade.until_title("Solved")
    arcade.process.terminate()  # SDL takes this as a request to close the window
    arcade.ends_with(0)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_click_slides_a_tile_and_a_typed_board_is_taken(start):
    arcade = start("slider", "--board", "1,2,3,4,5,6,7,0,8", "--window", "1280x720")
    arcade.click(530, 560)
    arcade.until_title("Solved")
    arcade.keys("e")
    arcade.until_title("Slider", without="Solved")
    arcade.keys("2 1 3 0 Return")
    arcade.until_title("No path")


def test_the_window_resizes_and_f12_saves_it(start, tmp_path):
    arcade = start("maze", "--preset", "sealed")
    xdotool("windowsize", "--sync", arcade.window, 800, 500)
    arcade.keys("End F12")
    arcade.until_title("No path")
    with Image.open(eventually(lambda: next(tmp_path.glob("screenshots/*.png"), None))) as picture:
        assert picture.size == (800, 500)


def test_the_clipboard_carries_a_maze_out_and_back(start):
    arcade = start("maze", "--preset", "sealed")
    arcade.keys("ctrl+c n Return End")
    arcade.until_title("Solved")
    arcade.keys("ctrl+v End")
    arcade.until_title("No path")


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_closing_or_ctrl_c_in_mid_solve_leaves_nothing_running(start, sent, status):
    arcade = start("slider", "--size", "10", "--seed", "1", "--difficulty", "hard")
    time.sleep(1.5)
    (os.killpg if sent == signal.SIGINT else os.kill)(arcade.process.pid, sent)
    arcade.ends_with(status)
