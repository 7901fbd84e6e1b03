// pictures.h for matrices.
#pragma once

#include <memory>

#include <clvision.hpp>

#include "pictures.h"

inline clv::UMat read_gray(const char *path) {
    int width, height;
    std::unique_ptr<unsigned char, void (*)(void *)> rgb(read_rgb(path, &width, &height), stbi_image_free);
    clv::UMat gray;
    clv::cvtColor(clv::Mat(height, width, CV_8UC3, rgb.get()), gray, clv::COLOR_RGB2GRAY);
    return gray;
}

// The picture is continuous and CV_8U.
inline void write_png(const char *path, const clv::Mat &picture) {
    write_png(path, picture.cols, picture.rows, picture.channels(), picture.data);
}
