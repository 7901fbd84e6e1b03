// Draws the disparities of a rectified stereo pair: near is bright, and black has no match.
//
// usage: disparity LEFT RIGHT OUT.png
#include <cstdio>
#include <memory>
#include <stdexcept>

#include <clvision.hpp>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

namespace cv = clv;

constexpr int DISPARITIES = 64, BLOCK_SIZE = 15;

static cv::UMat read_gray(const char *path) {
    int width, height;
    std::unique_ptr<stbi_uc, void (*)(void *)> rgb(stbi_load(path, &width, &height, nullptr, 3), stbi_image_free);
    if (!rgb) throw std::runtime_error(cv::format("cannot read %s as a PNG or JPEG: %s", path, stbi_failure_reason()));
    cv::UMat gray;
    cv::cvtColor(cv::Mat(height, width, CV_8UC3, rgb.get()), gray, cv::COLOR_RGB2GRAY);
    return gray;
}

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
    if (!stbi_write_png(argv[3], picture.cols, picture.rows, 1, picture.data, static_cast<int>(picture.step)))
        throw std::runtime_error(cv::format("cannot write %s", argv[3]));
    std::printf("wrote %s\n", argv[3]);
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
