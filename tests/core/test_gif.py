import tracemalloc
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from game.core.gif import GifWriter
from game.core.paths import ASSETS

BACKGROUND, PANEL, BALL = (11, 16, 32), (21, 28, 54), (255, 225, 77)


def scene(x):
    frame = np.full((90, 160, 3), BACKGROUND, np.uint8)
    frame[10:80, 100:150] = PANEL
    frame[40:56, x : x + 16] = BALL
    return frame


@pytest.fixture(scope="module")
def photo():
    with Image.open(ASSETS / "pictures" / "sunset.jpg") as image:
        return np.asarray(image.reduce(8))


def written(frames, delays=None, samples=None):
    file = BytesIO()
    writer = GifWriter(file, samples or frames[:1])
    for frame, delay in zip(frames, delays or [2] * len(frames), strict=True):
        writer.add(frame, delay)
    writer.close()
    return file.getvalue()


def decoded(data):
    """Each frame as Pillow shows it, and its delay in centiseconds."""
    frames = ImageSequence.Iterator(Image.open(BytesIO(data)))
    return [(np.asarray(frame.convert("RGB")), frame.info["duration"] // 10) for frame in frames]


def test_flat_colours_and_delays_come_back_exactly_and_loop_for_ever():
    frames, delays = [scene(x) for x in (0, 7, 95, 144)], [2, 3, 4, 200]
    data = written(frames, delays)
    shown, waits = zip(*decoded(data), strict=True)
    assert np.array_equal(shown, frames)
    assert list(waits) == delays
    assert Image.open(BytesIO(data)).info["loop"] == 0


@settings(max_examples=20)
@given(st.floats(0, 1), st.integers(0, 1000))
def test_any_changes_among_the_sampled_colours_come_back_exactly(share, seed):
    changes = np.random.default_rng(seed).random((5, 90, 160)) < share**4
    frames = np.array([BACKGROUND, PANEL, BALL], np.uint8)[np.cumsum(changes, axis=0) % 3]
    shown = decoded(written(frames, [1] * 5, samples=[scene(0)]))
    assert np.array_equal([frame for frame, delay in shown for _ in range(delay)], frames)


def test_identical_frames_become_one_longer_frame():
    data = written([scene(0), scene(0), scene(5), scene(5), scene(5)], [2, 3, 4, 5, 6])
    assert [delay for _, delay in decoded(data)] == [5, 15]


def test_a_pause_too_long_for_one_frame_keeps_its_length():
    frames = decoded(written([scene(0), scene(0)], [60_000, 60_000]))
    assert sum(delay for _, delay in frames) == 120_000
    assert all(np.array_equal(frame, scene(0)) for frame, _ in frames)


def test_only_the_rectangle_that_changed_is_written():
    gif = Image.open(BytesIO(written([scene(20), scene(24)])))
    gif.seek(1)
    assert gif.tile[0][1] == (20, 40, 40, 56)


def test_the_caller_may_draw_every_frame_on_one_surface():
    surface = np.zeros((160, 90, 4), np.uint8)
    view = surface.transpose(1, 0, 2)[..., 2::-1]
    file = BytesIO()
    writer = GifWriter(file, [scene(0)])
    for x in (0, 9):
        view[:] = scene(x)
        writer.add(view, 2)
    writer.close()
    writer.close()
    assert file.getvalue() == written([scene(0), scene(9)])


def test_a_photo_is_closer_than_pillows_own_palette_makes_it(photo):
    [(ours, _)] = decoded(written([photo]))
    theirs = np.asarray(Image.fromarray(photo).quantize(255).convert("RGB"))
    assert np.square(ours - photo.astype(int)).mean() < np.square(theirs - photo.astype(int)).mean()


def test_flat_colours_stay_exact_beside_a_photo(photo):
    frame = photo.copy()
    frame[:90, :160] = scene(30)
    [(shown, _)] = decoded(written([frame]))
    assert np.array_equal(shown[:90, :160], scene(30))


def test_the_dither_never_crawls_and_the_same_frames_give_the_same_bytes(photo):
    frames = [photo, np.roll(photo, 7, axis=1), photo]
    data = written(frames)
    (first, _), _, (again, _) = decoded(data)
    assert np.array_equal(first, again)
    assert data == written(frames)


def test_a_colour_that_no_sample_held_gets_the_nearest():
    frame = scene(0)
    frame[:5] = (250, 220, 90)
    [(shown, _)] = decoded(written([frame], samples=[scene(0)]))
    assert (shown[:5] == BALL).all()


def test_a_single_pixel_is_a_picture():
    [(shown, _)] = decoded(written([np.array([[BALL]], np.uint8)]))
    assert np.abs(shown[0, 0] - np.array(BALL)).max() <= 2


def test_memory_does_not_grow_with_the_length(tmp_path):
    with (tmp_path / "long.gif").open("wb") as file:
        writer = GifWriter(file, [scene(0)])
        writer.add(scene(1), 2)
        tracemalloc.start()
        for turn in range(300):
            writer.add(scene(turn % 100), 2)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert held < 5 * scene(0).nbytes


def test_a_frame_of_another_size_is_refused():
    with pytest.raises(ValueError, match="size"):
        written([scene(0), scene(0)[1:]])
