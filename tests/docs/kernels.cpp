#include <fstream>

#include <clvision.hpp>
namespace cv = clv;

int main() {
    std::string source, log;
    std::getline(std::ifstream("invert.cl"), source, '\0');
    cv::UMat src(4, 6, CV_8UC1, cv::Scalar(55)), dst(4, 6, CV_8UC1, cv::Scalar(0));
    size_t global[] = {6, 4};

    // The page's block.

    return dst.getMat(cv::ACCESS_READ).at<unsigned char>(3, 5) != 200;
}
