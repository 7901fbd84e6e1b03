// Users' kernels, written as for cv::ocl.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;
using cv::ocl::KernelArg;
using Ints = std::vector<int>;

static const cv::ocl::ProgramSource SOURCE(R"(
    __kernel void shape(__global int *out) {
        if (get_global_id(0) + get_global_id(1) + get_global_id(2) == 0)
            for (int side = 0; side < 3; side++) out[side] = get_global_size(side);
    }
    __kernel void weigh(__global const uchar *src, int src_step, int src_offset,
                        __global uchar *dst, int dst_step, int dst_offset, int rows, int cols,
                        int4 by_value, __constant int *table, __global int *nothing) {
        int x = get_global_id(0), y = get_global_id(1);
        if (x < cols && y < rows) ((__global int *)(dst + dst_offset + y * dst_step))[x] =
            src[src_offset + y * src_step + x] * by_value.w + table[x] + (nothing != 0);
    }
)");

static Ints ints(const cv::UMat &mat) {
    Ints all;
    mat.reshape(1, 1).copyTo(all);
    return all;
}

static void launches_round_up_as_opencvs_do() {
    cv::UMat out(1, 3, CV_32S);
    cv::ocl::Kernel kernel("shape", SOURCE);
    kernel.args(KernelArg::PtrWriteOnly(out));
    auto launched = [&](std::vector<size_t> global, size_t *local = nullptr) {
        CHECK(kernel.run(static_cast<int>(global.size()), global.data(), local, false));
        return ints(out);
    };
    size_t group[] = {4, 2}, odd = 7;
    CHECK(launched({100}) == Ints{128, 1, 1} && launched({300, 9}) == Ints{512, 16, 1});
    CHECK(launched({1, 9}) == Ints{1, 16, 1} && launched({9, 5, 5}) == Ints{16, 8, 8});
    CHECK(launched({5, 5}, group) == Ints{8, 6, 1});
    CHECK(kernel.run_(1, &odd, nullptr, true) && ints(out) == Ints{7, 1, 1});
    size_t too_many = kernel.workGroupSize() + 1;
    THROWS(kernel.run(1, &too_many, &too_many, true), "localsize is");
}

static void every_kind_of_argument_arrives_on_any_queue() {
    cv::UMat src(2, 4, CV_8UC2, cv::Scalar(1, 2)), view = src(cv::Rect(1, 1, 2, 1)), dst(1, 2, CV_32SC2);
    const int by_value[] = {0, 0, 0, 10}, table[] = {100, 200, 300, 400};
    cv::ocl::Context context;
    CHECK(context.create(cv::ocl::Device::TYPE_ALL) && context.ptr() == cv::ocl::Context::getDefault().ptr());
    cv::String log;
    cv::ocl::Kernel kernel("weigh", context.getProg(SOURCE, "", log));
    int i = kernel.set(0, KernelArg::ReadOnlyNoSize(view));
    i = kernel.set(i, KernelArg::WriteOnly(dst, dst.channels()));
    i = kernel.set(i, KernelArg::Constant(by_value, sizeof by_value));
    i = kernel.set(i, KernelArg::ConstantBuffer(table, sizeof table));
    CHECK(kernel.set(i, KernelArg::PtrReadOnly(cv::UMat())) == 11);
    size_t global[] = {4, 1};
    CHECK(kernel.run(2, global, nullptr, false, cv::ocl::Queue(context)));
    CHECK(ints(dst) == Ints{110, 220, 310, 420});

    // Setting parameter 0 again keeps the others, but no longer keeps their matrices alive.
    cv::UMat threes(1, 4, CV_8U, cv::Scalar(3));
    kernel.set(0, KernelArg::ReadOnlyNoSize(threes));
    CHECK(kernel.run(2, global, nullptr, true) && ints(dst) == Ints{130, 230, 330, 430});
    dst.release();
    THROWS(kernel.run(2, global, nullptr, true), "a matrix that has been released");
    THROWS(kernel.args(threes, 1.0), "argument 3 of kernel weigh is a value of 4 bytes");
}

static void a_broken_source_gives_an_empty_kernel_and_the_log() {
    cv::String log;
    cv::ocl::Kernel kernel("k", cv::ocl::ProgramSource("__kernel void k() { no_such_name = 1; }"), "", &log);
    CHECK(kernel.empty() && log.find("no_such_name") != cv::String::npos);
    CHECK(kernel.set(0, 1) < 0 && !kernel.runTask(true));
}

static void images_hold_a_views_own_pixels() {
    if (!cv::ocl::Image2D::isFormatSupported(CV_8U, 4, true)) return;
    cv::UMat canvas = cv::UMat::zeros(3, 3, CV_8UC4), view = canvas(cv::Rect(1, 1, 2, 2)), out(1, 1, CV_32F), back;
    view.setTo(cv::Scalar(0, 51, 0, 0));
    cv::ocl::Image2D image(view, true);
    cv::ocl::Kernel kernel("green", cv::ocl::ProgramSource(R"(
        __kernel void green(read_only image2d_t image, __global float *out) { *out = read_imagef(image, (int2)(0)).y; })"));
    CHECK(kernel.args(image, KernelArg::PtrWriteOnly(out)).runTask(true));
    CHECK(std::abs(out.getMat(cv::ACCESS_READ).at<float>(0) - 0.2f) < 1e-6f);
    cv::ocl::convertFromImage(image.ptr(), back);
    CHECK(back.size() == view.size() && back.getMat(cv::ACCESS_READ).at<cv::Vec4b>(1, 1)[1] == 51);
    THROWS(cv::ocl::Image2D(cv::UMat(2, 2, CV_8UC3)), "image format");
}

int main() {
    RUN(launches_round_up_as_opencvs_do);
    RUN(every_kind_of_argument_arrives_on_any_queue);
    RUN(a_broken_source_gives_an_empty_kernel_and_the_log);
    RUN(images_hold_a_views_own_pixels);
}
