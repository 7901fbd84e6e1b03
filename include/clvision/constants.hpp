// Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.
#pragma once

namespace clv {

/// How the pixels left of `abcd` are made up.
inline constexpr int BORDER_CONSTANT = 0;
inline constexpr int BORDER_REPLICATE = 1;
inline constexpr int BORDER_REFLECT = 2;
inline constexpr int BORDER_WRAP = 3;
inline constexpr int BORDER_REFLECT_101 = 4;
inline constexpr int BORDER_REFLECT101 = 4;
inline constexpr int BORDER_DEFAULT = 4;

/// Bits added to a border mode.
inline constexpr int BORDER_ISOLATED = 16;

/// The border that only the warps and `remap` take.
inline constexpr int BORDER_TRANSPARENT = 5;

/// What went wrong. In C these are the status codes, and 0 is success.
inline constexpr int ERROR_INVALID_ARGUMENT = 1;
inline constexpr int ERROR_UNSUPPORTED = 2;
inline constexpr int ERROR_NO_DEVICE = 3;
inline constexpr int ERROR_OUT_OF_MEMORY = 4;
inline constexpr int ERROR_BUILD_FAILED = 5;
inline constexpr int ERROR_DRIVER = 6;
inline constexpr int ERROR_FORKED = 7;
inline constexpr int ERROR_INTERNAL = 8;

/// The bits of `cv::ocl::KernelArg::flags`.
inline constexpr int ARG_READ_ONLY = 2;
inline constexpr int ARG_WRITE_ONLY = 4;
inline constexpr int ARG_READ_WRITE = 6;
inline constexpr int ARG_PTR_ONLY = 16;
inline constexpr int ARG_NO_SIZE = 256;

/// Whether matrices of different types may share a vector width.
inline constexpr int OCL_VECTOR_OWN = 0;
inline constexpr int OCL_VECTOR_DEFAULT = 0;
inline constexpr int OCL_VECTOR_MAX = 1;

/// The conversions that `cvtColor` makes.
inline constexpr int COLOR_BGR2GRAY = 6;
inline constexpr int COLOR_RGB2GRAY = 7;
inline constexpr int COLOR_BGRA2GRAY = 10;
inline constexpr int COLOR_RGBA2GRAY = 11;

/// A value of `ksize` that is not a size.
inline constexpr int FILTER_SCHARR = -1;

/// How a value between pixels is made.
inline constexpr int INTER_NEAREST = 0;
inline constexpr int INTER_LINEAR = 1;
inline constexpr int INTER_CUBIC = 2;
inline constexpr int INTER_AREA = 3;
inline constexpr int INTER_LANCZOS4 = 4;
inline constexpr int INTER_LINEAR_EXACT = 5;
inline constexpr int INTER_NEAREST_EXACT = 6;

/// Bits added to an interpolation.
inline constexpr int WARP_FILL_OUTLIERS = 8;
inline constexpr int WARP_INVERSE_MAP = 16;
inline constexpr int WARP_RELATIVE_MAP = 32;

/// OpenCV's ways to solve a linear system.
inline constexpr int DECOMP_LU = 0;
inline constexpr int DECOMP_SVD = 1;
inline constexpr int DECOMP_EIG = 2;
inline constexpr int DECOMP_CHOLESKY = 3;
inline constexpr int DECOMP_QR = 4;
inline constexpr int DECOMP_NORMAL = 16;

/// What `threshold` writes for a value above the level, and for any other.
inline constexpr int THRESH_BINARY = 0;
inline constexpr int THRESH_BINARY_INV = 1;
inline constexpr int THRESH_TRUNC = 2;
inline constexpr int THRESH_TOZERO = 3;
inline constexpr int THRESH_TOZERO_INV = 4;

/// How the size of a matrix, or the distance between two, is measured.
inline constexpr int NORM_INF = 1;
inline constexpr int NORM_L1 = 2;
inline constexpr int NORM_L2 = 4;
inline constexpr int NORM_L2SQR = 5;
inline constexpr int NORM_HAMMING = 6;
inline constexpr int NORM_HAMMING2 = 7;

/// Other values of a norm's code.
inline constexpr int NORM_TYPE_MASK = 7;
inline constexpr int NORM_RELATIVE = 8;
inline constexpr int NORM_MINMAX = 32;

/// What `reduce` makes of a row or a column.
inline constexpr int REDUCE_SUM = 0;
inline constexpr int REDUCE_AVG = 1;
inline constexpr int REDUCE_MAX = 2;
inline constexpr int REDUCE_MIN = 3;
inline constexpr int REDUCE_SUM2 = 4;

/// What the holder of a mapping or a handle will do with the data.
inline constexpr int ACCESS_READ = 16777216;
inline constexpr int ACCESS_WRITE = 33554432;
inline constexpr int ACCESS_RW = 50331648;

/// The kinds of device, with OpenCL's values.
inline constexpr int DEVICE_CPU = 2;
inline constexpr int DEVICE_GPU = 4;
inline constexpr int DEVICE_ACCELERATOR = 8;

}  // namespace clv
