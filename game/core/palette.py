"""Chooses the 255 colours of a GIF, and maps any other colour onto them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # the last axis is red, green, blue
Colours = NDArray[np.int64]  # a row each

SIZE = 255  # numbered from 1, which leaves 0 to mean "transparent"
MOST_FLAT = 64
FLAT_RUN = 8  # a pixel is flat when a patch this wide and two high is all one colour
FLAT_AREA = 24  # pixels
FLAT_APART = 6  # the bands of a smooth gradient are flat too, but lie close to each other
REFINEMENTS = 4
MOST_SHADES = 30_000

# The eye is keenest on green and dullest on blue.
KEENNESS = np.array([3, 4, 2])

# An ordered dither depends only on a pixel's place and colour, so it never crawls between frames.
# In eighths: a pixel takes its second colour where that colour's share is above this.
THRESHOLDS = np.array([[1, 5], [7, 3]], np.uint8)
FARTHEST_MIX = 9 * 28**2  # two colours further apart than this would show as speckle


class Palette:
    """Flat colours of the samples are kept exactly; the rest are shared out over the shades."""

    def __init__(self, samples: Sequence[Pixels]) -> None:
        flat = _flat_colours(samples)
        self.colours = _with_shades(flat, *_shades(samples, flat))
        self._exact = np.zeros(1 << 24, np.uint8)  # the untouched pages cost no memory
        self._exact[_packed(self.colours)] = np.arange(1, len(self.colours) + 1)
        # For each shade, filled in when it is first seen: two colours and the second's share.
        self._first, self._second, self._share = np.zeros((3, 1 << 18), np.uint8)

    def numbers(self, pixels: Pixels, rows: NDArray[np.intp], cols: NDArray[np.intp]) -> Pixels:
        """The colour number for each of a list of pixels, given where in the frame they are."""
        packed = _packed(pixels)
        shades = _shade_of(packed)
        self._learn(np.unique(shades[self._first[shades] == 0]))
        second = self._share[shades] > THRESHOLDS[rows & 1, cols & 1]
        mixed = np.where(second, self._second[shades], self._first[shades])
        exact = self._exact[packed]
        return np.where(exact > 0, exact, mixed)

    def _learn(self, shades: NDArray[np.int32]) -> None:
        wanted = _middle_of(shades)
        first = _nearest(wanted, self.colours)
        error = wanted - self.colours[first]
        # The best partner lies on the far side of the wanted colour.
        second = _nearest(wanted + 2 * error, self.colours)
        span = self.colours[second] - self.colours[first]
        length = (span * span) @ KEENNESS
        share = 8 * ((error * span) @ KEENNESS) // np.maximum(length, 1)
        self._first[shades], self._second[shades] = first + 1, second + 1
        self._share[shades] = np.where(length > FARTHEST_MIX, 0, share.clip(0, 4))


def _packed(pixels: Pixels | Colours) -> NDArray[np.int32]:
    red, green, blue = (pixels[..., channel].astype(np.int32) for channel in range(3))
    return red << 16 | green << 8 | blue


def _unpacked(packed: NDArray[np.int32]) -> Colours:
    return np.stack([packed >> 16, packed >> 8 & 255, packed & 255], axis=-1).astype(np.int64)


def _shade_of(packed: NDArray[np.int32]) -> NDArray[np.int32]:
    """A shade is a colour cut to six bits a channel."""
    return (packed >> 6 & 0o770000) | (packed >> 4 & 0o7700) | (packed >> 2 & 0o77)


def _middle_of(shades: NDArray[np.integer]) -> Colours:
    return np.stack([shades >> 12, shades >> 6 & 63, shades & 63], axis=-1).astype(np.int64) * 4 + 2


def _flat_colours(samples: Sequence[Pixels]) -> Colours:
    """The colours that fill areas, largest first."""
    found = []
    for packed in map(_packed, samples):
        height, width = packed.shape[0] // 2, packed.shape[1] // FLAT_RUN
        patches = packed[: height * 2, : width * FLAT_RUN].reshape(height, 2, width, FLAT_RUN)
        corners = patches[:, :1, :, :1]
        found.append(corners[:, 0, :, 0][(patches == corners).all(axis=(1, 3))])
    values, counts = np.unique(np.concatenate(found), return_counts=True)
    order = np.argsort(-counts, kind="stable")
    areas = counts[order] * 2 * FLAT_RUN
    kept = np.empty((0, 3), np.int64)
    for colour, area in zip(_unpacked(values[order]), areas, strict=True):
        if area < FLAT_AREA or len(kept) == MOST_FLAT:
            break
        large = area * 200 > areas.sum()
        if large or (np.abs(kept - colour).max(axis=1) >= FLAT_APART).all():
            kept = np.vstack([kept, colour])
    return kept


def _shades(samples: Sequence[Pixels], flat: Colours) -> tuple[Colours, NDArray[np.int64]]:
    """The samples' other colours, and how much each matters."""
    counts = np.zeros(1 << 18, np.int64)
    for packed in map(_packed, samples):
        counts += np.bincount(_shade_of(packed[~np.isin(packed, _packed(flat))]), minlength=1 << 18)
    shades = np.flatnonzero(counts)
    shades = shades[:: len(shades) // MOST_SHADES + 1]
    # The root lets a small bright ball hold its own against a large sky.
    return _middle_of(shades), np.sqrt(16 * counts[shades]).astype(np.int64)


def _with_shades(flat: Colours, shades: Colours, weights: NDArray[np.int64]) -> Colours:
    """The flat colours and as many more as fit, by k-means. Whole numbers keep it repeatable."""
    colours = list(flat) or [shades[weights.argmax()]]
    if not len(shades):
        return flat
    # Each new colour goes where the error is worst so far.
    errors = (shades - np.array(colours)[_nearest(shades, np.array(colours))]) ** 2 @ KEENNESS
    while len(colours) < SIZE and errors.any():
        colours.append(shades[(errors * weights).argmax()])
        errors = np.minimum(errors, (shades - colours[-1]) ** 2 @ KEENNESS)
    palette = np.array(colours)
    for _ in range(REFINEMENTS):
        owners = _nearest(shades, palette)
        sums, totals = np.zeros_like(palette), np.zeros((len(palette), 1), np.int64)
        np.add.at(sums, owners, shades * weights[:, None])
        np.add.at(totals, owners, weights[:, None])
        palette = np.where(totals > 0, (sums + totals // 2) // np.maximum(totals, 1), palette)
        palette[: len(flat)] = flat
    return palette


def _nearest(wanted: Colours, palette: Colours) -> NDArray[np.intp]:
    """For each wanted colour, the row of the palette that is nearest."""
    # |w - p|² = |w|² - 2wp + |p|², and the first term is the same for every p. The sums are whole
    # numbers below 2**24, so float32 holds them exactly and every machine picks alike.
    across = (-2 * palette * KEENNESS).T.astype(np.float32)
    squares = (palette**2 @ KEENNESS).astype(np.float32)
    batches = np.array_split(wanted.astype(np.float32), len(wanted) // 256 + 1)
    return np.concatenate([(batch @ across + squares).argmin(axis=1) for batch in batches])
