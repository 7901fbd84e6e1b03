// clvision for C++17: OpenCV's names, argument order and defaults over the C ABI, in headers alone.
//
// Alone, it serves a program that says `namespace cv = clv;`. Beside OpenCV 4, included before or after it, it takes
// and gives cv::Mat, cv::Size, cv::Scalar and the like. Failures throw clv::Exception.
#pragma once

#include "clvision/dnn.hpp"
#include "clvision/layout.hpp"
#include "clvision/methods.hpp"
#include "clvision/ocl.hpp"
#include "clvision/pipeline.hpp"
#include "clvision/statistics.hpp"
#include "clvision/stream.hpp"
