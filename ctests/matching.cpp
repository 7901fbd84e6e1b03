// BFMatcher and gemm through the C++ header.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;

static void a_matcher_takes_one_train_set_or_several() {
    float numbers[] = {1, 8, 0, 5, 9};
    cv::Mat query(2, 1, CV_32F, numbers), train(3, 1, CV_32F, numbers + 2);
    std::vector<cv::DMatch> best;
    cv::BFMatcher(cv::NORM_L1, true).match(query, train, best);
    CHECK(best.size() == 2 && best[1].queryIdx == 1 && best[1].trainIdx == 2 && best[1].distance == 1);

    cv::Ptr<cv::BFMatcher> matcher = cv::BFMatcher::create();
    std::vector<std::vector<cv::DMatch>> lists;
    matcher->knnMatch(query, train, lists, 2);
    CHECK(lists.size() == 2 && lists[0].size() == 2 && lists[0][1].trainIdx == 1 && lists[0][1].distance == 4);
    matcher->add(std::vector<cv::Mat>{train, query});
    matcher->radiusMatch(query, lists, 1);
    CHECK(lists[0].size() == 2 && lists[0][0].imgIdx == 1 && lists[0][1].imgIdx == 0);
    THROWS(matcher->knnMatch(query, lists, 0), "k is 0");
}

static void gemm_needs_no_addend() {
    float numbers[] = {1, 2, 3};
    cv::Mat row(1, 3, CV_32F, numbers), dot;
    cv::gemm(row, row, 2, cv::noArray(), 0, dot, cv::GEMM_2_T);
    CHECK(dot.total() == 1 && dot.at<float>(0, 0) == 28);
}

int main() {
    RUN(a_matcher_takes_one_train_set_or_several);
    RUN(gemm_needs_no_addend);
}
