// The detectors, written as for OpenCV.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;
using Rects = std::vector<cv::Rect>;

// One stump, which accepts a window whose right half is far brighter than its left.
static const std::string EDGE_CASCADE = R"(cascade:
  {stageType: BOOST, featureType: HAAR, width: 8, height: 8,
   stages: [{stageThreshold: 0, weakClassifiers: [{internalNodes: [0, -1, 0, 1.75], leafValues: [-1, 0.5]}]}],
   features: [{rects: [[0, 0, 8, 8, -1], [4, 0, 4, 8, 2]]}]})";

static cv::UMat step_image(int rows, int cols, int first_bright_column) {
    cv::UMat image(rows, cols, CV_8UC1, cv::Scalar(0));
    image(cv::Rect(first_bright_column, 0, cols - first_bright_column, rows)).setTo(cv::Scalar(200));
    return image;
}

static void a_cascade_finds_an_edge_in_all_three_forms() {
    cv::CascadeClassifier cascade;
    CHECK(cascade.empty() && cascade.loadFromMemory({EDGE_CASCADE.begin(), EDGE_CASCADE.end()}));
    cv::UMat image = step_image(9, 16, 4);
    Rects found;
    std::vector<int> counts, levels;
    std::vector<double> weights;
    cascade.detectMultiScale(image, found, 2, 0);
    CHECK(found == Rects{{0, 0, 8, 8}});
    cascade.detectMultiScale(image, found, counts, 2, 0);
    cascade.detectMultiScale(image, found, levels, weights, 2, 0, 0, cv::Size(), cv::Size(), true);
    CHECK(counts == std::vector<int>{1} && levels == counts && weights == std::vector<double>{0.5});
    THROWS(cascade.load("missing.xml"), "missing.xml cannot be read");
    CHECK(cascade.getOriginalWindowSize() == cv::Size(8, 8));
}

static void a_hog_score_is_the_product_of_descriptor_and_detector() {
    cv::HOGDescriptor hog;
    std::vector<float> detector = cv::HOGDescriptor::getDefaultPeopleDetector(), descriptor;
    hog.setSVMDetector(detector);
    cv::UMat image = step_image(128, 64, 20);
    hog.compute(image, descriptor);
    CHECK(descriptor.size() == hog.getDescriptorSize());
    double score = detector.back();
    for (size_t i = 0; i < descriptor.size(); i++) score += descriptor[i] * detector[i];
    Rects found;
    std::vector<double> weights;
    hog.detectMultiScale(image, found, weights, -100, cv::Size(), cv::Size(), 1.05, 0);
    CHECK(found == Rects{{0, 0, 64, 128}} && std::abs(weights[0] - score) < 1e-4);
    std::vector<cv::Point> corners;
    hog.detect(image, corners, score + 0.01);
    CHECK(corners.empty());
}

static void rectangles_are_grouped_in_place() {
    Rects boxes{{10, 10, 20, 20}, {90, 0, 5, 5}, {12, 10, 20, 22}};
    cv::groupRectangles(boxes, 1);
    CHECK(boxes == Rects{{11, 10, 20, 21}});
}

int main() {
    RUN(a_cascade_finds_an_edge_in_all_three_forms);
    RUN(a_hog_score_is_the_product_of_descriptor_and_detector);
    RUN(rectangles_are_grouped_in_place);
}
