"""A board as pixels, in the colours of the page."""

import numpy as np
from numpy.typing import NDArray

# The side of a place. It is even, as video encoders want.
_PIXELS = 48
_PAPER, _GRID = np.array([255.0, 253, 248]), np.array([207.0, 197, 178])
_X, _O = np.array([200.0, 64, 31]), np.array([8.0, 115, 127])


def picture(seen_by_x: NDArray[np.int8]) -> NDArray[np.uint8]:
    """From an observation. A mark that will vanish fades with age."""
    down, across = np.abs(np.mgrid[:_PIXELS, :_PIXELS] - (_PIXELS - 1) / 2)
    reach = np.maximum(down, across)
    cross = (np.abs(down - across) < 4) & (reach < 13)
    ring = np.abs(np.hypot(down, across) - 12) < 2.5

    rows, columns, _ = seen_by_x.shape
    is_edge = np.tile(reach > _PIXELS / 2 - 1, (rows, columns))
    pixels: NDArray[np.float64] = _PAPER + is_edge[..., None] * (_GRID - _PAPER)
    for plane, (shape, colour) in enumerate([(cross, _X), (ring, _O)]):
        ages = seen_by_x[..., plane]
        opacity = np.kron(np.where(ages > 0, 1.3 - 0.3 * ages, 0), shape)
        pixels += opacity[..., None] * (colour - _PAPER)
    return pixels.round().astype(np.uint8)
