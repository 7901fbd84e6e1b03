// Times the rows through the C++ header. A row has a fresh `dst`, a kept `spare` matrix, and the scene's `w` and `h`.
#include <clvision.hpp>

#include "device_inputs.h"

using namespace clv;

#define IN(name) (*static_cast<UMat *>(INPUT(name)->on_device))
#define COEFFICIENTS(name) Mat(INPUT(name)->rows, INPUT(name)->cols, INPUT(name)->depth, (void *)INPUT(name)->data)
#define NPP_ROW(name, call)
#define ROW(name, c_call, cpp_call) \
    if (is_wanted(name)) { \
        auto call_once = [&](UMat &dst) { (void)dst, cpp_call; }; \
        TIME(name, ocl::finish(), UMat dst; call_once(dst)); \
        UMat result; \
        call_once(result); \
        save_row(name, result.c_handle()); \
    }

static void edges_job(bool is_pinned) {
    host_images *host = edge_job_images(is_pinned);
    Mat edges(job.height, job.width, CV_8UC1, host->edges);
    UMat gray, smooth;
    cvtColor(Mat(job.height, job.width, CV_8UC3, host->bgr), gray, COLOR_BGR2GRAY);
    GaussianBlur(gray, smooth, {5, 5}, 0);
    Canny(smooth, edges, 60, 160);
}

static UMat motion_mask(const UMat &bgr, const UMat &background) {
    static const Mat square = getStructuringElement(MORPH_RECT, {5, 5});
    UMat one, other, count;
    cvtColor(bgr, one, COLOR_BGR2GRAY);
    GaussianBlur(one, other, {5, 5}, 0);
    absdiff(other, background, one);
    threshold(one, other, 25, 255, THRESH_BINARY);
    dilate(other, one, square);
    countNonZeroOnDevice(one, count);
    return count;
}

static void motion_job(const UMat &bgr, const UMat &background, UMat &count, bool is_recorded) {
    static Pipeline pipeline(motion_mask);
    count = is_recorded ? pipeline(bgr, background) : motion_mask(bgr, background);
    double moved;
    count.copyTo(Mat(1, 1, CV_64F, &moved));
}

int main(int argc, char **argv) {
    start_job(argc, argv, [](const pixels *input) -> void * { return new UMat(upload_input(input)); });
    print_device();
    [[maybe_unused]] const int w = job.width, h = job.height;
    UMat spare;
#include "rows/all.inc"
}
