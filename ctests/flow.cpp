// The optical flow classes, with the forms of their arguments that only C++ has.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;

// A texture that has moved `shift` pixels to the right.
static cv::Mat texture(float shift) {
    cv::Mat image(64, 96, CV_8UC1);
    for (int y = 0; y < image.rows; y++)
        for (int x = 0; x < image.cols; x++)
            image.at<uchar>(y, x) = static_cast<uchar>(128 + 60 * std::sin((x - shift) / 4) + 60 * std::sin(y / 3.0f));
    return image;
}

static bool is_near(cv::Point2f found, cv::Point2f wanted) {
    return std::hypot(found.x - wanted.x, found.y - wanted.y) < 0.2;
}

static void the_tracker_takes_vectors_images_and_pyramids() {
    std::vector<cv::UMat> pyramid;
    CHECK(cv::buildOpticalFlowPyramid(texture(0), pyramid, {21, 21}, 3) == 1 && pyramid.size() == 4);
    std::vector<cv::Point2f> points = {{40, 30}, {-90, 5}}, found, again;
    std::vector<uchar> status;
    std::vector<float> errors;
    cv::calcOpticalFlowPyrLK(pyramid, texture(2), points, found, status, errors);
    CHECK(status == std::vector<uchar>{1, 0} && is_near(found[0], {42, 30}) && errors[0] < 1);

    auto tracker = cv::SparsePyrLKOpticalFlow::create();
    tracker->setTermCriteria(cv::TermCriteria(cv::TermCriteria::COUNT, 9, 0));
    tracker->calc(cv::UMat(texture(2)), pyramid, found, again, status);
    CHECK(is_near(again[0], points[0]) && tracker->getTermCriteria().maxCount == 9);
    tracker->calc(pyramid, pyramid, std::vector<cv::Point2f>(), again, status);
    CHECK(again.empty() && status.empty());
    THROWS(tracker->setWinSize({2, 9}), "winSize is 2x9");
}

static void the_dense_methods_find_a_shift() {
    cv::Mat first = texture(0), second = texture(2), flow;
    cv::DISOpticalFlow::create(cv::DISOpticalFlow::PRESET_MEDIUM)->calc(first, second, flow);
    CHECK(flow.type() == CV_32FC2 && is_near(flow.at<cv::Point2f>(30, 40), {2, 0}));
    cv::VariationalRefinement::create()->calc(first, second, flow);
    CHECK(is_near(flow.at<cv::Point2f>(30, 40), {2, 0}));
    flow.release();
    cv::FarnebackOpticalFlow::create(0)->calc(first, second, flow);
    CHECK(is_near(flow.at<cv::Point2f>(30, 40), {2, 0}));
}

int main() {
    RUN(the_tracker_takes_vectors_images_and_pyramids);
    RUN(the_dense_methods_find_a_shift);
}
