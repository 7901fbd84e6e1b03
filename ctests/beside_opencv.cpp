// The C++ header with real OpenCV, in both include orders.
#ifndef OPENCV_FIRST
#include <clvision.hpp>
#endif
#include <opencv2/core/ocl.hpp>
#include <opencv2/imgproc.hpp>
#include <clvision.hpp>

#include "check.h"

static cv::Mat noise(int rows, int cols, int type) {
    cv::Mat mat(rows, cols, type);
    cv::randu(mat, 0, 256);
    return mat;
}

static bool equal(const cv::Mat &one, const cv::Mat &other) {
    return one.size() == other.size() && one.type() == other.type() && cv::norm(one, other, cv::NORM_INF) == 0;
}

static void opencvs_types_go_in_and_come_out() {
    using namespace cv;
    Mat photo = noise(40, 50, CV_8UC3), want, got;
    clv::UMat device(photo), blurred;
    // With a clv::UMat among the arguments, a plain call finds clvision's operator.
    GaussianBlur(device(Rect(3, 4, 30, 20)), blurred, Size(5, 5), 0, 0, BORDER_REPLICATE | BORDER_ISOLATED);
    add(blurred, Scalar(1, 2, 3), got);
    GaussianBlur(photo(Rect(3, 4, 30, 20)).clone(), want, Size(5, 5), 0, 0, BORDER_REPLICATE);
    CHECK(equal(got, want + Scalar(1, 2, 3)));
    Size size = blurred.size();
    Scalar total = clv::sum(blurred);
    Point brightest;
    clv::minMaxLoc(Mat(Mat::eye(3, 3, CV_8U))(Range(1, 3), Range(0, 3)), nullptr, nullptr, nullptr, &brightest);
    CHECK(size == Size(30, 20) && total == sum(want) && brightest == Point(1, 0));
    std::vector<Mat> planes;
    clv::split(blurred, planes);
    extractChannel(want, got, 2);
    CHECK(planes.size() == 3 && equal(planes[2], got));
}

static void statistics_take_plain_arrays_and_scalars() {
    cv::Mat gray = noise(20, 30, CV_8UC1), want, got;
    clv::UMat device(gray);
    cv::Scalar mean, deviation;
    clv::meanStdDev(device, mean, deviation);
    CHECK(std::abs(mean[0] - cv::mean(gray)[0]) < 1e-9 && deviation[0] > 60 && device.dot(device) == gray.dot(gray));
    double least, our_hu[7], their_hu[7];
    int ours[2], theirs[2];
    clv::minMaxIdx(device, nullptr, nullptr, nullptr, ours);
    cv::minMaxIdx(gray, nullptr, nullptr, nullptr, theirs);
    clv::minMaxLoc(device.reshape(3), &least);
    CHECK(ours[0] == theirs[0] && ours[1] == theirs[1] && least == *std::min_element(gray.datastart, gray.dataend));
    cv::Moments moments = clv::moments(device);
    clv::HuMoments(moments, our_hu);
    cv::HuMoments(cv::moments(gray), their_hu);
    for (int i = 0; i < 7; i++) CHECK(std::abs(our_hu[i] / their_hu[i] - 1) < 1e-6);

    const int bins = 3, channel = 0;
    const float edges[] = {5, 20, 100, 250}, *ranges = edges;
    clv::calcHist(&device, 1, &channel, clv::noArray(), got, 1, &bins, &ranges, false);
    cv::calcHist(&gray, 1, &channel, cv::noArray(), want, 1, &bins, &ranges, false);
    CHECK(equal(got, want));
    clv::calcBackProject(&device, 1, &channel, want, got, &ranges, 0.5, false);
    cv::calcBackProject(&gray, 1, &channel, want.clone(), want, &ranges, 0.5, false);
    CHECK(equal(got, want));
}

static void a_cv_mat_keeps_a_mapping_alive() {
    clv::UMat device = clv::UMat::zeros(4, 4, CV_8UC1);
    {
        cv::Mat mapped = device.getMat(cv::ACCESS_RW), copy = mapped;
        mapped.release();
        cv::line(copy, {0, 0}, {3, 3}, 1);
        THROWS(device.clone(), "still mapped");
    }
    cv::Mat mapped = device.clone().getMat(cv::ACCESS_READ);
    device.release();
    CHECK(equal(mapped, cv::Mat::eye(4, 4, CV_8U)));
}

static void option_helpers_give_opencvs_text() {
    for (int depth = CV_8U; depth <= CV_64F; depth++) {
        for (int channels : {1, 2, 3, 4, 8, 16}) {
            int type = CV_MAKETYPE(depth, channels);
            CHECK(!strcmp(clv::ocl::typeToStr(type), cv::ocl::typeToStr(type)));
            CHECK(!strcmp(clv::ocl::memopTypeToStr(type), cv::ocl::memopTypeToStr(type)));
            CHECK(!strcmp(clv::ocl::vecopTypeToStr(type), cv::ocl::vecopTypeToStr(type)));
            for (int to = CV_8U; to <= CV_64F; to++) {
                char ours[40], theirs[40];
                CHECK(!strcmp(clv::ocl::convertTypeStr(depth, to, channels, ours),
                              cv::ocl::convertTypeStr(depth, to, channels, theirs)));
            }
        }
        cv::Mat taps = (cv::Mat_<double>(2, 3) << 0.25, -1.5, 1e-7, 300, 0, 123456.789);
        CHECK(clv::ocl::kernelToStr(taps, depth, "TAPS") == cv::ocl::kernelToStr(taps, depth, "TAPS"));
    }
    cv::String ours = "-D A", theirs = ours;
    clv::ocl::buildOptionsAddMatrixDescription(ours, "src", cv::Mat(1, 1, CV_16UC3));
    cv::ocl::buildOptionsAddMatrixDescription(theirs, "src", cv::Mat(1, 1, CV_16UC3));
    CHECK(ours == theirs);
}

static void a_cv_umat_and_ours_share_one_buffer() {
    void *queue = cv::ocl::Queue::getDefault().ptr();
    clv::ocl::Context::fromHandles(cv::ocl::Context::getDefault().ptr(), cv::ocl::Device::getDefault().ptr(), queue)
        .bind();
    CHECK(clv::ocl::Queue::getDefault().ptr() == queue);
    cv::Mat pixels = noise(20, 32, CV_8UC1), got;
    cv::UMat theirs;
    pixels.copyTo(theirs);
    cv::Rect region(4, 5, 12, 9);
    cv::UMat view = theirs(region);
    clv::UMat ours;
    clv::ocl::convertFromBuffer(view.handle(cv::ACCESS_RW), view.step, view.rows, view.cols, view.type(), ours,
                                view.offset);
    clv::add(ours, 10, ours);
    pixels(region) += 10;
    theirs.copyTo(got);
    CHECK(equal(got, pixels));
    CHECK(clv::ocl::predictOptimalVectorWidth(ours) == cv::ocl::predictOptimalVectorWidth(view));
    CHECK(clv::ocl::predictOptimalVectorWidthMax(ours, clv::UMat(4, 64, CV_32F)) ==
          cv::ocl::predictOptimalVectorWidthMax(view, cv::UMat(4, 64, CV_32F)));

    clv::UMat copy = ours.clone();
    cv::ocl::convertFromBuffer(copy.handle(), copy.step, copy.rows, copy.cols, copy.type(), theirs);
    copy.release();
    clv::UMat::zeros(9, 12, CV_8U);
    theirs.copyTo(got);
    CHECK(equal(got, pixels(region)));
    clv::ocl::Context().bind();
}

static void a_tracker_moves_opencvs_window() {
    cv::Mat probability(40, 60, CV_8U, cv::Scalar(0));
    probability(cv::Rect(30, 10, 9, 15)) = 255;
    cv::Rect window(24, 8, 11, 11);
    cv::RotatedRect box = CamShift(clv::UMat(probability), window, cv::TermCriteria(cv::TermCriteria::COUNT, 10, 0));
    CHECK(window.contains({34, 17}) && window.x > 24 && box.size.height > box.size.width && box.size.width > 9);
}

int main() {
    // OpenCV takes no CPU device unless it is told to.
    setenv("OPENCV_OPENCL_DEVICE", ":GPU|CPU:", 0);
    RUN(opencvs_types_go_in_and_come_out);
    RUN(statistics_take_plain_arrays_and_scalars);
    RUN(a_tracker_moves_opencvs_window);
    RUN(a_cv_mat_keeps_a_mapping_alive);
    RUN(option_helpers_give_opencvs_text);
    RUN(a_cv_umat_and_ours_share_one_buffer);
}
