// The host matrix: memory to upload from and download to. Operators on it run on the device.
#pragma once

#include "shape.hpp"

namespace clv {

class Mat : public detail::Matrix<Mat> {
public:
    static constexpr size_t AUTO_STEP = 0;

    uchar *data = nullptr;

    Mat() = default;
    Mat(int height, int width, int type) { create(height, width, type); }
    Mat(Size extent, int type) { create(extent, type); }
    Mat(int ndims, const int *sizes, int type) { create(ndims, sizes, type); }
    Mat(int height, int width, int type, const Scalar &value) : Mat(height, width, type) { fill(value); }
    Mat(Size extent, int type, const Scalar &value) : Mat(extent, type) { fill(value); }
    Mat(int ndims, const int *sizes, int type, const Scalar &value) : Mat(ndims, sizes, type) { fill(value); }
    Mat(const Mat &parent, const Rect &roi) : Mat(parent(roi)) {}
    Mat(const Mat &parent, const Range &rowRange, const Range &colRange = Range::all())
        : Mat(parent(rowRange, colRange)) {}

    /// A header over the caller's memory, which must outlive it.
    Mat(int height, int width, int type, void *pixels, size_t rowStep = AUTO_STEP)
        : data(static_cast<uchar *>(pixels)) {
        int sizes[] = {height, width};
        describe_dense(2, sizes, type);
        if (rowStep != AUTO_STEP && rowStep < step[0])
            detail::refuse(format("Mat: step is %zu; it must be at least the %zu bytes in a row", rowStep, step[0]));
        step.p[0] = std::max(rowStep, step[0]);
    }
    Mat(Size extent, int type, void *pixels, size_t rowStep = AUTO_STEP)
        : Mat(extent.height, extent.width, type, pixels, rowStep) {}

    /// A column over the vector's items.
    template <class T, detail::If<detail::element_type<T>() >= 0> = 0>
    explicit Mat(const std::vector<T> &items)
        : Mat(static_cast<int>(items.size()), 1, detail::element_type<T>(), const_cast<T *>(items.data())) {}

    /// Shares the pixels of a cv::Mat.
    template <class M, detail::If<detail::is_host_mat<M>> = 0>
    Mat(const M &other) : data(other.data), owner_(std::make_shared<M>(other)) {
        describe(other.dims, other.size.p, other.step.p, other.type());
    }

    /// A cv::Mat that shares these pixels and keeps them, or their mapping, alive.
    template <class M, detail::If<detail::is_host_mat<M> &&
                                  std::is_constructible_v<M, int, const int *, int, void *, const size_t *>> = 0>
    operator M() const {
        return empty() ? M() : share_as<M>(&M::getUMat);
    }

    /// A zeroed image in pinned memory, which moves to and from a discrete GPU several times faster.
    static Mat pinned(int height, int width, int type) {
        Mat mat(height, width, type, nullptr);
        if (mat.empty()) return mat;
        mat.data = static_cast<uchar *>(detail::result<void *>(clv_pinned_alloc, mat.total() * mat.elemSize()));
        mat.owner_.reset(mat.data, clv_pinned_free);
        return mat;
    }

    /// A copy on the device. With ACCESS_WRITE or ACCESS_RW, its pixels come back here when its last header goes.
    UMat getUMat(int accessFlags, int = USAGE_DEFAULT) const;

    /// The same elements with other channels or rows; 0 keeps a value. Never copies.
    Mat reshape(int cn, int newRows = 0) const {
        if (empty()) return *this;
        bool keeps_rows = dims == 2 && (newRows == 0 || newRows == rows);
        long long elements = static_cast<long long>(total()) * channels();
        long long column = static_cast<long long>(cn ? cn : channels()) * (keeps_rows ? rows : newRows);
        if (cn < 0 || column <= 0 || elements % column || elements / column > INT_MAX ||
            !(keeps_rows || isContinuous()))
            detail::refuse(
                format("reshape: cn is %d and rows is %d; they must divide the %lld elements, and new rows "
                       "need a continuous matrix",
                       cn, newRows, elements));
        Mat reshaped(keeps_rows ? rows : newRows, static_cast<int>(elements / column),
                     detail::type_of(depth(), cn ? cn : channels()), data, keeps_rows ? step[0] : AUTO_STEP);
        reshaped.owner_ = owner_;
        return reshaped;
    }

    Mat &operator=(const Scalar &value) { return fill(value), *this; }

    template <class T = uchar>
    T *ptr(int y = 0) const {
        return reinterpret_cast<T *>(data + step[0] * static_cast<size_t>(y));
    }
    template <class T = uchar>
    T *ptr(int y, int x) const {
        return reinterpret_cast<T *>(ptr(y) + step[1] * static_cast<size_t>(x));
    }
    template <class T>
    T &at(int y, int x) const {
        return ptr<T>(y)[x];
    }
    template <class T>
    T &at(int i, int j, int k) const {
        return ptr<T>(i, j)[k];
    }
    template <class T>
    T &at(Point point) const {
        return at<T>(point.y, point.x);
    }
    template <class T>
    T &at(int index) const {
        return isContinuous() ? ptr<T>()[index] : at<T>(index / cols, index % cols);
    }

private:
    friend class detail::Matrix<Mat>;
    friend class UMat;

    std::shared_ptr<void> owner_;

    /// Returns the bytes of the matrix.
    size_t describe_dense(int ndims, const int *sizes, int type) {
        if (ndims < 1 || ndims > MAX_DIMS)
            detail::refuse(format("Mat: there are %d sizes; there must be 1 to 32", ndims));
        if (type < 0 || detail::channels_of(type) > 512)
            detail::refuse(format("Mat: type is %d; it must be a depth with 1 to 512 channels", type));
        int column[] = {sizes[0], 1};
        if (ndims == 1) return describe_dense(2, column, type);
        size_t steps[MAX_DIMS], bytes = detail::depth_bytes(type) * static_cast<size_t>(detail::channels_of(type));
        for (int d = ndims - 1; d >= 0; bytes *= static_cast<size_t>(sizes[d--])) {
            if (sizes[d] < 0 || (sizes[d] > 0 && bytes > PTRDIFF_MAX / static_cast<size_t>(sizes[d])))
                detail::refuse(
                    format("Mat: a size is %d; it must not be negative, and the matrix must fit in memory", sizes[d]));
            steps[d] = bytes;
        }
        describe(ndims, sizes, steps, type);
        return bytes;
    }

    void allocate(int ndims, const int *sizes, int type) {
        Mat fresh;
        size_t bytes = ndims == 0 ? 0 : fresh.describe_dense(ndims, sizes, type);
        if (data && fits(fresh.dims, fresh.size.p, type)) return;
        if (bytes > 0) fresh.owner_.reset(fresh.data = new uchar[bytes], std::default_delete<uchar[]>());
        *this = fresh;
    }

    Mat view(const Range *ranges, int count) const {
        if (count != std::max(dims, 2))
            detail::refuse(format("Mat: there are %d ranges; there must be %d", count, std::max(dims, 2)));
        Mat part = *this;
        MatSize sizes = size;
        for (int d = 0; d < count; d++) {
            Range range = ranges[d] == Range::all() ? Range(0, size[d]) : ranges[d];
            if (range.start < 0 || range.start > range.end || range.end > size[d])
                detail::refuse(
                    format("Mat: a range is [%d, %d); it must lie within [0, %d)", range.start, range.end, size[d]));
            sizes.p[d] = range.size();
            part.data += step[d] * static_cast<size_t>(range.start);
        }
        part.describe(dims, sizes.p, step.p, type_);
        part.is_submatrix_ |= sizes != size;
        return part;
    }

    /// A cv::Mat frees its memory through an allocator, so one is made that only lets go of our owner. OpenCV's types
    /// are deduced, since its headers may come after this one.
    template <class M, class Base, class Device, class Access, class Usage>
    M share_as(Device (Base::*)(Access, Usage) const) const {
        using Record = std::remove_pointer_t<decltype(M::u)>;
        struct Keeper : std::remove_pointer_t<decltype(M::allocator)> {
            Record *allocate(int, const int *, int, void *, size_t *, Access, Usage) const override { return nullptr; }
            bool allocate(Record *record, Access, Usage) const override { return record != nullptr; }
            void deallocate(Record *record) const override {
                delete static_cast<std::shared_ptr<void> *>(record->userdata);
                delete record;
            }
        };
        static const Keeper *keeper = new Keeper;
        M shared(dims, size.p, type_, data, step.p);
        shared.u = new Record(keeper);
        shared.u->userdata = new std::shared_ptr<void>(owner_);
        shared.u->data = shared.u->origdata = data;
        shared.u->size = static_cast<size_t>(shared.dataend - data);
        shared.u->refcount = 1;
        return shared;
    }
};

}  // namespace clv
