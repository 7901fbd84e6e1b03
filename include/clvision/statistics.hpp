// OpenCV's forms of the statistics that take plain arrays and scalars.
#pragma once

#include "methods.hpp"

namespace clv {

/// The least and the greatest value over all the channels.
inline void minMaxIdx(InputArray src, detail::Out<double> minVal, detail::Out<double> maxVal = {}) {
    std::vector<int> unused;
    minMaxIdx(src.getUMat().reshape(1), minVal, maxVal, unused, unused);
}

/// The least and the greatest value over all the channels.
inline void minMaxLoc(InputArray src, detail::Out<double> minVal, detail::Out<double> maxVal = {}) {
    minMaxIdx(src, minVal, maxVal);
}

/// Each of `minIdx` and `maxIdx` is null or has room for an index for each dimension, and at least two.
inline void minMaxIdx(InputArray src, detail::Out<double> minVal, detail::Out<double> maxVal, int *minIdx,
                      int *maxIdx = nullptr, InputArray mask = noArray()) {
    if (!minIdx && !maxIdx && mask.empty()) return minMaxIdx(src, minVal, maxVal);
    std::vector<int> least, greatest;
    minMaxIdx(src, minVal, maxVal, least, greatest, mask);
    if (minIdx) std::copy(least.begin(), least.end(), minIdx);
    if (maxIdx) std::copy(greatest.begin(), greatest.end(), maxIdx);
}

/// Waits for the results, of up to 4 channels.
template <class S, detail::If<detail::is_scalar<S>> = 0>
void meanStdDev(InputArray src, S &mean, S &stddev, InputArray mask = noArray()) {
    if (src.channels() > 4) detail::refuse(format("meanStdDev: src has %d channels; a scalar holds 4", src.channels()));
    // One matrix holds both, so that there is one wait.
    UMat both(2 * src.channels(), 1, CV_64FC1);
    meanStdDev(src, both.rowRange(0, src.channels()), both.rowRange(src.channels(), both.rows), mask);
    std::vector<double> values;
    both.copyTo(values);
    mean = stddev = S();
    std::copy_n(values.begin(), src.channels(), mean.val);
    std::copy_n(values.begin() + src.channels(), src.channels(), stddev.val);
}

inline void HuMoments(const Moments &m, double hu[7]) { HuMoments(m, Mat(7, 1, CV_64FC1, hu)); }

}  // namespace clv
