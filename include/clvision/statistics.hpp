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

namespace detail {

/// The arguments of OpenCV's pointer forms as those of its vector forms.
struct HistogramArguments {
    std::vector<UMat> images;
    std::vector<int> channels;
    std::vector<float> ranges;

    template <class M>
    HistogramArguments(const M *mats, int count, const int *chosen, int dims, const int *sizes, const float **edges,
                       bool uniform) {
        if (!mats || count < 1 || !sizes || dims < 1) refuse("a histogram needs at least one image and one size");
        for (int index = 0; index < count; index++) images.push_back(_InputArray(mats[index]).getUMat());
        if (chosen) channels.assign(chosen, chosen + dims);
        for (int axis = 0; edges && axis < dims; axis++) {
            if (!edges[axis] || sizes[axis] < 1) refuse(format("axis %d needs a range and a positive size", axis));
            ranges.insert(ranges.end(), edges[axis], edges[axis] + (uniform ? 2 : sizes[axis] + 1));
        }
    }
};

}  // namespace detail

/// `ranges` has each axis's two ends, or unless `uniform` all of its edges.
template <class M>
void calcHist(const M *images, int nimages, const int *channels, InputArray mask, OutputArray hist, int dims,
              const int *histSize, const float **ranges, bool uniform = true, bool accumulate = false) {
    detail::HistogramArguments given(images, nimages, channels, dims, histSize, ranges, uniform);
    calcHist(given.images, given.channels, mask, hist, {histSize, histSize + dims}, given.ranges, accumulate);
}

/// `ranges` has each axis's two ends, or unless `uniform` all of its edges.
template <class M>
void calcBackProject(const M *images, int nimages, const int *channels, InputArray hist, OutputArray backProject,
                     const float **ranges, double scale = 1, bool uniform = true) {
    UMat bins = hist.getUMat();
    int dims = bins.dims == 2 && bins.cols == 1 ? 1 : bins.dims;
    detail::HistogramArguments given(images, nimages, channels, dims, bins.size.p, ranges, uniform);
    calcBackProject(given.images, given.channels, bins, backProject, given.ranges, scale);
}

}  // namespace clv
