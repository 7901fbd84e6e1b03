// Paints the motion between two frames: hue is the direction, and saturation the speed.
//
// usage: flow FIRST SECOND OUT.png
#include <clvision.hpp>

#include "../pictures.hpp"

static clv::Mat paint(const clv::UMat &flow) {
    std::vector<clv::UMat> components;
    clv::UMat speed, degrees, hsv, rgb;
    clv::split(flow, components);
    clv::cartToPolar(components[0], components[1], speed, degrees, true);
    double fastest;
    clv::minMaxLoc(speed, nullptr, &fastest);
    std::printf("the fastest motion is %.1f pixels\n", fastest);
    // A still scene stays white.
    speed.convertTo(speed, CV_32F, 1 / std::max(fastest, 1.0));
    clv::merge({degrees, speed, clv::UMat::ones(flow.size(), CV_32F)}, hsv);
    clv::cvtColor(hsv, rgb, clv::COLOR_HSV2RGB);
    clv::Mat picture;
    rgb.convertTo(picture, CV_8U, 255);
    return picture;
}

int main(int argc, char **argv) try {
    if (argc != 4) return std::fprintf(stderr, "usage: flow FIRST SECOND OUT.png\n"), 2;
    clv::UMat first = read_gray(argv[1]), second = read_gray(argv[2]), flow;
    clv::DISOpticalFlow::create(clv::DISOpticalFlow::PRESET_MEDIUM)->calc(first, second, flow);
    write_png(argv[3], paint(flow));
} catch (const std::exception &error) {
    return std::fprintf(stderr, "%s\n", error.what()), 1;
}
