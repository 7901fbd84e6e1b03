// OpenCV's forms of split and merge that take plain arrays of matrices.
#pragma once

#include "methods.hpp"

namespace clv {

/// `planes` has room for a matrix for each channel.
template <class M>
void split(InputArray m, M *planes) {
    std::vector<M> all(planes, planes + m.channels());
    split(m, all);
    std::move(all.begin(), all.end(), planes);
}

template <class M>
void merge(const M *planes, size_t count, OutputArray dst) {
    merge(std::vector<M>(planes, planes + count), dst);
}

}  // namespace clv
