// Draws the disparities of a rectified stereo pair: near is bright, and black has no match.
//
// usage: disparity LEFT RIGHT OUT.png
#include <cstdio>
#include <exception>

#include <clvision.hpp>

#include "../pictures.hpp"

namespace cv = clv;

constexpr int DISPARITIES = 64, BLOCK_SIZE = 15;

int main(int argc, char **argv) try {
    if (argc != 4) return std::fprintf(stderr, "usage: disparity LEFT RIGHT OUT.png\n"), 2;
    auto matcher = cv::StereoBM::create(DISPARITIES, BLOCK_SIZE);
    matcher->setDisp12MaxDiff(1);
    matcher->setSpeckleWindowSize(100);
    matcher->setSpeckleRange(32);

    cv::UMat sixteenths;
    matcher->compute(read_gray(argv[1]), read_gray(argv[2]), sixteenths);
    cv::Mat picture;
    sixteenths.convertTo(picture, CV_8U, 256.0 / (16 * DISPARITIES));
    write_png(argv[3], picture);
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
