"""Seeded random arguments for the conformance cases."""

import cv2
import numpy as np

U8, S8, U16, S16, S32, F32, F64, F16 = DTYPES = tuple(
    map(np.dtype, ("uint8", "int8", "uint16", "int16", "int32", "float32", "float64", "float16"))
)
NUMBERS = DTYPES[:7]
BORDERS = (cv2.BORDER_CONSTANT, cv2.BORDER_REPLICATE, cv2.BORDER_REFLECT, cv2.BORDER_REFLECT_101)


def depth_of(dtype):
    return -1 if dtype is None else DTYPES.index(dtype)


class Image:
    """An argument that goes to the device. Arrays not wrapped in this stay on the host, as coefficients."""

    def __init__(self, pixels):
        self.pixels = pixels
        self.dtype = pixels.dtype
        self.channels = pixels.shape[2] if pixels.ndim == 3 else 1

    def __repr__(self):
        return f"{self.dtype}{list(self.pixels.shape)}"


class Draw:
    """A variant is one set of the choices that compile programs; its rounds vary everything else.

    Use `choice` for types, channels and filter sizes, and `pick`, `integer` and `uniform` for values.
    """

    def __init__(self, variant_seed, variant, round_index, is_small):
        self.variant = variant
        self.variants = np.random.default_rng([*variant_seed, variant])
        self.rng = np.random.default_rng([*variant_seed, variant, round_index + 1])
        #: For a simulator, which needs small filters too.
        self.is_small = is_small
        self.size = self._size(round_index, is_small)

    def _size(self, round_index, is_small):
        """Rows and columns: a single row or column, tiny, round a vector's width, and across several tiles."""
        between = self.integer
        if round_index == 0:
            return self.pick([(1, between(1, 70)), (between(2, 70), 1)])
        if round_index == 1:
            return between(1, 5), between(1, 5)
        if round_index == 2:
            return between(2, 40), 16 * between(1, 5) + between(-1, 1)
        if is_small:
            return between(20, 45), between(40, 90)
        return self.pick([(between(60, 150), between(90, 700)), (between(20, 50), between(1000, 2200))])

    def choice(self, options):
        """The first variant takes the first option, so list the most used one first."""
        index = self.variants.integers(len(options))
        return options[0 if self.variant == 0 else index]

    def pick(self, options):
        return options[self.rng.integers(len(options))]

    def integer(self, low, high):
        return int(self.rng.integers(low, high, endpoint=True))

    def uniform(self, low, high):
        return float(self.rng.uniform(low, high))

    def border(self, modes=BORDERS):
        return self.pick(modes) | self.pick([0, cv2.BORDER_ISOLATED])

    def values(self, shape, dtype, bounds=None):
        """Noise: integers over their whole range and floats from -300 to 300, unless `bounds` are given."""
        dtype = np.dtype(dtype)
        if dtype.kind == "f":
            return self.rng.uniform(*(bounds or (-300, 300)), shape).astype(dtype)
        low, high = bounds or (np.iinfo(dtype).min, np.iinfo(dtype).max)
        return self.rng.integers(max(low, np.iinfo(dtype).min), min(high, np.iinfo(dtype).max), shape, dtype, True)

    def image(self, dtypes=(U8,), channels=(1, 3, 4, 2), bounds=None, size=None):
        dtype, count = self.choice(dtypes), self.choice(channels)
        return Image(self.values((*(size or self.size), count)[: 3 if count > 1 else 2], dtype, bounds))

    def like(self, image, dtype=None, bounds=None):
        return Image(self.values(image.pixels.shape, dtype or image.dtype, bounds))

    def scene(self, channels=(1, 3, 4, 2)):
        """8-bit blobs and edges with mild noise, for operators that need structure."""
        noise = self.image((U8,), channels).pixels
        blobs = cv2.GaussianBlur(noise.astype(np.float32), (0, 0), self.uniform(1, 3))
        return Image(np.clip((blobs - 128) * 6 + 112 + noise // 8, 0, 255).astype(np.uint8))

    def mask(self, image, channels=(1,)):
        """None in about half of the variants."""
        if not self.choice([False, True]):
            return None
        mask = self.image((U8,), channels, size=image.pixels.shape[:2])
        mask.pixels[mask.pixels < 128] = 0
        return mask

    def scalar(self, image, bounds=(-300, 300)):
        """Whole numbers, halves and other fractions; in some variants one value throughout."""
        values = [self.pick([round, lambda value: round(value) + 0.5, float])(self.uniform(*bounds)) for _ in range(4)]
        return tuple(map(float, values[:1] * 4 if self.choice([False, True]) or image.channels > 4 else values))
