// OpenCV's base classes, through which a program may hold an algorithm that it picks at run time.
#pragma once

#include "arrays.hpp"
#include "constants.hpp"

namespace clv {

class BackgroundSubtractor {
public:
    virtual ~BackgroundSubtractor() = default;
    virtual void apply(InputArray image, OutputArray fgmask, double learningRate = -1) = 0;
    virtual void apply(InputArray image, InputArray knownForegroundMask, OutputArray fgmask,
                       double learningRate = -1) = 0;
    virtual void getBackgroundImage(OutputArray backgroundImage) const = 0;
};

class StereoMatcher {
public:
    static constexpr int DISP_SHIFT = StereoMatcher_DISP_SHIFT, DISP_SCALE = StereoMatcher_DISP_SCALE;

    virtual ~StereoMatcher() = default;
    virtual void compute(InputArray left, InputArray right, OutputArray disparity, int ddepth = -1) const = 0;
};

}  // namespace clv
