"""Where the shipped assets and the user's own files live."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "backtrack-arcade"

# Beside the `game` folder, in a checkout and once installed.
ASSETS = Path(__file__).resolve().parents[2] / "assets"


def data_folder() -> Path:
    chosen = os.environ.get("BACKTRACK_ARCADE_DATA")
    return Path(chosen or platformdirs.user_data_dir(APP_NAME, appauthor=False))


def cache_folder() -> Path:
    chosen = os.environ.get("BACKTRACK_ARCADE_CACHE")
    return Path(chosen or platformdirs.user_cache_dir(APP_NAME, appauthor=False))
