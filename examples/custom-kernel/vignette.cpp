// A kernel and its launch as they are written for cv::ocl. Only the include and the namespace line differ.
#include <clvision.hpp>
namespace cv = clv;

static const cv::ocl::ProgramSource VIGNETTE(R"(
    __kernel void vignette(__global const uchar *src, int src_step, int src_offset,
                           __global uchar *dst, int dst_step, int dst_offset, int rows, int cols, float strength) {
        int x = get_global_id(0), y = get_global_id(1);
        if (x >= cols || y >= rows) return;
        float2 from_centre = (float2)(x, y) / (float2)(cols, rows) - 0.5f;
        T pixel = ((__global const T *)(src + src_offset + y * src_step))[x];
        ((__global T *)(dst + dst_offset + y * dst_step))[x] =
            TO_T(TO_FLOAT(pixel) * (1 - strength * dot(from_centre, from_centre)));
    })");

int main() {
    cv::UMat src(480, 640, CV_8UC4, cv::Scalar::all(200)), dst(src.size(), src.type());
    char to_float[40], to_pixel[40];
    cv::String log, options = cv::format("-D T=%s -D TO_FLOAT=%s -D TO_T=%s", cv::ocl::typeToStr(src.type()),
                                         cv::ocl::convertTypeStr(src.depth(), CV_32F, src.channels(), to_float),
                                         cv::ocl::convertTypeStr(CV_32F, src.depth(), src.channels(), to_pixel));
    cv::ocl::Kernel kernel("vignette", VIGNETTE, options, &log);
    if (kernel.empty()) return std::fprintf(stderr, "%s\n", log.c_str()), 1;

    size_t global[] = {static_cast<size_t>(dst.cols), static_cast<size_t>(dst.rows)};
    kernel.args(cv::ocl::KernelArg::ReadOnlyNoSize(src), cv::ocl::KernelArg::WriteOnly(dst), 1.0f)
        .run(2, global, nullptr, false);

    cv::Mat result = dst.getMat(cv::ACCESS_READ);
    int centre = result.at<cv::Vec4b>(240, 320)[0], corner = result.at<cv::Vec4b>(0, 0)[0];
    std::printf("on %s: centre %d, corner %d\n", cv::ocl::Device::getDefault().name().c_str(), centre, corner);
    return centre == 200 && corner == 100 ? 0 : 1;
}
