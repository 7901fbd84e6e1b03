// The device matrix.
#pragma once

#include "mat.hpp"

namespace clv {
namespace detail {
class Output;
}

/// A header over reference-counted device memory. Copies share the pixels.
class UMat : public detail::Matrix<UMat> {
public:
    /// Where the first pixel is in the buffer, in bytes.
    size_t offset = 0;

    UMat(UMatUsageFlags = USAGE_DEFAULT) {}
    UMat(int height, int width, int type, UMatUsageFlags = USAGE_DEFAULT) { create(height, width, type); }
    UMat(Size extent, int type, UMatUsageFlags = USAGE_DEFAULT) { create(extent, type); }
    UMat(int ndims, const int *sizes, int type, UMatUsageFlags = USAGE_DEFAULT) { create(ndims, sizes, type); }
    UMat(int height, int width, int type, const Scalar &value) : UMat(height, width, type) { fill(value); }
    UMat(Size extent, int type, const Scalar &value) : UMat(extent, type) { fill(value); }
    UMat(int ndims, const int *sizes, int type, const Scalar &value) : UMat(ndims, sizes, type) { fill(value); }
    UMat(const UMat &parent, const Rect &roi) : UMat(parent(roi)) {}
    UMat(const UMat &parent, const Range &rowRange, const Range &colRange = Range::all())
        : UMat(parent(rowRange, colRange)) {}
    UMat(const UMat &parent, const Range *ranges) : UMat(parent(ranges)) {}
    UMat(const UMat &parent, const std::vector<Range> &ranges) : UMat(parent(ranges)) {}

    /// Uploads a clv::Mat or a cv::Mat.
    explicit UMat(const Mat &host) { upload(host); }

    /// Takes over a handle from the C API.
    explicit UMat(clv_mat *owned) : handle_(owned, clv_mat_release) { refresh(); }

    UMat(const UMat &other) : Matrix(other), offset(other.offset), write_back_(other.write_back_) {
        detail::check(clv_mat_share(other.c_handle(), c_handle()));
    }
    UMat(UMat &&other) noexcept { swap(other); }
    UMat &operator=(UMat other) noexcept { return swap(other), *this; }
    UMat &operator=(const Scalar &value) { return fill(value), *this; }

    /// The pixels mapped to the host. The Mat stays valid whatever happens to this UMat. While it lives, calls that
    /// would write the buffer are refused, and unless it is for ACCESS_READ so are those that read it.
    Mat getMat(int accessFlags) const {
        Mat mapped;
        if (empty()) return mapped;
        void *first = nullptr;
        mapped.owner_.reset(detail::result<clv_mapping *>(clv_mat_map, c_handle(), accessFlags, &first),
                            clv_mapping_release);
        mapped.data = static_cast<uchar *>(first);
        static_cast<Shape &>(mapped) = *this;
        return mapped;
    }

    /// The same elements with other channels or rows; 0 keeps a value. Never copies.
    UMat reshape(int cn, int newRows = 0) const { return derive(clv_mat_reshape, cn, newRows); }
    UMat reshape(int cn, int ndims, const int *sizes) const {
        return derive(clv_mat_reshape_nd, cn, sizes, static_cast<size_t>(ndims));
    }

    /// A column over a diagonal: 0 is the main one, and those above it are positive. Never copies.
    UMat diag(int d = 0) const { return derive(clv_mat_diag, d); }

    /// A square matrix of zeros with a row or a column on its diagonal.
    static UMat diag(const UMat &d, UMatUsageFlags = USAGE_DEFAULT);

    /// The size of the image that this one is a view of, and its place there. Takes OpenCV's Size and Point too.
    template <class S, class P>
    void locateROI(S &wholeSize, P &ofs) const {
        clv_size whole;
        clv_point corner;
        detail::check(clv_mat_locate_roi(c_handle(), &whole, &corner));
        wholeSize = S(whole.width, whole.height), ofs = P(corner.x, corner.y);
    }

    /// Grows the view outward on each side, as far as its parent reaches.
    UMat &adjustROI(int dtop, int dbottom, int dleft, int dright) {
        detail::check(clv_mat_adjust_roi(c_handle(), dtop, dbottom, dleft, dright));
        return refresh(), *this;
    }

    /// The `cl_mem` of the whole buffer. Retain it to use it after the matrix is gone.
    void *handle(int = ACCESS_RW) const { return detail::result<void *>(clv_mat_handle, c_handle()); }

    /// The handle for the C API, which stays this object's own. Call `refresh` after C has changed the header.
    clv_mat *c_handle() const { return handle_.get(); }

    void refresh() {
        clv_mat_info info;
        detail::check(clv_mat_get_info(c_handle(), &info));
        describe(info.dims, info.sizes, info.steps, detail::type_of(info.depth, info.channels));
        offset = info.offset, is_submatrix_ = info.is_submatrix;
    }

private:
    friend class detail::Matrix<UMat>;
    friend class detail::Output;
    friend class Mat;

    std::unique_ptr<clv_mat, void (*)(clv_mat *)> handle_{clv_mat_new(), clv_mat_release};
    /// Set by Mat::getUMat; its deleter returns the pixels.
    std::shared_ptr<void> write_back_;

    void swap(UMat &other) noexcept {
        std::swap<Shape>(*this, other);
        std::swap(offset, other.offset);
        handle_.swap(other.handle_);
        write_back_.swap(other.write_back_);
    }

    void allocate(int ndims, const int *sizes, int type) {
        detail::check(clv_mat_create_nd(c_handle(), sizes, static_cast<size_t>(ndims), detail::depth_of(type),
                                        detail::channels_of(type)));
        refresh();
    }

    void upload(const Mat &host) {
        create(host.dims, host.size.p, host.type());
        transfer(host, [](const clv_mat *part, void *pixels, size_t gap) { return clv_mat_upload(part, pixels, gap); });
    }

    template <class Function, class... Arguments>
    UMat derive(Function function, Arguments... arguments) const {
        UMat derived;
        detail::check(function(c_handle(), derived.c_handle(), arguments...));
        derived.refresh();
        derived.write_back_ = write_back_;
        return derived;
    }

    UMat view(const Range *ranges, int count) const {
        std::vector<clv_range> plain;
        for (int d = 0; d < count; d++) plain.push_back({ranges[d].start, ranges[d].end});
        return derive(clv_mat_view, plain.data(), plain.size());
    }

    /// Moves the pixels between this and a host matrix of the same shape. C takes one step, so others are split off.
    void transfer(const Mat &host, clv_status (*move)(const clv_mat *, void *, size_t), int dimension = 0) const {
        if (empty()) return;
        if (dimension >= dims - 2 || host.isContinuous())
            return detail::check(move(c_handle(), host.data, host.isContinuous() ? 0 : host.step[dims - 2]));
        std::vector<Range> slice(static_cast<size_t>(dims), Range::all());
        for (int index = 0; index < size[dimension]; index++) {
            slice[static_cast<size_t>(dimension)] = {index, index + 1};
            (*this)(slice).transfer(host(slice), move, dimension + 1);
        }
    }
};

inline UMat Mat::getUMat(int accessFlags, int) const {
    UMat device(*this);
    if (accessFlags & ACCESS_WRITE) {
        device.write_back_ = std::shared_ptr<void>(nullptr, [host = *this, pixels = device](void *) {
            // A destructor cannot throw; a device that failed here fails the next call too.
            try {
                pixels.transfer(host, clv_mat_download);
            } catch (const Exception &) {
            }
        });
    }
    return device;
}

}  // namespace clv
