// StereoBM, the background subtractors and non-local means, as C++ calls them.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;

static void a_shifted_image_has_one_disparity() {
    cv::Mat noise(12, 60, CV_8UC1), sixteenths, pixels;
    for (size_t i = 0; i < noise.total(); i++) noise.data[i] = static_cast<uchar>(rand());
    cv::UMat scene;
    noise.copyTo(scene);
    cv::Ptr<cv::StereoBM> matcher = cv::StereoBM::create(16, 5);
    matcher->setPreFilterType(cv::StereoBM::PREFILTER_XSOBEL);
    matcher->setROI1({0, 0, 40, 12});
    matcher->compute(scene.colRange(0, 50), scene.colRange(7, 57), sixteenths);
    matcher->compute(scene.colRange(0, 50), scene.colRange(7, 57), pixels, CV_32F);
    CHECK(std::abs(sixteenths.at<short>(6, 30) - 7 * cv::StereoMatcher::DISP_SCALE) < 4);
    CHECK(std::abs(pixels.at<float>(6, 30) - 7) < 0.25f && pixels.at<float>(6, 45) == -1);
    cv::filterSpeckles(sixteenths, -16, 1000, 16);
    CHECK(sixteenths.at<short>(6, 30) == -16);
    THROWS(matcher->setBlockSize(4), "blockSize is 4");
}

static void check_subtractor(cv::Ptr<cv::BackgroundSubtractor> subtractor) {
    cv::UMat frame(4, 6, CV_8UC3, cv::Scalar(10, 100, 200)), mask, known = cv::UMat::ones(4, 6, CV_8UC1);
    for (int i = 0; i < 10; i++) subtractor->apply(frame, mask);
    cv::Mat background;
    subtractor->getBackgroundImage(background);
    CHECK(background.at<cv::Vec3b>(3, 5)[2] == 200);
    frame.col(0).setTo(cv::Scalar(200, 100, 10));
    subtractor->apply(frame, mask, 0.0);
    CHECK(cv::countNonZero(mask) == 4);
    subtractor->apply(frame, known, mask);
    CHECK(cv::countNonZero(mask) == 24);
}

static void subtractors_find_what_changed() {
    check_subtractor(cv::createBackgroundSubtractorMOG2());
    check_subtractor(cv::createBackgroundSubtractorKNN());
}

static void denoising_takes_one_strength_or_a_list() {
    cv::UMat image(8, 8, CV_8UC1, cv::Scalar(50)), one, list;
    image(cv::Rect(3, 3, 1, 1)).setTo(60);
    cv::fastNlMeansDenoising(image, one, 10);
    cv::fastNlMeansDenoising(image, list, std::vector<float>{10}, 7, 21, cv::NORM_L2);
    CHECK(cv::sum(one)[0] == 64 * 50 && cv::norm(one, list) == 0);
}

int main() {
    RUN(a_shifted_image_has_one_disparity);
    RUN(subtractors_find_what_changed);
    RUN(denoising_takes_one_strength_or_a_list);
}
