// The proxies through which operators take any kind of matrix, and what the generated wrappers do with them.
#pragma once

#include <functional>
#include <optional>

#include "umat.hpp"

namespace clv {

/// A UMat, or a host matrix to upload: a Mat, a cv::Mat, a cv::Matx or a vector. Where allowed, a scalar.
class _InputArray {
public:
    _InputArray() {}
    _InputArray(const UMat &device) : device_(&device) {}
    _InputArray(const Mat &host) : host_(host) {}
    /// A bare number stands for every channel.
    _InputArray(double value) : scalar_(Scalar::all(value)) {}
    template <class S, detail::If<detail::is_scalar<S>> = 0>
    _InputArray(const S &scalar) : scalar_(Scalar(scalar)) {}
    template <class M, detail::If<detail::is_host_mat<M>> = 0>
    _InputArray(const M &host) : host_(Mat(host)) {}
    template <class M, detail::If<detail::is_matx<M> && !detail::is_scalar<M>> = 0>
    _InputArray(const M &small)
        : host_(Mat(M::rows, M::cols, detail::element_type<typename M::value_type>(),
                    const_cast<typename M::value_type *>(small.val))) {}
    /// A row, as in OpenCV.
    template <class T, detail::If<detail::element_type<T>() >= 0> = 0>
    _InputArray(const std::vector<T> &items)
        : host_(Mat(!items.empty(), static_cast<int>(items.size()), detail::element_type<T>(),
                    const_cast<T *>(items.data()))) {}
    template <class T, size_t Count, detail::If<detail::element_type<T>() >= 0> = 0>
    _InputArray(const T (&items)[Count]) : host_(Mat(1, Count, detail::element_type<T>(), const_cast<T *>(items))) {}

    bool isUMat() const { return device_ != nullptr; }
    bool isMat() const { return host_.has_value(); }
    bool isScalar() const { return scalar_.has_value(); }
    bool empty() const { return !scalar_ && shape().empty(); }
    Size size() const { return shape().size(); }
    int type() const { return shape().type(); }
    int depth() const { return shape().depth(); }
    int channels() const { return shape().channels(); }

    UMat getUMat() const { return device_ ? *device_ : host_ ? UMat(*host_) : UMat(); }
    Mat getMat() const { return device_ ? device_->getMat(ACCESS_READ) : host_.value_or(Mat()); }
    const UMat *device() const { return device_; }
    const Scalar &scalar() const { return scalar_.value(); }

private:
    const UMat *device_ = nullptr;
    std::optional<Mat> host_;
    std::optional<Scalar> scalar_;

    const detail::Shape &shape() const {
        static const Mat nothing;
        return device_ ? static_cast<const detail::Shape &>(*device_) : host_ ? *host_ : nothing;
    }
};

/// A UMat, or a host matrix to download to. A temporary, such as a view, must have the result's size and type.
class _OutputArray : public _InputArray {
public:
    _OutputArray() {}
    _OutputArray(UMat &device) : _InputArray(device), target_(&device) {}
    _OutputArray(const UMat &view) : _InputArray(view) {}
    template <class M, detail::If<std::is_same_v<M, Mat> || detail::is_host_mat<M>> = 0>
    _OutputArray(M &host) : _InputArray(host), target_(&host), resize_(resize_mat<M>) {}
    template <class M, detail::If<std::is_same_v<M, Mat> || detail::is_host_mat<M>> = 0>
    _OutputArray(const M &view) : _InputArray(view) {}
    template <class T, detail::If<detail::element_type<T>() >= 0> = 0>
    _OutputArray(std::vector<T> &items) : _InputArray(items), target_(&items), resize_(resize_vector<T>) {}

    bool needed() const { return isUMat() || isMat(); }

    /// For users' own operators.
    void create(Size extent, int type) const {
        int sizes[] = {extent.height, extent.width};
        if (resize_) resize_(target_, 2, sizes, type);
        else if (target_) static_cast<UMat *>(target_)->create(extent, type);
        else if (size() != extent || this->type() != type)
            detail::refuse("create: the output is a temporary of another size or type");
    }
    void create(int rows, int cols, int type) const { create({cols, rows}, type); }

    /// A host output is uploaded, and written back when the UMat goes.
    UMat getUMat() const { return isMat() ? host().getUMat(ACCESS_RW) : _InputArray::getUMat(); }

private:
    friend class detail::Output;

    void *target_ = nullptr;
    /// Gives the host target a shape, or with no sizes keeps it, and returns a header over it.
    Mat (*resize_)(void *, int, const int *, int) = nullptr;

    Mat host() const { return resize_ ? resize_(target_, 0, nullptr, 0) : getMat(); }

    template <class M>
    static Mat resize_mat(void *target, int dims, const int *sizes, int type) {
        if (sizes) static_cast<M *>(target)->create(dims, sizes, type);
        return *static_cast<M *>(target);
    }

    template <class T>
    static Mat resize_vector(void *target, int dims, const int *sizes, int type) {
        auto &items = *static_cast<std::vector<T> *>(target);
        if (!sizes) return _InputArray(items).getMat();
        size_t count = static_cast<size_t>(sizes[0]) * static_cast<size_t>(sizes[1]);
        if (dims > 2 || (count > 0 && type != detail::element_type<T>()))
            detail::refuse(format("the result has the type %d; a vector for it must have items of that type", type));
        items.resize(count);
        return Mat(sizes[0], sizes[1], type, items.data());
    }
};

inline OutputArray noArray() {
    static const _OutputArray none;
    return none;
}

namespace detail {

/// A matrix argument for the length of a call.
class Input {
public:
    Input(const char *name, InputArray given, bool is_optional) {
        if (given.isScalar()) refuse(format("%s is a scalar; it must be a matrix", name));
        if (given.isUMat()) handle_ = given.device()->c_handle();
        else if (!is_optional || !given.empty())
            handle_ = (uploaded_ = std::make_unique<UMat>(given.getUMat()))->c_handle();
    }
    operator const clv_mat *() const { return handle_; }

private:
    const clv_mat *handle_ = nullptr;
    std::unique_ptr<UMat> uploaded_;
};

/// A matrix or a scalar.
class Operand : public Input {
public:
    Operand(const char *name, InputArray given)
        : Input(name, given.isScalar() ? noArray() : given, given.isScalar()), name_(name), given_(given) {}

    operator const clv_mat *() const {
        if (given_.isScalar()) refuse(format("%s is a scalar; beside these arguments it must be a matrix", name_));
        return Input::operator const clv_mat *();
    }
    clv_scalar scalar() const {
        if (!given_.isScalar()) refuse(format("%s is a matrix; beside these arguments it must be a scalar", name_));
        const Scalar &value = given_.scalar();
        return {{value[0], value[1], value[2], value[3]}};
    }

private:
    const char *name_;
    InputArray given_;
};

/// An output for the length of a call. `commit` brings the result to where the caller wants it.
class Output {
public:
    Output(const char *name, OutputArray given, bool is_optional, bool is_read) : name_(name), given_(given) {
        if (given.isUMat() && given.target_) device_ = static_cast<UMat *>(given.target_);
        else if (given.isUMat() || (given.isMat() && is_read))
            device_ = (own_ = std::make_unique<UMat>(given._InputArray::getUMat())).get();
        else if (given.isMat() || !is_optional) device_ = (own_ = std::make_unique<UMat>()).get();
    }
    operator clv_mat *() const { return device_ ? device_->c_handle() : nullptr; }

    void commit() const {
        if (device_) device_->refresh();
        if (own_ && given_.needed()) deliver(name_, *own_, given_);
    }

    /// Downloads `result` to a host output, or checks that it went into the caller's temporary.
    static void deliver(const char *name, const UMat &result, OutputArray to) {
        if (to.resize_)
            return result.transfer(to.resize_(to.target_, std::max(result.dims, 2), result.size.p, result.type()),
                                   clv_mat_download);
        Mat host = to.isMat() ? to.getMat() : Mat();
        const Shape &shape = to.isMat() ? static_cast<const Shape &>(host) : *to.device();
        if (!shape.fits(result.dims, result.size.p, result.type()) && !(shape.empty() && result.empty()))
            refuse(format("%s is a temporary or a constant; it must have the result's size, %dx%d, and its type, %d",
                          name, result.cols, result.rows, result.type()));
        if (to.isMat()) result.transfer(host, clv_mat_download);
    }

    /// Uploads straight into a device output.
    static void upload(const Mat &host, OutputArray to) {
        Output output("copyTo: dst", to, false, false);
        output.device_->upload(host);
        output.commit();
    }

private:
    const char *name_;
    OutputArray given_;
    UMat *device_ = nullptr;
    std::unique_ptr<UMat> own_;
};

/// Coefficients, which C reads on the host.
class Coefficients {
public:
    Coefficients(const char *name, InputArray given) {
        if (given.isUMat()) Output::deliver(name, *given.device(), host_);
        else host_ = given.getMat();
        if (given.isScalar() || host_.dims > 2) refuse(format("%s must be a matrix of 2 dimensions", name));
        plain_ = {host_.data, host_.step[0], host_.rows, host_.cols, host_.depth(), host_.channels()};
    }
    operator const clv_host_mat *() const { return &plain_; }

private:
    Mat host_;
    clv_host_mat plain_;
};

/// Coefficients that a C function allocated.
struct OwnedHostMat : clv_host_mat {
    ~OwnedHostMat() { clv_free(const_cast<void *>(data)); }

    Mat copy() const {
        Mat mat(rows, cols, type_of(depth, channels));
        if (!mat.empty()) std::memcpy(mat.data, data, mat.total() * mat.elemSize());
        return mat;
    }
};

/// Where a host result goes: a pointer, which may be null, or a reference, to our type or to OpenCV's.
template <class T>
class Out {
public:
    Out(std::nullptr_t = nullptr) {}
    template <class Target, If<std::is_convertible_v<const T &, Target>> = 0>
    Out(Target *target)
        : target_(target), assign_([](void *to, const T &value) {
              Target converted = value;
              *static_cast<Target *>(to) = converted;
          }) {}
    template <class Target, If<!std::is_pointer_v<Target> && !std::is_const_v<Target> &&
                               std::is_convertible_v<const T &, Target>> = 0>
    Out(Target &target) : Out(&target) {}

    void set(const T &value) const {
        if (target_) assign_(target_, value);
    }

private:
    void *target_ = nullptr;
    void (*assign_)(void *, const T &) = nullptr;
};

/// The same for a value that the call reads first.
template <class T>
struct InOut : Out<T> {
    T given;

    template <class Target, If<!std::is_const_v<Target> && std::is_convertible_v<const Target &, T>> = 0>
    InOut(Target &target) : Out<T>(target), given(target) {}
};

}  // namespace detail

/// A vector or a braced list of matrices.
class _InputArrayOfArrays {
public:
    template <class M>
    _InputArrayOfArrays(const std::vector<M> &mats)
        : mats_(detail::map(mats, [](InputArray mat) { return mat.getUMat(); })) {}
    _InputArrayOfArrays(std::initializer_list<_InputArray> mats)
        : mats_(detail::map(mats, [](InputArray mat) { return mat.getUMat(); })) {}
    /// No matrices, from `{}` or `noArray()`.
    _InputArrayOfArrays() = default;
    template <class None, detail::If<std::is_same_v<None, _OutputArray>> = 0>
    _InputArrayOfArrays(const None &none) {
        if (none.needed()) detail::refuse("a list of matrices is a single matrix; it must be a vector of them");
    }

    std::vector<const clv_mat *> handles() const {
        return detail::map(mats_, [](const UMat &mat) -> const clv_mat * { return mat.c_handle(); });
    }

private:
    std::vector<UMat> mats_;
};

/// The same, or one matrix.
class _InputArrayOrArrays : public _InputArrayOfArrays {
public:
    using _InputArrayOfArrays::_InputArrayOfArrays;
    template <class M, detail::If<std::is_convertible_v<const M &, _InputArray>> = 0>
    _InputArrayOrArrays(const M &mat) : _InputArrayOfArrays({_InputArray(mat)}) {}
};

/// A vector of matrices that a call resizes and fills.
class _OutputArrayOfArrays : public _InputArrayOfArrays {
public:
    template <class M>
    _OutputArrayOfArrays(std::vector<M> &mats)
        : _InputArrayOfArrays(mats), receive([&mats](std::vector<UMat> results) {
              if constexpr (std::is_same_v<M, UMat>) {
                  mats = std::move(results);
              } else {
                  mats.resize(results.size());
                  for (size_t index = 0; index < mats.size(); index++)
                      detail::Output::deliver("an output", results[index], mats[index]);
              }
          }) {}

    std::function<void(std::vector<UMat>)> receive;
};

using InputArrayOfArrays = const _InputArrayOfArrays &;
using InputArrayOrArrays = const _InputArrayOrArrays &;
using OutputArrayOfArrays = const _OutputArrayOfArrays &;

namespace detail {

struct Inputs : std::vector<const clv_mat *> {
    explicit Inputs(InputArrayOfArrays given) : vector(given.handles()) {}
};

class Outputs {
public:
    explicit Outputs(OutputArrayOfArrays given) : given_(given) {
        Inputs old(given);
        list_ = Handle(result<clv_mat_list *>(clv_mat_list_create, old.data(), old.size()));
    }
    operator clv_mat_list *() const { return list_.c_handle(); }

    void commit() const {
        std::vector<UMat> results(result<size_t>(clv_mat_list_size, list_.c_handle()));
        for (size_t index = 0; index < results.size(); index++) {
            check(clv_mat_list_get(list_.c_handle(), index, results[index].c_handle()));
            results[index].refresh();
        }
        given_.receive(std::move(results));
    }

private:
    using Handle = Shared<clv_mat_list, clv_mat_list_release>;
    OutputArrayOfArrays given_;
    Handle list_;
};

}  // namespace detail
}  // namespace clv
