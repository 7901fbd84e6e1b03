// Corners, lines and keypoints through the C++ header.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;

// A white square from (40, 40) to (79, 79) whose top-left pixel is its strongest corner.
static cv::UMat square() {
    cv::UMat image(120, 120, CV_8UC1, cv::Scalar(0));
    image(cv::Rect(40, 40, 40, 40)).setTo(cv::Scalar(200));
    image(cv::Rect(40, 40, 1, 1)).setTo(cv::Scalar(255));
    return image;
}

static void lists_arrive_in_vectors() {
    std::vector<cv::Point2f> corners;
    cv::goodFeaturesToTrack(square(), corners, 10, 0.1, 5);
    CHECK(corners.size() == 4 && corners[0].x == 40 && corners[0].y == 40);
    cv::cornerSubPix(square(), corners, {5, 5}, {-1, -1}, {cv::TermCriteria::COUNT, 20, 0});
    CHECK(corners[1].x > 79.2f && corners[1].x < 79.8f);

    std::vector<cv::Vec2f> lines;
    cv::HoughLines(square()(cv::Rect(0, 40, 120, 1)), lines, 1, 3.14159265 / 2, 30);
    CHECK(lines.size() == 1 && lines[0][0] == 0);
    cv::HoughLines(square()(cv::Rect(0, 0, 120, 1)), lines, 1, 3.14159265 / 2, 30);
    CHECK(lines.empty());
}

static void detectors_share_a_base() {
    std::vector<cv::KeyPoint> keypoints;
    cv::UMat descriptors;
    cv::Ptr<cv::Feature2D> detector = cv::FastFeatureDetector::create(20, true, cv::FastFeatureDetector::TYPE_9_16);
    detector->detect(square(), keypoints);
    CHECK(keypoints.size() == 1 && keypoints[0].pt.x == 40 && keypoints[0].response == 254);
    THROWS(detector->compute(square(), keypoints, descriptors), "no descriptors");

    detector = cv::ORB::create(10, 1.2f, 1, 31, 0, 2, cv::ORB::FAST_SCORE);
    detector->detectAndCompute(square(), cv::noArray(), keypoints, descriptors, true);
    CHECK(keypoints[0].angle == -1 && descriptors.rows == 1 && descriptors.cols == 32);
    detector->detectAndCompute(square(), cv::noArray(), keypoints, descriptors);
    CHECK(keypoints.size() == 1 && keypoints[0].angle > 44.9f && keypoints[0].angle < 45.1f);

    detector = cv::AKAZE::create(cv::AKAZE::DESCRIPTOR_MLDB, 0, 3, 0.001f, 1, 2, cv::KAZE::DIFF_PM_G2);
    detector->detectAndCompute(square(), cv::noArray(), keypoints, descriptors);
    CHECK(keypoints.size() >= 4 && descriptors.rows == int(keypoints.size()) && descriptors.cols == 61);

    detector = cv::KAZE::create(true, false, 0.001f, 2, 4, cv::KAZE::DIFF_PM_G2);
    detector->detectAndCompute(square(), cv::noArray(), keypoints, descriptors);
    CHECK(!keypoints.empty() && descriptors.rows == int(keypoints.size()) && descriptors.cols == 128);

    detector = cv::GFTTDetector::create(3, 0.1, 5);
    detector->detect(square(), keypoints);
    CHECK(keypoints.size() == 3 && keypoints[0].pt.x == 40 && keypoints[0].size == 3);
}

int main() {
    RUN(lists_arrive_in_vectors);
    RUN(detectors_share_a_base);
}
