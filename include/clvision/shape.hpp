// What Mat and UMat share: the fields that describe a matrix, and the ways to take a view.
#pragma once

#include "types.hpp"

namespace clv {

inline constexpr int MAX_DIMS = 32;

class Mat;
class UMat;
class _InputArray;
class _OutputArray;
using InputArray = const _InputArray &;
using OutputArray = const _OutputArray &;
using InputOutputArray = OutputArray;

/// Stands for an optional matrix that is not given.
inline OutputArray noArray();

/// Accepted for OpenCV's sake; the driver places all memory.
enum UMatUsageFlags {
    USAGE_DEFAULT = 0,
    USAGE_ALLOCATE_HOST_MEMORY = 1,
    USAGE_ALLOCATE_DEVICE_MEMORY = 2,
    USAGE_ALLOCATE_SHARED_MEMORY = 4
};

/// `m.size()` is an image's width and height, and `m.size[i]` the size of dimension i.
struct MatSize {
    int count = 0, p[MAX_DIMS] = {};

    Size operator()() const { return {p[1], p[0]}; }
    int operator[](int dimension) const { return p[dimension]; }
    operator const int *() const { return p; }
    int dims() const { return count; }
    bool operator==(const MatSize &other) const { return std::equal(p, p + count, other.p, other.p + other.count); }
    bool operator!=(const MatSize &other) const { return !(*this == other); }
};

/// `m.step` is the bytes from one row to the next, and `m.step[i]` those of dimension i.
struct MatStep {
    size_t p[MAX_DIMS] = {};

    size_t operator[](int dimension) const { return p[dimension]; }
    operator size_t() const { return p[0]; }
};

namespace detail {

class Shape : Own {
public:
    /// `rows` and `cols` are -1 with more than 2 dimensions.
    int dims = 0, rows = 0, cols = 0;
    MatSize size;
    MatStep step;

    int type() const { return type_; }
    int depth() const { return depth_of(type_); }
    int channels() const { return channels_of(type_); }
    size_t elemSize1() const { return depth_bytes(type_); }
    size_t elemSize() const { return elemSize1() * static_cast<size_t>(channels()); }
    size_t step1(int dimension = 0) const { return step[dimension] / elemSize1(); }
    bool empty() const { return total() == 0; }
    bool isSubmatrix() const { return is_submatrix_; }

    size_t total() const {
        size_t pixels = dims > 0;
        for (int d = 0; d < dims; d++) pixels *= static_cast<size_t>(size[d]);
        return pixels;
    }

    bool isContinuous() const {
        size_t bytes = elemSize();
        for (int d = dims - 1; d >= 0; bytes *= static_cast<size_t>(size[d--]))
            if (size[d] > 1 && step[d] != bytes) return false;
        return true;
    }

    /// Whether the type and the sizes are these.
    bool fits(int ndims, const int *sizes, int type) const {
        return type == type_ && std::equal(size.p, size.p + dims, sizes, sizes + ndims);
    }

protected:
    void describe(int ndims, const int *sizes, const size_t *steps, int type) {
        size.count = dims = ndims;
        size.p[0] = size.p[1] = 0, step.p[0] = 0;
        std::copy_n(sizes, ndims, size.p);
        std::copy_n(steps, ndims, step.p);
        rows = ndims > 2 ? -1 : size[0], cols = ndims > 2 ? -1 : size[1];
        type_ = type;
    }

    int type_ = 0;
    bool is_submatrix_ = false;
};

/// The methods that `Self` gets from its `view`, its `create` and the operators.
template <class Self>
class Matrix : public Shape {
public:
    Self operator()(const Range *ranges) const { return self().view(ranges, std::max(dims, 2)); }
    Self operator()(const std::vector<Range> &ranges) const {
        return self().view(ranges.data(), static_cast<int>(ranges.size()));
    }
    Self operator()(Range rowRange, Range colRange) const {
        Range both[] = {rowRange, colRange};
        return self().view(both, 2);
    }
    Self operator()(const Rect &roi) const {
        return (*this)({roi.y, sum(roi.y, roi.height)}, {roi.x, sum(roi.x, roi.width)});
    }
    Self rowRange(int start, int end) const { return (*this)({start, end}, Range::all()); }
    Self colRange(int start, int end) const { return (*this)(Range::all(), {start, end}); }
    Self rowRange(const Range &range) const { return (*this)(range, Range::all()); }
    Self colRange(const Range &range) const { return (*this)(Range::all(), range); }
    Self row(int y) const { return rowRange(y, sum(y, 1)); }
    Self col(int x) const { return colRange(x, sum(x, 1)); }

    /// New, uninitialised memory for this header alone, unless it has this size and type already.
    void create(int newRows, int newCols, int type, int = USAGE_DEFAULT) {
        int sizes[] = {newRows, newCols};
        self().allocate(2, sizes, type);
    }
    void create(Size newSize, int type, int = USAGE_DEFAULT) { create(newSize.height, newSize.width, type); }
    void create(const std::vector<int> &sizes, int type) {
        self().allocate(static_cast<int>(sizes.size()), sizes.data(), type);
    }
    void create(int ndims, const int *sizes, int type, int = USAGE_DEFAULT) { self().allocate(ndims, sizes, type); }
    void release() { self() = Self(); }

    Self clone() const;
    void copyTo(OutputArray dst, InputArray mask) const;
    void copyTo(OutputArray dst) const;
    void convertTo(OutputArray dst, int rtype, double alpha = 1, double beta = 0) const;
    /// Shares the pixels, or with a `type` converts them.
    void assignTo(Self &m, int type = -1) const { type < 0 ? void(m = self()) : convertTo(m, type); }
    double dot(InputArray other) const;
    Self mul(InputArray other, double scale = 1) const;
    Self t() const;
    Self &setTo(InputArray value, InputArray mask);
    Self &setTo(InputArray value);

    static Self zeros(Size extent, int type) { return Self(extent, type, Scalar()); }
    static Self zeros(int height, int width, int type) { return zeros({width, height}, type); }
    static Self zeros(int ndims, const int *sizes, int type) { return Self(ndims, sizes, type, Scalar()); }
    /// As in OpenCV, only the first channel is 1.
    static Self ones(Size extent, int type) { return Self(extent, type, Scalar(1)); }
    static Self ones(int height, int width, int type) { return ones({width, height}, type); }
    static Self ones(int ndims, const int *sizes, int type) { return Self(ndims, sizes, type, Scalar(1)); }
    static Self eye(Size extent, int type);
    static Self eye(int height, int width, int type) { return eye({width, height}, type); }

protected:
    void fill(const Scalar &value);

private:
    static int sum(int a, int b) { return saturate_cast<int>(static_cast<long long>(a) + b); }
    const Self &self() const { return static_cast<const Self &>(*this); }
    Self &self() { return static_cast<Self &>(*this); }
};

}  // namespace detail
}  // namespace clv
