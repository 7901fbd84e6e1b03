// Users' own kernels, as cv::ocl has them.
#pragma once

#include "context.hpp"

namespace clv::ocl {

/// An `image2d_t`: a copy of `src`, or with `alias` an image over its memory.
class Image2D : public detail::Shared<clv_image2d, clv_image2d_release> {
public:
    using Shared::Shared;
    explicit Image2D(const UMat &src, bool norm = false, bool alias = false)
        : Shared(detail::result<clv_image2d *>(clv_image2d_create, src.c_handle(), norm, alias)) {}

    /// Retains an application's 2-D image of the current context.
    static Image2D fromHandle(void *image) { return Image2D(detail::result<clv_image2d *>(clv_image2d_wrap, image)); }
    static bool canCreateAlias(const UMat &u) { return detail::result<bool>(clv_image2d_can_alias, u.c_handle()); }
    static bool isFormatSupported(int depth, int cn, bool norm) {
        return detail::result<bool>(clv_image2d_is_format_supported, depth, cn, norm);
    }

    /// Replaces the pixels with those of `src`, which has the image's size and type.
    void copyFrom(InputArray src) const {
        detail::check(clv_image2d_copy_from(c_handle(), detail::Input("Image2D: src", src, false)));
    }
    void copyTo(OutputArray dst) const {
        detail::Output result("Image2D: dst", dst, false, false);
        detail::check(clv_image2d_copy_to(c_handle(), result));
        result.commit();
    }
    /// The `cl_mem`.
    void *ptr() const { return empty() ? nullptr : detail::result<void *>(clv_image2d_handle, c_handle()); }
};

/// Copies an application's 2-D image into `dst`.
inline void convertFromImage(void *cl_mem_image, UMat &dst) { Image2D::fromHandle(cl_mem_image).copyTo(dst); }

/// Makes `dst` an image over part of a `cl_mem` of the current context, which is retained and not copied.
inline void convertFromBuffer(void *cl_mem_buffer, size_t step, int rows, int cols, int type, UMat &dst,
                              size_t offset = 0) {
    detail::check(clv_mat_wrap(dst.c_handle(), cl_mem_buffer, offset, step, rows, cols, detail::depth_of(type),
                               detail::channels_of(type)));
    dst.refresh();
}

/// How a matrix, or some memory, becomes parameters of a kernel.
class KernelArg {
public:
    enum { LOCAL = 1, READ_ONLY = 2, WRITE_ONLY = 4, READ_WRITE = 6, CONSTANT = 8, PTR_ONLY = 16, NO_SIZE = 256 };

    int flags = 0;
    const UMat *m = nullptr;
    const void *obj = nullptr;
    size_t sz = 0;
    int wscale = 1, iwscale = 1;

    KernelArg() = default;
    KernelArg(int bits, const UMat *mat, int scale = 1, int divisor = 1, const void *bytes = nullptr, size_t size = 0)
        : flags(bits), m(mat), obj(bytes), sz(size), wscale(scale), iwscale(divisor) {}

    static KernelArg ReadOnly(const UMat &u, int scale = 1, int divisor = 1) { return {READ_ONLY, &u, scale, divisor}; }
    static KernelArg WriteOnly(const UMat &u, int scale = 1, int divisor = 1) {
        return {WRITE_ONLY, &u, scale, divisor};
    }
    static KernelArg ReadWrite(const UMat &u, int scale = 1, int divisor = 1) {
        return {READ_WRITE, &u, scale, divisor};
    }
    static KernelArg ReadOnlyNoSize(const UMat &u, int = 1, int = 1) { return {READ_ONLY | NO_SIZE, &u}; }
    static KernelArg WriteOnlyNoSize(const UMat &u, int = 1, int = 1) { return {WRITE_ONLY | NO_SIZE, &u}; }
    static KernelArg ReadWriteNoSize(const UMat &u, int = 1, int = 1) { return {READ_WRITE | NO_SIZE, &u}; }
    static KernelArg PtrReadOnly(const UMat &u) { return {READ_ONLY | PTR_ONLY, &u}; }
    static KernelArg PtrWriteOnly(const UMat &u) { return {WRITE_ONLY | PTR_ONLY, &u}; }
    static KernelArg PtrReadWrite(const UMat &u) { return {READ_WRITE | PTR_ONLY, &u}; }
    /// A `__local` pointer to this many bytes.
    static KernelArg Local(size_t bytes) { return {LOCAL, nullptr, 1, 1, nullptr, bytes}; }
    /// The bytes by value, for a vector or struct parameter.
    static KernelArg Constant(const void *values, size_t bytes) { return {CONSTANT, nullptr, 1, 1, values, bytes}; }
    static KernelArg Constant(const Mat &values) { return Constant(values.data, dense_bytes(values)); }
    /// A copy of the bytes, for a `__constant` pointer.
    static KernelArg ConstantBuffer(const void *values, size_t bytes) {
        return {CONSTANT | PTR_ONLY, nullptr, 1, 1, values, bytes};
    }
    static KernelArg ConstantBuffer(const Mat &values) { return ConstantBuffer(values.data, dense_bytes(values)); }

private:
    static size_t dense_bytes(const Mat &values) {
        if (!values.isContinuous())
            detail::refuse("KernelArg: the constant is a view with gaps; it must be continuous");
        return values.total() * values.elemSize();
    }
};

/// A kernel and its arguments. As in OpenCV, a source that does not compile gives an empty kernel, on which `set`
/// returns -1 and `run` false. Arguments that do not suit the kernel throw.
class Kernel : public detail::Shared<clv_kernel, clv_kernel_release> {
public:
    using Shared::Shared;
    Kernel(const char *kname, const Program &program) { create(kname, program); }
    Kernel(const char *kname, const ProgramSource &source, const String &buildopts = String(),
           String *errmsg = nullptr) {
        create(kname, source, buildopts, errmsg);
    }

    /// After a failure, `clv_last_error()` says why.
    bool create(const char *kname, const Program &program) {
        clv_kernel *made = nullptr;
        *this =
            !program.empty() && clv_kernel_create(program.c_handle(), kname, &made) == CLV_OK ? Kernel(made) : Kernel();
        return !empty();
    }
    bool create(const char *kname, const ProgramSource &source, const String &buildopts = String(),
                String *errmsg = nullptr) {
        String log;
        create(kname, Program(source, buildopts, log));
        if (errmsg) *errmsg = empty() ? clv_last_error() : "";
        return !empty();
    }

    /// Each `set` fills the parameters from number `i` on and returns the next index. A negative index is passed on.
    int set(int i, const void *value, size_t sz) { return advance(i, clv_kernel_set_value, value, sz); }
    int set(int i, const Image2D &image) { return advance(i, clv_kernel_set_image, image.c_handle()); }
    int set(int i, const UMat &m) { return set(i, KernelArg::ReadWrite(m)); }
    int set(int i, const KernelArg &arg) {
        if (arg.m) return advance(i, clv_kernel_set_mat, arg.m->c_handle(), arg.flags, arg.wscale, arg.iwscale);
        if (arg.flags & KernelArg::LOCAL) return advance(i, clv_kernel_set_local, arg.sz);
        return advance(i, arg.flags & KernelArg::PTR_ONLY ? clv_kernel_set_constant_buffer : clv_kernel_set_value,
                       arg.obj, arg.sz);
    }
    template <class T>
    int set(int i, const T &value) {
        static_assert(!std::is_same_v<T, Mat> && !detail::is_host_mat<T>, "a kernel takes a UMat, not a host matrix");
        return set(i, &value, sizeof value);
    }

    /// Sets all the parameters.
    template <class... Values>
    Kernel &args(const Values &...values) {
        if (!empty()) detail::check(clv_kernel_clear(c_handle()));
        [[maybe_unused]] int i = 0;
        ((i = set(i, values)), ...);
        return *this;
    }

    /// Queues the kernel, with each global size rounded up as OpenCV does. `localsize` may be null.
    bool run(int dims, const size_t globalsize[], const size_t localsize[], bool sync, const Queue &q = Queue()) {
        return launch(clv_kernel_run, dims, globalsize, localsize, sync, q);
    }
    /// Queues the kernel over exactly `globalsize`.
    bool run_(int dims, const size_t globalsize[], const size_t localsize[], bool sync, const Queue &q = Queue()) {
        return launch(clv_kernel_run_exactly, dims, globalsize, localsize, sync, q);
    }
    bool runTask(bool sync, const Queue &q = Queue()) {
        const size_t one = 1;
        return run_(1, &one, &one, sync, q);
    }

    size_t workGroupSize() const { return info().work_group_size; }
    size_t preferedWorkGroupSizeMultiple() const { return info().preferred_work_group_size_multiple; }
    size_t localMemSize() const { return info().local_mem_size; }
    size_t privateMemSize() const { return info().private_mem_size; }
    bool compileWorkGroupSize(size_t wsz[]) const {
        if (empty() || !wsz) return false;
        std::copy_n(info().compile_work_group_size, 3, wsz);
        return true;
    }

private:
    clv_kernel_info info() const {
        return empty() ? clv_kernel_info{} : detail::result<clv_kernel_info>(clv_kernel_get_info, c_handle());
    }

    template <class Function, class... Arguments>
    int advance(int i, Function function, Arguments... arguments) {
        if (empty() || i < 0) return std::min(i, -1);
        detail::check(function(c_handle(), &i, arguments...));
        return i;
    }

    bool launch(decltype(clv_kernel_run) function, int dims, const size_t *global, const size_t *local, bool sync,
                const Queue &q) {
        if (empty()) return false;
        if (dims < 1 || dims > 3) detail::refuse(format("Kernel: dims is %d; it must be 1, 2 or 3", dims));
        size_t count = static_cast<size_t>(dims);
        detail::check(function(c_handle(), global, count, local, local ? count : 0, sync, q.c_handle()));
        return true;
    }
};

/// Writes the name of the conversion to `buf`, which has room for `size` characters; 40 are always enough.
inline const char *convertTypeStr(int sdepth, int ddepth, int cn, char *buf, size_t size = 40) {
    std::snprintf(buf, size, "%s", convertTypeStr(sdepth, ddepth, cn).c_str());
    return buf;
}

inline void buildOptionsAddMatrixDescription(String &buildOptions, const String &name, InputArray m) {
    buildOptions += (buildOptions.empty() ? "" : " ") + matrixDescription(name, m.type());
}

using OclVectorStrategy = int;
using clv::OCL_VECTOR_DEFAULT;
using clv::OCL_VECTOR_MAX;
using clv::OCL_VECTOR_OWN;

/// The widest vector that suits every matrix's row, step and offset, starting from `vectorWidths` for its depth code,
/// or with null from the device's preferred widths. As in OpenCV, `vectorWidths` has an entry for each depth in use.
inline int checkOptimalVectorWidth(const int *vectorWidths, InputArray src1, InputArray src2 = noArray(),
                                   InputArray src3 = noArray(), InputArray src4 = noArray(),
                                   InputArray src5 = noArray(), InputArray src6 = noArray(),
                                   InputArray src7 = noArray(), InputArray src8 = noArray(),
                                   InputArray src9 = noArray(), OclVectorStrategy strat = OCL_VECTOR_DEFAULT) {
    std::vector<UMat> mats;
    size_t depths = 0;
    for (const _InputArray *src : {&src1, &src2, &src3, &src4, &src5, &src6, &src7, &src8, &src9}) {
        if (src->empty()) continue;
        mats.push_back(src->getUMat());
        depths = std::max(depths, static_cast<size_t>(src->depth()) + 1);
    }
    _InputArrayOfArrays all(mats);
    detail::Inputs handles(all);
    return detail::result<int>(clv_optimal_vector_width, vectorWidths, vectorWidths ? depths : 0, handles.data(),
                               handles.size(), strat);
}

/// For up to nine matrices and a strategy. It is 1 if their types differ.
template <class... Arguments>
int predictOptimalVectorWidth(const Arguments &...arguments) {
    return checkOptimalVectorWidth(nullptr, arguments...);
}

/// For up to nine matrices whose types may differ.
template <class... Mats>
int predictOptimalVectorWidthMax(const Mats &...mats) {
    if constexpr (sizeof...(Mats) < 9) return predictOptimalVectorWidthMax(mats..., noArray());
    else return checkOptimalVectorWidth(nullptr, mats..., OCL_VECTOR_MAX);
}

}  // namespace clv::ocl
