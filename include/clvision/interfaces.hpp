// OpenCV's base classes, through which a program may hold an algorithm that it picks at run time.
#pragma once

#include "arrays.hpp"
#include "constants.hpp"
#include "features.hpp"
#include "lists.hpp"

namespace clv {

class BackgroundSubtractor {
public:
    virtual ~BackgroundSubtractor() = default;
    virtual void apply(InputArray image, OutputArray fgmask, double learningRate = -1) = 0;
    virtual void apply(InputArray image, InputArray knownForegroundMask, OutputArray fgmask,
                       double learningRate = -1) = 0;
    virtual void getBackgroundImage(OutputArray backgroundImage) const = 0;
};

class Feature2D {
public:
    virtual ~Feature2D() = default;
    virtual void detect(InputArray image, detail::OutList<KeyPoint> keypoints, InputArray mask = noArray()) const = 0;
    virtual String getDefaultName() const = 0;

    /// A detector that has no descriptors refuses these.
    virtual void compute(InputArray, detail::OutList<KeyPoint>, OutputArray) const {
        detail::refuse(getDefaultName() + " has no descriptors; use ORB or AKAZE");
    }
    virtual void detectAndCompute(InputArray image, InputArray, detail::OutList<KeyPoint> keypoints,
                                  OutputArray descriptors, bool = false) const {
        compute(image, keypoints, descriptors);
    }
};

using FeatureDetector = Feature2D;
using DescriptorExtractor = Feature2D;

class StereoMatcher {
public:
    static constexpr int DISP_SHIFT = StereoMatcher_DISP_SHIFT, DISP_SCALE = StereoMatcher_DISP_SCALE;

    virtual ~StereoMatcher() = default;
    virtual void compute(InputArray left, InputArray right, OutputArray disparity, int ddepth = -1) const = 0;
};

}  // namespace clv
