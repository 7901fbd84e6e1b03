import numpy as np

from ..draw import F32, NUMBERS, U8, Image
from ..harness import Call, case, configured


def video(draw, dtypes):
    """Frames whose pixels keep returning to a few colours, with noise and shadows."""
    draw.size = tuple(map(min, draw.size, (3, 20) if draw.is_small else (40, 300)))
    first = draw.image(dtypes, (3, 1, 4, 2, 5), (0, 120))
    colours = [first.pixels, *(draw.like(first, bounds=(0, 120)).pixels for _ in range(6))]
    colours[1] = first.pixels * 0.7
    frames = []
    for _ in range(4 if draw.is_small else 14):
        picks = draw.rng.choice(7, draw.size, p=[0.52, 0.16, 0.16, 0.04, 0.04, 0.04, 0.04])
        pixels = np.choose(picks.reshape(*draw.size, *[1] * (first.pixels.ndim - 2)), colours)
        frames.append(Image((pixels + draw.rng.uniform(0, 7, pixels.shape)).astype(first.dtype)))
    return frames


def subtract(cv, factory, frames, rates, has_background, known=None, fgmask=None, **settings):
    """The masks of all the frames, with the background's image before the last."""
    subtractor = configured(getattr(cv, factory)(), settings)
    masks = [subtractor.apply(frame, None, rate) for frame, rate in zip(frames[:-2], rates, strict=False)]
    masks.append(subtractor.apply(frames[-2], *([] if known is None else [known]), None, rates[-2]))
    masks += [subtractor.getBackgroundImage()] if has_background else []
    return *masks, subtractor.apply(frames[-1], fgmask, rates[-1])


def shadow_settings(draw):
    return {
        "DetectShadows": draw.pick([True, True, False]),
        "ShadowValue": draw.pick([127, 0, 9]),
        "ShadowThreshold": draw.pick([0.5, 0.75]),
    }


@case(quick=2)
def background_mog2(draw):
    frames = video(draw, (U8, U8, F32, *NUMBERS))
    rates = [draw.pick([-1, -1, -1, -1, -1, -1, 0, 0.01, 0.3, 0.3, 0.9, 1]) for _ in frames]
    has_background = frames[0].dtype in (U8, F32) and frames[0].channels in (1, 3)
    others = {
        "History": draw.integer(1, 20),
        "NMixtures": draw.integer(1, 7),
        "BackgroundRatio": draw.uniform(0.3, 1),
        "VarThreshold": draw.uniform(2, 30),
        "VarThresholdGen": draw.uniform(2, 30),
        "VarInit": draw.uniform(4, 30),
        "VarMin": draw.uniform(1, 30),
        "VarMax": draw.uniform(20, 90),
        "ComplexityReductionThreshold": draw.uniform(0, 0.5),
    }
    settings = shadow_settings(draw) | draw.pick([{}, others])
    arguments = "createBackgroundSubtractorMOG2", frames, rates, has_background, draw.mask(frames[0])
    return Call(subtract, *arguments, **settings, outputs=("fgmask",))


@case(quick=2)
def background_knn(draw):
    """At these rates every frame is sampled, so that nothing is left to chance."""
    frames = video(draw, (U8,))
    rates = [draw.pick([-1, -1, 0.4, 0.4, 0.9, 0.9, 0.9, 1]) for _ in frames]
    settings = shadow_settings(draw) | {"History": draw.integer(1, 3)}
    others = {"NSamples": draw.integer(4, 9), "kNNSamples": draw.integer(1, 4), "Dist2Threshold": draw.uniform(9, 900)}
    arguments = "createBackgroundSubtractorKNN", frames, rates, frames[0].channels in (1, 3), draw.mask(frames[0])
    return Call(subtract, *arguments, **settings | draw.pick([{}, others]), outputs=("fgmask",))
