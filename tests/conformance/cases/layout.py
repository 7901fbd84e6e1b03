from ..draw import DTYPES, NUMBERS
from ..harness import Call, case

#: Beyond 4 and beyond 8 channels, other kernels take over.
CHANNELS = (3, 1, 4, 2, 5, 11)


@case(quick=2)
def split(draw):
    return Call("split", draw.image(DTYPES, CHANNELS), outputs=())


@case(quick=2)
def merge(draw):
    dtype, counts = draw.choice(DTYPES), draw.choice([(1, 1, 1), (1, 1), (1,) * 4, (3, 1), (2,), (1, 4, 2), (3, 1, 7)])
    return Call("merge", [draw.image((dtype,), (count,)) for count in counts])


@case(quick=1)
def mix_channels(draw):
    dtype = draw.choice(NUMBERS)
    counts = draw.choice([((4,), (3, 1)), ((3,), (3,)), ((3, 1), (4,)), ((2, 6), (1, 5)), ((1,), (2,))])
    sources, targets = ([draw.image((dtype,), (count,)) for count in side] for side in counts)
    last_source, last_target = (sum(side) - 1 for side in counts)
    pairs = [(draw.integer(-1, last_source), draw.integer(0, last_target)) for _ in range(draw.integer(1, 8))]

    def mix_into_copies(cv, src, dst):
        return cv.mixChannels(src, [cv.copyTo(target, None) for target in dst], sum(pairs, ()))

    return Call(mix_into_copies, sources, targets, outputs=())


@case(quick=1)
def extract_channel(draw):
    src = draw.image(NUMBERS, CHANNELS)
    return Call("extractChannel", src, draw.integer(0, src.channels - 1))


@case(quick=1)
def insert_channel(draw):
    def insert_into_copy(cv, src, dst, coi):
        return cv.insertChannel(src, cv.copyTo(dst, None), coi)

    dst = draw.image(NUMBERS, CHANNELS)
    return Call(insert_into_copy, draw.image((dst.dtype,), (1,)), dst, draw.integer(0, dst.channels - 1), outputs=())


@case(quick=1)
def set_identity(draw):
    def set_copy(cv, image, *value):
        return cv.setIdentity(cv.copyTo(image, None), *value)

    image = draw.image(NUMBERS)
    return Call(set_copy, image, *draw.pick([(), (2.5,), (draw.scalar(image),)]), outputs=())
