// Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.

// clvision: OpenCV's operators on any OpenCL device.
//
// Errors     A call that can fail returns CLV_OK or a CLV_ERROR_ code. clv_last_error() then says why, and the outputs
//            are as they were. A pointer may be NULL only where its function says so, or where its count is 0.
// Ownership  The caller frees each handle with its _release function. A call never takes over an argument.
// Outputs    An output matrix of the right size and type is written in place, even if it is a view. Any other gets new
//            memory. An output may be an input, or overlap one.
// Order      Calls are asynchronous, and run in the order in which they were made. They wait only to return host
//            data, or when far ahead of the device. A device fault may surface at the next wait.
// Threads    Any thread may use any handle at any time, until it is released.

#ifndef CLVISION_H
#define CLVISION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CLV_OK = 0 };

// OpenCV's leave to approximate. C++ and Python accept it, and results are the accurate ones whatever it says.
enum {
  CLV_ALGO_HINT_DEFAULT = 0,
  CLV_ALGO_HINT_ACCURATE = 1,
  CLV_ALGO_HINT_APPROX = 2,
};

// How the pixels left of `abcd` are made up.
enum {
  // One value throughout.
  CLV_BORDER_CONSTANT = 0,
  // `aaa|abcd`
  CLV_BORDER_REPLICATE = 1,
  // `cba|abcd`
  CLV_BORDER_REFLECT = 2,
  // `bcd|abcd`
  CLV_BORDER_WRAP = 3,
  // `dcb|abcd`
  CLV_BORDER_REFLECT_101 = 4,
  // `dcb|abcd`
  CLV_BORDER_REFLECT101 = 4,
  // `dcb|abcd`
  CLV_BORDER_DEFAULT = 4,
};

// Bits added to a border mode.
enum {
  // A view does not read its parent's pixels.
  CLV_BORDER_ISOLATED = 16,
};

// The border that only the warps and `remap` take.
enum {
  // Output pixels whose source lies outside the image keep their values.
  CLV_BORDER_TRANSPARENT = 5,
};

// What went wrong. In C these are the status codes, and 0 is success.
enum {
  // An argument or an environment variable is not allowed.
  CLV_ERROR_INVALID_ARGUMENT = 1,
  // The device lacks something that the call needs, such as doubles.
  CLV_ERROR_UNSUPPORTED = 2,
  // There is no OpenCL runtime, or no device matches.
  CLV_ERROR_NO_DEVICE = 3,
  // The device or the host has too little memory.
  CLV_ERROR_OUT_OF_MEMORY = 4,
  // A program did not compile; the message holds the compiler's log.
  CLV_ERROR_BUILD_FAILED = 5,
  // The driver reported a failure.
  CLV_ERROR_DRIVER = 6,
  // The process is a fork of one that had used OpenCL.
  CLV_ERROR_FORKED = 7,
  // A bug in clvision.
  CLV_ERROR_INTERNAL = 8,
  // The call cannot be recorded in a pipeline, most often because it needs a result on the host.
  CLV_ERROR_RECORDING = 9,
};

// The type of one channel's value.
enum {
  CLV_8U = 0,
  CLV_8S = 1,
  CLV_16U = 2,
  CLV_16S = 3,
  CLV_32S = 4,
  CLV_32F = 5,
  CLV_64F = 6,
  CLV_16F = 7,
};

// The bits of `cv::ocl::KernelArg::flags`.
enum {
  CLV_ARG_READ_ONLY = 2,
  CLV_ARG_WRITE_ONLY = 4,
  CLV_ARG_READ_WRITE = 6,
  // The pointer alone.
  CLV_ARG_PTR_ONLY = 16,
  // The pointer, the steps and the offset.
  CLV_ARG_NO_SIZE = 256,
};

// Whether matrices of different types may share a vector width.
enum {
  // No: the width is then 1.
  CLV_OCL_VECTOR_OWN = 0,
  // No: the width is then 1.
  CLV_OCL_VECTOR_DEFAULT = 0,
  CLV_OCL_VECTOR_MAX = 1,
};

// The tests that `compare` makes.
enum {
  CLV_CMP_EQ = 0,
  CLV_CMP_GT = 1,
  CLV_CMP_GE = 2,
  CLV_CMP_LT = 3,
  CLV_CMP_LE = 4,
  CLV_CMP_NE = 5,
};

// The conversions that `cvtColor` makes.
enum {
  CLV_COLOR_BGR2BGRA = 0,
  CLV_COLOR_RGB2RGBA = 0,
  CLV_COLOR_BGRA2BGR = 1,
  CLV_COLOR_RGBA2RGB = 1,
  CLV_COLOR_BGR2RGBA = 2,
  CLV_COLOR_RGB2BGRA = 2,
  CLV_COLOR_BGRA2RGB = 3,
  CLV_COLOR_RGBA2BGR = 3,
  CLV_COLOR_BGR2RGB = 4,
  CLV_COLOR_RGB2BGR = 4,
  CLV_COLOR_BGRA2RGBA = 5,
  CLV_COLOR_RGBA2BGRA = 5,
  CLV_COLOR_BGR2GRAY = 6,
  CLV_COLOR_RGB2GRAY = 7,
  CLV_COLOR_GRAY2BGR = 8,
  CLV_COLOR_GRAY2RGB = 8,
  CLV_COLOR_GRAY2BGRA = 9,
  CLV_COLOR_GRAY2RGBA = 9,
  CLV_COLOR_BGRA2GRAY = 10,
  CLV_COLOR_RGBA2GRAY = 11,
  CLV_COLOR_BGR2BGR565 = 12,
  CLV_COLOR_RGB2BGR565 = 13,
  CLV_COLOR_BGR5652BGR = 14,
  CLV_COLOR_BGR5652RGB = 15,
  CLV_COLOR_BGRA2BGR565 = 16,
  CLV_COLOR_RGBA2BGR565 = 17,
  CLV_COLOR_BGR5652BGRA = 18,
  CLV_COLOR_BGR5652RGBA = 19,
  CLV_COLOR_GRAY2BGR565 = 20,
  CLV_COLOR_BGR5652GRAY = 21,
  CLV_COLOR_BGR2BGR555 = 22,
  CLV_COLOR_RGB2BGR555 = 23,
  CLV_COLOR_BGR5552BGR = 24,
  CLV_COLOR_BGR5552RGB = 25,
  CLV_COLOR_BGRA2BGR555 = 26,
  CLV_COLOR_RGBA2BGR555 = 27,
  CLV_COLOR_BGR5552BGRA = 28,
  CLV_COLOR_BGR5552RGBA = 29,
  CLV_COLOR_GRAY2BGR555 = 30,
  CLV_COLOR_BGR5552GRAY = 31,
  CLV_COLOR_BGR2XYZ = 32,
  CLV_COLOR_RGB2XYZ = 33,
  CLV_COLOR_XYZ2BGR = 34,
  CLV_COLOR_XYZ2RGB = 35,
  CLV_COLOR_BGR2YCrCb = 36,
  CLV_COLOR_BGR2YCR_CB = 36,
  CLV_COLOR_RGB2YCrCb = 37,
  CLV_COLOR_RGB2YCR_CB = 37,
  CLV_COLOR_YCrCb2BGR = 38,
  CLV_COLOR_YCR_CB2BGR = 38,
  CLV_COLOR_YCrCb2RGB = 39,
  CLV_COLOR_YCR_CB2RGB = 39,
  CLV_COLOR_BGR2HSV = 40,
  CLV_COLOR_RGB2HSV = 41,
  CLV_COLOR_BGR2Lab = 44,
  CLV_COLOR_BGR2LAB = 44,
  CLV_COLOR_RGB2Lab = 45,
  CLV_COLOR_RGB2LAB = 45,
  CLV_COLOR_BayerBG2BGR = 46,
  CLV_COLOR_BayerBGGR2RGB = 46,
  CLV_COLOR_BayerRG2RGB = 46,
  CLV_COLOR_BayerRGGB2BGR = 46,
  CLV_COLOR_BAYER_BG2BGR = 46,
  CLV_COLOR_BAYER_BGGR2RGB = 46,
  CLV_COLOR_BAYER_RG2RGB = 46,
  CLV_COLOR_BAYER_RGGB2BGR = 46,
  CLV_COLOR_BayerGB2BGR = 47,
  CLV_COLOR_BayerGBRG2RGB = 47,
  CLV_COLOR_BayerGR2RGB = 47,
  CLV_COLOR_BayerGRBG2BGR = 47,
  CLV_COLOR_BAYER_GB2BGR = 47,
  CLV_COLOR_BAYER_GBRG2RGB = 47,
  CLV_COLOR_BAYER_GR2RGB = 47,
  CLV_COLOR_BAYER_GRBG2BGR = 47,
  CLV_COLOR_BayerRG2BGR = 48,
  CLV_COLOR_BayerBG2RGB = 48,
  CLV_COLOR_BayerBGGR2BGR = 48,
  CLV_COLOR_BayerRGGB2RGB = 48,
  CLV_COLOR_BAYER_BG2RGB = 48,
  CLV_COLOR_BAYER_BGGR2BGR = 48,
  CLV_COLOR_BAYER_RG2BGR = 48,
  CLV_COLOR_BAYER_RGGB2RGB = 48,
  CLV_COLOR_BayerGR2BGR = 49,
  CLV_COLOR_BayerGB2RGB = 49,
  CLV_COLOR_BayerGBRG2BGR = 49,
  CLV_COLOR_BayerGRBG2RGB = 49,
  CLV_COLOR_BAYER_GB2RGB = 49,
  CLV_COLOR_BAYER_GBRG2BGR = 49,
  CLV_COLOR_BAYER_GR2BGR = 49,
  CLV_COLOR_BAYER_GRBG2RGB = 49,
  CLV_COLOR_BGR2Luv = 50,
  CLV_COLOR_BGR2LUV = 50,
  CLV_COLOR_RGB2Luv = 51,
  CLV_COLOR_RGB2LUV = 51,
  CLV_COLOR_BGR2HLS = 52,
  CLV_COLOR_RGB2HLS = 53,
  CLV_COLOR_HSV2BGR = 54,
  CLV_COLOR_HSV2RGB = 55,
  CLV_COLOR_Lab2BGR = 56,
  CLV_COLOR_LAB2BGR = 56,
  CLV_COLOR_Lab2RGB = 57,
  CLV_COLOR_LAB2RGB = 57,
  CLV_COLOR_Luv2BGR = 58,
  CLV_COLOR_LUV2BGR = 58,
  CLV_COLOR_Luv2RGB = 59,
  CLV_COLOR_LUV2RGB = 59,
  CLV_COLOR_HLS2BGR = 60,
  CLV_COLOR_HLS2RGB = 61,
  CLV_COLOR_BayerBG2BGR_VNG = 62,
  CLV_COLOR_BayerBGGR2RGB_VNG = 62,
  CLV_COLOR_BayerRG2RGB_VNG = 62,
  CLV_COLOR_BayerRGGB2BGR_VNG = 62,
  CLV_COLOR_BAYER_BG2BGR_VNG = 62,
  CLV_COLOR_BAYER_BGGR2RGB_VNG = 62,
  CLV_COLOR_BAYER_RG2RGB_VNG = 62,
  CLV_COLOR_BAYER_RGGB2BGR_VNG = 62,
  CLV_COLOR_BayerGB2BGR_VNG = 63,
  CLV_COLOR_BayerGBRG2RGB_VNG = 63,
  CLV_COLOR_BayerGR2RGB_VNG = 63,
  CLV_COLOR_BayerGRBG2BGR_VNG = 63,
  CLV_COLOR_BAYER_GB2BGR_VNG = 63,
  CLV_COLOR_BAYER_GBRG2RGB_VNG = 63,
  CLV_COLOR_BAYER_GR2RGB_VNG = 63,
  CLV_COLOR_BAYER_GRBG2BGR_VNG = 63,
  CLV_COLOR_BayerRG2BGR_VNG = 64,
  CLV_COLOR_BayerBG2RGB_VNG = 64,
  CLV_COLOR_BayerBGGR2BGR_VNG = 64,
  CLV_COLOR_BayerRGGB2RGB_VNG = 64,
  CLV_COLOR_BAYER_BG2RGB_VNG = 64,
  CLV_COLOR_BAYER_BGGR2BGR_VNG = 64,
  CLV_COLOR_BAYER_RG2BGR_VNG = 64,
  CLV_COLOR_BAYER_RGGB2RGB_VNG = 64,
  CLV_COLOR_BayerGR2BGR_VNG = 65,
  CLV_COLOR_BayerGB2RGB_VNG = 65,
  CLV_COLOR_BayerGBRG2BGR_VNG = 65,
  CLV_COLOR_BayerGRBG2RGB_VNG = 65,
  CLV_COLOR_BAYER_GB2RGB_VNG = 65,
  CLV_COLOR_BAYER_GBRG2BGR_VNG = 65,
  CLV_COLOR_BAYER_GR2BGR_VNG = 65,
  CLV_COLOR_BAYER_GRBG2RGB_VNG = 65,
  CLV_COLOR_BGR2HSV_FULL = 66,
  CLV_COLOR_RGB2HSV_FULL = 67,
  CLV_COLOR_BGR2HLS_FULL = 68,
  CLV_COLOR_RGB2HLS_FULL = 69,
  CLV_COLOR_HSV2BGR_FULL = 70,
  CLV_COLOR_HSV2RGB_FULL = 71,
  CLV_COLOR_HLS2BGR_FULL = 72,
  CLV_COLOR_HLS2RGB_FULL = 73,
  CLV_COLOR_LBGR2Lab = 74,
  CLV_COLOR_LBGR2LAB = 74,
  CLV_COLOR_LRGB2Lab = 75,
  CLV_COLOR_LRGB2LAB = 75,
  CLV_COLOR_LBGR2Luv = 76,
  CLV_COLOR_LBGR2LUV = 76,
  CLV_COLOR_LRGB2Luv = 77,
  CLV_COLOR_LRGB2LUV = 77,
  CLV_COLOR_Lab2LBGR = 78,
  CLV_COLOR_LAB2LBGR = 78,
  CLV_COLOR_Lab2LRGB = 79,
  CLV_COLOR_LAB2LRGB = 79,
  CLV_COLOR_Luv2LBGR = 80,
  CLV_COLOR_LUV2LBGR = 80,
  CLV_COLOR_Luv2LRGB = 81,
  CLV_COLOR_LUV2LRGB = 81,
  CLV_COLOR_BGR2YUV = 82,
  CLV_COLOR_RGB2YUV = 83,
  CLV_COLOR_YUV2BGR = 84,
  CLV_COLOR_YUV2RGB = 85,
  CLV_COLOR_BayerBG2GRAY = 86,
  CLV_COLOR_BayerRGGB2GRAY = 86,
  CLV_COLOR_BAYER_BG2GRAY = 86,
  CLV_COLOR_BAYER_RGGB2GRAY = 86,
  CLV_COLOR_BayerGB2GRAY = 87,
  CLV_COLOR_BayerGRBG2GRAY = 87,
  CLV_COLOR_BAYER_GB2GRAY = 87,
  CLV_COLOR_BAYER_GRBG2GRAY = 87,
  CLV_COLOR_BayerRG2GRAY = 88,
  CLV_COLOR_BayerBGGR2GRAY = 88,
  CLV_COLOR_BAYER_BGGR2GRAY = 88,
  CLV_COLOR_BAYER_RG2GRAY = 88,
  CLV_COLOR_BayerGR2GRAY = 89,
  CLV_COLOR_BayerGBRG2GRAY = 89,
  CLV_COLOR_BAYER_GBRG2GRAY = 89,
  CLV_COLOR_BAYER_GR2GRAY = 89,
  CLV_COLOR_YUV2RGB_NV12 = 90,
  CLV_COLOR_YUV2BGR_NV12 = 91,
  CLV_COLOR_YUV2RGB_NV21 = 92,
  CLV_COLOR_YUV420SP2RGB = 92,
  CLV_COLOR_YUV420sp2RGB = 92,
  CLV_COLOR_YUV2BGR_NV21 = 93,
  CLV_COLOR_YUV420SP2BGR = 93,
  CLV_COLOR_YUV420sp2BGR = 93,
  CLV_COLOR_YUV2RGBA_NV12 = 94,
  CLV_COLOR_YUV2BGRA_NV12 = 95,
  CLV_COLOR_YUV2RGBA_NV21 = 96,
  CLV_COLOR_YUV420SP2RGBA = 96,
  CLV_COLOR_YUV420sp2RGBA = 96,
  CLV_COLOR_YUV2BGRA_NV21 = 97,
  CLV_COLOR_YUV420SP2BGRA = 97,
  CLV_COLOR_YUV420sp2BGRA = 97,
  CLV_COLOR_YUV2RGB_YV12 = 98,
  CLV_COLOR_YUV420P2RGB = 98,
  CLV_COLOR_YUV420p2RGB = 98,
  CLV_COLOR_YUV2BGR_YV12 = 99,
  CLV_COLOR_YUV420P2BGR = 99,
  CLV_COLOR_YUV420p2BGR = 99,
  CLV_COLOR_YUV2RGB_I420 = 100,
  CLV_COLOR_YUV2RGB_IYUV = 100,
  CLV_COLOR_YUV2BGR_I420 = 101,
  CLV_COLOR_YUV2BGR_IYUV = 101,
  CLV_COLOR_YUV2RGBA_YV12 = 102,
  CLV_COLOR_YUV420P2RGBA = 102,
  CLV_COLOR_YUV420p2RGBA = 102,
  CLV_COLOR_YUV2BGRA_YV12 = 103,
  CLV_COLOR_YUV420P2BGRA = 103,
  CLV_COLOR_YUV420p2BGRA = 103,
  CLV_COLOR_YUV2RGBA_I420 = 104,
  CLV_COLOR_YUV2RGBA_IYUV = 104,
  CLV_COLOR_YUV2BGRA_I420 = 105,
  CLV_COLOR_YUV2BGRA_IYUV = 105,
  CLV_COLOR_YUV2GRAY_420 = 106,
  CLV_COLOR_YUV2GRAY_I420 = 106,
  CLV_COLOR_YUV2GRAY_NV12 = 106,
  CLV_COLOR_YUV2GRAY_NV21 = 106,
  CLV_COLOR_YUV2GRAY_YV12 = 106,
  CLV_COLOR_YUV2GRAY_IYUV = 106,
  CLV_COLOR_YUV420P2GRAY = 106,
  CLV_COLOR_YUV420SP2GRAY = 106,
  CLV_COLOR_YUV420p2GRAY = 106,
  CLV_COLOR_YUV420sp2GRAY = 106,
  CLV_COLOR_YUV2RGB_UYVY = 107,
  CLV_COLOR_YUV2RGB_UYNV = 107,
  CLV_COLOR_YUV2RGB_Y422 = 107,
  CLV_COLOR_YUV2BGR_UYVY = 108,
  CLV_COLOR_YUV2BGR_UYNV = 108,
  CLV_COLOR_YUV2BGR_Y422 = 108,
  CLV_COLOR_YUV2RGBA_UYVY = 111,
  CLV_COLOR_YUV2RGBA_UYNV = 111,
  CLV_COLOR_YUV2RGBA_Y422 = 111,
  CLV_COLOR_YUV2BGRA_UYVY = 112,
  CLV_COLOR_YUV2BGRA_UYNV = 112,
  CLV_COLOR_YUV2BGRA_Y422 = 112,
  CLV_COLOR_YUV2RGB_YUY2 = 115,
  CLV_COLOR_YUV2RGB_YUNV = 115,
  CLV_COLOR_YUV2RGB_YUYV = 115,
  CLV_COLOR_YUV2BGR_YUY2 = 116,
  CLV_COLOR_YUV2BGR_YUNV = 116,
  CLV_COLOR_YUV2BGR_YUYV = 116,
  CLV_COLOR_YUV2RGB_YVYU = 117,
  CLV_COLOR_YUV2BGR_YVYU = 118,
  CLV_COLOR_YUV2RGBA_YUY2 = 119,
  CLV_COLOR_YUV2RGBA_YUNV = 119,
  CLV_COLOR_YUV2RGBA_YUYV = 119,
  CLV_COLOR_YUV2BGRA_YUY2 = 120,
  CLV_COLOR_YUV2BGRA_YUNV = 120,
  CLV_COLOR_YUV2BGRA_YUYV = 120,
  CLV_COLOR_YUV2RGBA_YVYU = 121,
  CLV_COLOR_YUV2BGRA_YVYU = 122,
  CLV_COLOR_YUV2GRAY_UYVY = 123,
  CLV_COLOR_YUV2GRAY_UYNV = 123,
  CLV_COLOR_YUV2GRAY_Y422 = 123,
  CLV_COLOR_YUV2GRAY_YUY2 = 124,
  CLV_COLOR_YUV2GRAY_YVYU = 124,
  CLV_COLOR_YUV2GRAY_YUNV = 124,
  CLV_COLOR_YUV2GRAY_YUYV = 124,
  CLV_COLOR_RGBA2mRGBA = 125,
  CLV_COLOR_RGBA2M_RGBA = 125,
  CLV_COLOR_mRGBA2RGBA = 126,
  CLV_COLOR_M_RGBA2RGBA = 126,
  CLV_COLOR_RGB2YUV_I420 = 127,
  CLV_COLOR_RGB2YUV_IYUV = 127,
  CLV_COLOR_BGR2YUV_I420 = 128,
  CLV_COLOR_BGR2YUV_IYUV = 128,
  CLV_COLOR_RGBA2YUV_I420 = 129,
  CLV_COLOR_RGBA2YUV_IYUV = 129,
  CLV_COLOR_BGRA2YUV_I420 = 130,
  CLV_COLOR_BGRA2YUV_IYUV = 130,
  CLV_COLOR_RGB2YUV_YV12 = 131,
  CLV_COLOR_BGR2YUV_YV12 = 132,
  CLV_COLOR_RGBA2YUV_YV12 = 133,
  CLV_COLOR_BGRA2YUV_YV12 = 134,
  CLV_COLOR_BayerBG2BGR_EA = 135,
  CLV_COLOR_BayerBGGR2RGB_EA = 135,
  CLV_COLOR_BayerRG2RGB_EA = 135,
  CLV_COLOR_BayerRGGB2BGR_EA = 135,
  CLV_COLOR_BAYER_BG2BGR_EA = 135,
  CLV_COLOR_BAYER_BGGR2RGB_EA = 135,
  CLV_COLOR_BAYER_RG2RGB_EA = 135,
  CLV_COLOR_BAYER_RGGB2BGR_EA = 135,
  CLV_COLOR_BayerGB2BGR_EA = 136,
  CLV_COLOR_BayerGBRG2RGB_EA = 136,
  CLV_COLOR_BayerGR2RGB_EA = 136,
  CLV_COLOR_BayerGRBG2BGR_EA = 136,
  CLV_COLOR_BAYER_GB2BGR_EA = 136,
  CLV_COLOR_BAYER_GBRG2RGB_EA = 136,
  CLV_COLOR_BAYER_GR2RGB_EA = 136,
  CLV_COLOR_BAYER_GRBG2BGR_EA = 136,
  CLV_COLOR_BayerRG2BGR_EA = 137,
  CLV_COLOR_BayerBG2RGB_EA = 137,
  CLV_COLOR_BayerBGGR2BGR_EA = 137,
  CLV_COLOR_BayerRGGB2RGB_EA = 137,
  CLV_COLOR_BAYER_BG2RGB_EA = 137,
  CLV_COLOR_BAYER_BGGR2BGR_EA = 137,
  CLV_COLOR_BAYER_RG2BGR_EA = 137,
  CLV_COLOR_BAYER_RGGB2RGB_EA = 137,
  CLV_COLOR_BayerGR2BGR_EA = 138,
  CLV_COLOR_BayerGB2RGB_EA = 138,
  CLV_COLOR_BayerGBRG2BGR_EA = 138,
  CLV_COLOR_BayerGRBG2RGB_EA = 138,
  CLV_COLOR_BAYER_GB2RGB_EA = 138,
  CLV_COLOR_BAYER_GBRG2BGR_EA = 138,
  CLV_COLOR_BAYER_GR2BGR_EA = 138,
  CLV_COLOR_BAYER_GRBG2RGB_EA = 138,
  CLV_COLOR_BayerBG2BGRA = 139,
  CLV_COLOR_BayerBGGR2RGBA = 139,
  CLV_COLOR_BayerRG2RGBA = 139,
  CLV_COLOR_BayerRGGB2BGRA = 139,
  CLV_COLOR_BAYER_BG2BGRA = 139,
  CLV_COLOR_BAYER_BGGR2RGBA = 139,
  CLV_COLOR_BAYER_RG2RGBA = 139,
  CLV_COLOR_BAYER_RGGB2BGRA = 139,
  CLV_COLOR_BayerGB2BGRA = 140,
  CLV_COLOR_BayerGBRG2RGBA = 140,
  CLV_COLOR_BayerGR2RGBA = 140,
  CLV_COLOR_BayerGRBG2BGRA = 140,
  CLV_COLOR_BAYER_GB2BGRA = 140,
  CLV_COLOR_BAYER_GBRG2RGBA = 140,
  CLV_COLOR_BAYER_GR2RGBA = 140,
  CLV_COLOR_BAYER_GRBG2BGRA = 140,
  CLV_COLOR_BayerRG2BGRA = 141,
  CLV_COLOR_BayerBG2RGBA = 141,
  CLV_COLOR_BayerBGGR2BGRA = 141,
  CLV_COLOR_BayerRGGB2RGBA = 141,
  CLV_COLOR_BAYER_BG2RGBA = 141,
  CLV_COLOR_BAYER_BGGR2BGRA = 141,
  CLV_COLOR_BAYER_RG2BGRA = 141,
  CLV_COLOR_BAYER_RGGB2RGBA = 141,
  CLV_COLOR_BayerGR2BGRA = 142,
  CLV_COLOR_BayerGB2RGBA = 142,
  CLV_COLOR_BayerGBRG2BGRA = 142,
  CLV_COLOR_BayerGRBG2RGBA = 142,
  CLV_COLOR_BAYER_GB2RGBA = 142,
  CLV_COLOR_BAYER_GBRG2BGRA = 142,
  CLV_COLOR_BAYER_GR2BGRA = 142,
  CLV_COLOR_BAYER_GRBG2RGBA = 142,
  CLV_COLOR_RGB2YUV_UYVY = 143,
  CLV_COLOR_RGB2YUV_UYNV = 143,
  CLV_COLOR_RGB2YUV_Y422 = 143,
  CLV_COLOR_BGR2YUV_UYVY = 144,
  CLV_COLOR_BGR2YUV_UYNV = 144,
  CLV_COLOR_BGR2YUV_Y422 = 144,
  CLV_COLOR_RGBA2YUV_UYVY = 145,
  CLV_COLOR_RGBA2YUV_UYNV = 145,
  CLV_COLOR_RGBA2YUV_Y422 = 145,
  CLV_COLOR_BGRA2YUV_UYVY = 146,
  CLV_COLOR_BGRA2YUV_UYNV = 146,
  CLV_COLOR_BGRA2YUV_Y422 = 146,
  CLV_COLOR_RGB2YUV_YUY2 = 147,
  CLV_COLOR_RGB2YUV_YUNV = 147,
  CLV_COLOR_RGB2YUV_YUYV = 147,
  CLV_COLOR_BGR2YUV_YUY2 = 148,
  CLV_COLOR_BGR2YUV_YUNV = 148,
  CLV_COLOR_BGR2YUV_YUYV = 148,
  CLV_COLOR_RGB2YUV_YVYU = 149,
  CLV_COLOR_BGR2YUV_YVYU = 150,
  CLV_COLOR_RGBA2YUV_YUY2 = 151,
  CLV_COLOR_RGBA2YUV_YUNV = 151,
  CLV_COLOR_RGBA2YUV_YUYV = 151,
  CLV_COLOR_BGRA2YUV_YUY2 = 152,
  CLV_COLOR_BGRA2YUV_YUNV = 152,
  CLV_COLOR_BGRA2YUV_YUYV = 152,
  CLV_COLOR_RGBA2YUV_YVYU = 153,
  CLV_COLOR_BGRA2YUV_YVYU = 154,
};

// The matrices that `gemm` transposes first. The flags add up.
enum {
  // `src1`
  CLV_GEMM_1_T = 1,
  // `src2`
  CLV_GEMM_2_T = 2,
  // `src3`
  CLV_GEMM_3_T = 4,
};

// The flags of `detectMultiScale`. As in OpenCV 4, they have no effect.
enum {
  CLV_CASCADE_DO_CANNY_PRUNING = 1,
  CLV_CASCADE_SCALE_IMAGE = 2,
  CLV_CASCADE_FIND_BIGGEST_OBJECT = 4,
  CLV_CASCADE_DO_ROUGH_SEARCH = 8,
};

// The constants of `HOGDescriptor`.
enum {
  // The one way to normalise a block: by its length, then a cap, then by its length again.
  CLV_HOGDescriptor_L2Hys = 0,
  // The one way to normalise a block: by its length, then a cap, then by its length again.
  CLV_HOGDESCRIPTOR_L2HYS = 0,
  CLV_HOGDescriptor_DEFAULT_NLEVELS = 64,
  CLV_HOGDESCRIPTOR_DEFAULT_NLEVELS = 64,
};

// The order of a blob's dimensions.
enum {
  // Images, channels, rows, columns.
  CLV_DNN_LAYOUT_NCHW = 2,
  // Images, rows, columns, channels.
  CLV_DNN_LAYOUT_NHWC = 4,
};

// How a frame holds its picture.
enum {
  // As an ordinary image: BGR, or any other 1 to 4 channels.
  CLV_DNN_FRAME_BGR = 0,
  // As CV_8UC1 rows of luma, then half as many of U and V in pairs.
  CLV_DNN_FRAME_NV12 = 1,
};

// What happens when a picture's proportions differ from the blob's.
enum {
  // It is stretched.
  CLV_DNN_PMODE_NULL = 0,
  // It is scaled to cover the blob, and its middle is taken.
  CLV_DNN_PMODE_CROP_CENTER = 1,
  // It is scaled to fit, and centred between bars.
  CLV_DNN_PMODE_LETTERBOX = 2,
};

// AKAZE's descriptors. `MLDB` is binary and `KAZE` is 64 floats; an upright one does not turn with its keypoint.
enum {
  CLV_AKAZE_DESCRIPTOR_KAZE_UPRIGHT = 2,
  CLV_AKAZE_DESCRIPTOR_KAZE = 3,
  CLV_AKAZE_DESCRIPTOR_MLDB_UPRIGHT = 4,
  CLV_AKAZE_DESCRIPTOR_MLDB = 5,
};

// How KAZE's and AKAZE's diffusion slows with r, the squared ratio of the slope to the image's contrast.
enum {
  // `exp(-r)`
  CLV_KAZE_DIFF_PM_G1 = 0,
  // `1 / (1 + r)`
  CLV_KAZE_DIFF_PM_G2 = 1,
  // `1 - exp(-3.315 / r^4)`
  CLV_KAZE_DIFF_WEICKERT = 2,
  // `1 / sqrt(1 + r)`
  CLV_KAZE_DIFF_CHARBONNIER = 3,
};

// OpenCV's labelling algorithms. Here they choose only the order of 8-connected labels: `CCL_WU` and `CCL_SAUF` number
// components by their first pixel, and the others by their first 2x2 block.
enum {
  CLV_CCL_DEFAULT = -1,
  CLV_CCL_WU = 0,
  CLV_CCL_GRANA = 1,
  CLV_CCL_BOLELLI = 2,
  CLV_CCL_SAUF = 3,
  CLV_CCL_BBDT = 4,
  CLV_CCL_SPAGHETTI = 5,
};

// The columns of `connectedComponentsWithStats`' `stats`.
enum {
  CLV_CC_STAT_LEFT = 0,
  CLV_CC_STAT_TOP = 1,
  CLV_CC_STAT_WIDTH = 2,
  CLV_CC_STAT_HEIGHT = 3,
  CLV_CC_STAT_AREA = 4,
  // The number of columns.
  CLV_CC_STAT_MAX = 5,
};

// How many pixels in a row, of how many on a circle, must differ from a corner.
enum {
  CLV_FastFeatureDetector_TYPE_5_8 = 0,
  CLV_FAST_FEATURE_DETECTOR_TYPE_5_8 = 0,
  CLV_FastFeatureDetector_TYPE_7_12 = 1,
  CLV_FAST_FEATURE_DETECTOR_TYPE_7_12 = 1,
  CLV_FastFeatureDetector_TYPE_9_16 = 2,
  CLV_FAST_FEATURE_DETECTOR_TYPE_9_16 = 2,
};

// What ranks ORB's keypoints.
enum {
  CLV_ORB_HARRIS_SCORE = 0,
  CLV_ORB_FAST_SCORE = 1,
};

// How `adaptiveThreshold` averages a block.
enum {
  // With equal weights.
  CLV_ADAPTIVE_THRESH_MEAN_C = 0,
  // With a Gaussian's.
  CLV_ADAPTIVE_THRESH_GAUSSIAN_C = 1,
};

// A value of `ksize` that is not a size.
enum {
  // The 3x3 Scharr filter.
  CLV_FILTER_SCHARR = -1,
};

// The settings of a `DISOpticalFlow`, from the fastest to the most accurate.
enum {
  CLV_DISOpticalFlow_PRESET_ULTRAFAST = 0,
  CLV_DISOPTICAL_FLOW_PRESET_ULTRAFAST = 0,
  CLV_DISOpticalFlow_PRESET_FAST = 1,
  CLV_DISOPTICAL_FLOW_PRESET_FAST = 1,
  CLV_DISOpticalFlow_PRESET_MEDIUM = 2,
  CLV_DISOPTICAL_FLOW_PRESET_MEDIUM = 2,
};

// Bits of the `flags` of optical flow.
enum {
  // The output holds a first guess.
  CLV_OPTFLOW_USE_INITIAL_FLOW = 4,
  // Lucas-Kanade's `err` is the least eigenvalue of each window.
  CLV_OPTFLOW_LK_GET_MIN_EIGENVALS = 8,
  // Farneback's window is a Gaussian and not a box.
  CLV_OPTFLOW_FARNEBACK_GAUSSIAN = 256,
};

// How a value between pixels is made.
enum {
  CLV_INTER_NEAREST = 0,
  CLV_INTER_LINEAR = 1,
  // Keys's cubic over 4x4 pixels.
  CLV_INTER_CUBIC = 2,
  // The mean of the pixels covered. In a warp it is linear.
  CLV_INTER_AREA = 3,
  // A windowed sinc over 8x8 pixels.
  CLV_INTER_LANCZOS4 = 4,
  // Linear, in fixed point with one rounding. For `resize` alone.
  CLV_INTER_LINEAR_EXACT = 5,
  // The pixel under each output pixel's centre. For `resize` alone.
  CLV_INTER_NEAREST_EXACT = 6,
};

// Bits added to an interpolation.
enum {
  // For `warpPolar` alone, as in OpenCV: elsewhere the border mode says what outliers become.
  CLV_WARP_FILL_OUTLIERS = 8,
  // The matrix leads from the output to the source.
  CLV_WARP_INVERSE_MAP = 16,
  // The maps of `remap` hold distances from the output pixel.
  CLV_WARP_RELATIVE_MAP = 32,
};

// OpenCV's ways to solve a linear system.
enum {
  CLV_DECOMP_LU = 0,
  CLV_DECOMP_SVD = 1,
  CLV_DECOMP_EIG = 2,
  CLV_DECOMP_CHOLESKY = 3,
  CLV_DECOMP_QR = 4,
  CLV_DECOMP_NORMAL = 16,
};

// How a polar image's columns are spaced.
enum {
  CLV_WARP_POLAR_LINEAR = 0,
  CLV_WARP_POLAR_LOG = 256,
};

// What `threshold` writes for a value above the level, and for any other.
enum {
  // `maxval`, else 0.
  CLV_THRESH_BINARY = 0,
  // 0, else `maxval`.
  CLV_THRESH_BINARY_INV = 1,
  // The level, else the value.
  CLV_THRESH_TRUNC = 2,
  // The value, else 0.
  CLV_THRESH_TOZERO = 3,
  // 0, else the value.
  CLV_THRESH_TOZERO_INV = 4,
};

// Added to a threshold's type, to choose the level from the histogram.
enum {
  // The first level with the greatest variance between the two classes.
  CLV_THRESH_OTSU = 8,
  // The level at the knee between the peak and its longer tail.
  CLV_THRESH_TRIANGLE = 16,
};

// Other bits of a threshold's type.
enum {
  // The bits that say what is written.
  CLV_THRESH_MASK = 7,
  // Only the level is wanted, and `dst` stays as it is.
  CLV_THRESH_DRYRUN = 128,
};

// The turns that `rotate` makes.
enum {
  CLV_ROTATE_90_CLOCKWISE = 0,
  CLV_ROTATE_180 = 1,
  CLV_ROTATE_90_COUNTERCLOCKWISE = 2,
};

// The operations of `morphologyEx`.
enum {
  // As `erode`.
  CLV_MORPH_ERODE = 0,
  // As `dilate`.
  CLV_MORPH_DILATE = 1,
  // Erosion, then dilation.
  CLV_MORPH_OPEN = 2,
  // Dilation, then erosion.
  CLV_MORPH_CLOSE = 3,
  // The dilation less the erosion.
  CLV_MORPH_GRADIENT = 4,
  // The image less its opening.
  CLV_MORPH_TOPHAT = 5,
  // The closing less the image.
  CLV_MORPH_BLACKHAT = 6,
  // Where a binary CV_8UC1 image is set under each 1 of the kernel, and clear under each -1.
  CLV_MORPH_HITMISS = 7,
};

// The shapes of `getStructuringElement`.
enum {
  // Every place.
  CLV_MORPH_RECT = 0,
  // The anchor's row and column.
  CLV_MORPH_CROSS = 1,
  // The ellipse that fits the rectangle.
  CLV_MORPH_ELLIPSE = 2,
  // The places within half the height of the middle, in steps along rows and columns.
  CLV_MORPH_DIAMOND = 3,
};

// The bits of `flags` for `dft`, `idft` and `mulSpectrums`.
enum {
  CLV_DFT_INVERSE = 1,
  // Divides by the number of elements that each transform takes.
  CLV_DFT_SCALE = 2,
  // Each row is transformed alone.
  CLV_DFT_ROWS = 4,
  // A forward transform of real data gives the whole complex spectrum.
  CLV_DFT_COMPLEX_OUTPUT = 16,
  // An inverse transform takes a complex spectrum to be that of real data.
  CLV_DFT_REAL_OUTPUT = 32,
  // Checks that the input has 2 channels.
  CLV_DFT_COMPLEX_INPUT = 64,
};

// How `matchTemplate` compares a window I with the template T. A normed method divides by `sqrt(sum(I^2) sum(T^2))`.
enum {
  // `sum((I - T)^2)`, for which the best match is the least.
  CLV_TM_SQDIFF = 0,
  CLV_TM_SQDIFF_NORMED = 1,
  // `sum(I T)`
  CLV_TM_CCORR = 2,
  CLV_TM_CCORR_NORMED = 3,
  // `sum(I T)`, after each has lost its own mean.
  CLV_TM_CCOEFF = 4,
  CLV_TM_CCOEFF_NORMED = 5,
};

// How the size of a matrix, or the distance between two, is measured.
enum {
  // The greatest magnitude.
  CLV_NORM_INF = 1,
  // The sum of the magnitudes.
  CLV_NORM_L1 = 2,
  // The root of the sum of the squares.
  CLV_NORM_L2 = 4,
  // The sum of the squares.
  CLV_NORM_L2SQR = 5,
  // The number of set bits.
  CLV_NORM_HAMMING = 6,
  // The number of pairs of bits that are not 0.
  CLV_NORM_HAMMING2 = 7,
};

// Other values of a norm's code.
enum {
  // The bits that hold the type.
  CLV_NORM_TYPE_MASK = 7,
  // Added to a type: the distance is divided by the second matrix's norm.
  CLV_NORM_RELATIVE = 8,
  // For `normalize`: the range of the values.
  CLV_NORM_MINMAX = 32,
};

// What `reduce` makes of a row or a column.
enum {
  CLV_REDUCE_SUM = 0,
  CLV_REDUCE_AVG = 1,
  CLV_REDUCE_MAX = 2,
  CLV_REDUCE_MIN = 3,
  // The sum of the squares.
  CLV_REDUCE_SUM2 = 4,
};

// How `StereoBM` takes the differences in brightness out of its images.
enum {
  // Each pixel less the mean of a box round it.
  CLV_StereoBM_PREFILTER_NORMALIZED_RESPONSE = 0,
  // Each pixel less the mean of a box round it.
  CLV_STEREO_BM_PREFILTER_NORMALIZED_RESPONSE = 0,
  // The 3x3 derivative along x.
  CLV_StereoBM_PREFILTER_XSOBEL = 1,
  // The 3x3 derivative along x.
  CLV_STEREO_BM_PREFILTER_XSOBEL = 1,
};

// The fixed point of CV_16S disparities.
enum {
  CLV_StereoMatcher_DISP_SHIFT = 4,
  CLV_StereoMatcher_DISP_SCALE = 16,
};

// What the holder of a mapping or a handle will do with the data.
enum {
  CLV_ACCESS_READ = 16777216,
  CLV_ACCESS_WRITE = 33554432,
  CLV_ACCESS_RW = 50331648,
};

// The kinds of device, with OpenCL's values.
enum {
  CLV_DEVICE_CPU = 2,
  CLV_DEVICE_GPU = 4,
  CLV_DEVICE_ACCELERATOR = 8,
};

// The parts of a `TermCriteria`.
enum {
  CLV_TERM_CRITERIA_COUNT = 1,
  CLV_TERM_CRITERIA_MAX_ITER = 1,
  CLV_TermCriteria_COUNT = 1,
  CLV_TermCriteria_MAX_ITER = 1,
  CLV_TERM_CRITERIA_EPS = 2,
  CLV_TermCriteria_EPS = 2,
};

typedef struct Matrix3 Matrix3;

// Finds blobs at many scales of an image that is smoothed less across edges, with descriptors that match OpenCV's own.
//
// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 85 for each pixel of the image.
typedef struct clv_akaze clv_akaze;

// Matches descriptors by comparing every pair, in at most 256 MB of scratch memory for 100,000 by 100,000.
//
// Descriptors are the rows of CV_8UC1 or CV_32FC1 matrices of one type and width: for the L2 norms, at most 32,768
// bytes. A mask is CV_8UC1, with a row for each query and a column for each train descriptor; 0 forbids the pair.
// Matches are listed nearest first, and at equal distances by train set and row. A distance that is NaN or infinite
// never matches. Each call waits for the device.
typedef struct clv_bf_matcher clv_bf_matcher;

// Finds objects with a trained cascade of Haar or LBP features.
typedef struct clv_cascade_classifier clv_cascade_classifier;

// Contrast-limited adaptive histogram equalisation: each tile is equalised by itself, and the tiles are blended.
typedef struct clv_clahe clv_clahe;

// An OpenCL context on one device, with the in-order queue that all its calls use.
typedef struct clv_context clv_context;

// An OpenCL device.
typedef struct clv_device clv_device;

// Dense optical flow by inverse search of patches (Kroeger, Timofte, Dai and Van Gool, 2016).
typedef struct clv_dis_optical_flow clv_dis_optical_flow;

// A point in a stream's work.
typedef struct clv_event clv_event;

// Farneback's dense optical flow, as an object that holds the parameters of `calcOpticalFlowFarneback`.
typedef struct clv_farneback_optical_flow clv_farneback_optical_flow;

// Finds FAST corners: pixels that are brighter or darker, by more than a threshold, than most of a circle round them.
typedef struct clv_fast_feature_detector clv_fast_feature_detector;

// Gives the corners of `goodFeaturesToTrack` as keypoints.
typedef struct clv_gftt_detector clv_gftt_detector;

// Histograms of oriented gradients, and a linear detector over them.
//
// Images are CV_8UC1 or CV_8UC3, of at most 2^28 pixels with their padding, which reflects them. In colour a pixel
// takes its strongest channel. Calls return host data, and so wait for the device.
typedef struct clv_hog_descriptor clv_hog_descriptor;

// An `image2d_t` for users' kernels.
typedef struct clv_image2d clv_image2d;

// Finds blobs as `AKAZE` does, but at the image's full size in every octave, and describes them with floats.
//
// Images are CV_8U, CV_16U, or CV_32F from 0 to 1: gray, BGR or BGRA. A view does not read its parent. The levels
// have at most 2^30 pixels together, and a call needs 16 bytes for each: by default, 256 for each pixel of the image.
typedef struct clv_kaze clv_kaze;

// A user's kernel and its arguments.
typedef struct clv_kernel clv_kernel;

// Models each pixel's background by samples of its past: it is background if enough of them are near.
//
// Samples are taken at pseudo-random moments. They are the same on every run, but are not OpenCV's.
typedef struct clv_knn clv_knn;

// A matrix's pixels in the host's address space. Releasing it ends the mapping.
typedef struct clv_mapping clv_mapping;

// A header over reference-counted device memory, like `cv::UMat`.
typedef struct clv_mat clv_mat;

// Matrices that a call fills, as `std::vector<cv::UMat>` is.
typedef struct clv_mat_list clv_mat_list;

// Models each pixel's background as a mixture of Gaussians, and adapts their number.
typedef struct clv_mog2 clv_mog2;

// Finds the best FAST corners at several scales, with their angles and 256-bit descriptors that match OpenCV's own.
//
// Images are CV_8U: gray, BGR or BGRA. A view does not read its parent. Keypoints come level by level, in row order.
typedef struct clv_orb clv_orb;

// Calls that were recorded once, between `clv_pipeline_begin` and `clv_pipeline_end`, to run on new inputs.
typedef struct clv_pipeline clv_pipeline;

// OpenCL C compiled for a context.
typedef struct clv_program clv_program;

// An in-order command queue.
typedef struct clv_queue clv_queue;

// The pyramidal Lucas-Kanade tracker, as an object that holds the parameters of `calcOpticalFlowPyrLK`.
typedef struct clv_sparse_pyr_lk_optical_flow clv_sparse_pyr_lk_optical_flow;

// Stereo matching by blocks: a pixel's disparity is the shift at which its block differs least from the right image.
typedef struct clv_stereo_bm clv_stereo_bm;

// A line of work that may overlap its context's other work. Matrices pass between streams freely. The last release
// waits for the stream.
typedef struct clv_stream clv_stream;

// Measures the device time of one thread's calls.
typedef struct clv_timer clv_timer;

// Improves a dense flow that is nearly right, so that it is smooth and keeps the frames' colours and gradients.
typedef struct clv_variational_refinement clv_variational_refinement;

// `CLV_OK`, or one of the `CLV_ERROR_` codes.
typedef int32_t clv_status;

// The shape and the type of a matrix.
typedef struct clv_mat_info {
  // 0 for a matrix that was never given a shape, else 2 to 32.
  int32_t dims;
  // -1 with more than 2 dimensions, as is `cols`.
  int32_t rows;
  int32_t cols;
  int32_t depth;
  int32_t channels;
  bool is_continuous;
  bool is_submatrix;
  // Where the first pixel is in the buffer, in bytes.
  size_t offset;
  // The bytes from one index to the next, for each dimension. An image's row step is `steps[0]`.
  size_t steps[32];
  int32_t sizes[32];
} clv_mat_info;

// A rectangle: its top-left pixel and its size.
typedef struct clv_rect {
  int32_t x;
  int32_t y;
  int32_t width;
  int32_t height;
} clv_rect;

// The indices from `start` up to, but without, `end`.
typedef struct clv_range {
  int32_t start;
  int32_t end;
} clv_range;

// A width and a height, in pixels.
typedef struct clv_size {
  int32_t width;
  int32_t height;
} clv_size;

// A column and a row.
typedef struct clv_point {
  int32_t x;
  int32_t y;
} clv_point;

// What `clGetKernelWorkGroupInfo` says of a kernel.
typedef struct clv_kernel_info {
  // The most work-items in a group.
  size_t work_group_size;
  // The kernel's `reqd_work_group_size`, or zeros.
  size_t compile_work_group_size[3];
  size_t preferred_work_group_size_multiple;
  // Bytes for each group, with the `__local` arguments set so far.
  size_t local_mem_size;
  // Bytes for each work-item.
  size_t private_mem_size;
} clv_kernel_info;

// A small matrix of coefficients in host memory. One that a call returns has no gaps; free its data with `clv_free`.
typedef struct clv_host_mat {
  const void *data;
  // The bytes from one row to the next; 0 means no gaps.
  size_t step;
  int32_t rows;
  int32_t cols;
  int32_t depth;
  int32_t channels;
} clv_host_mat;

// A value for each of up to four channels.
typedef struct clv_scalar {
  double val[4];
} clv_scalar;

// When an iteration stops: after `max_count` rounds, at a step under `epsilon`, or at the first of the two.
typedef struct clv_term_criteria {
  // The sum of the `TERM_CRITERIA_` constants that apply.
  int32_t kind;
  int32_t max_count;
  double epsilon;
} clv_term_criteria;

// A feature's place, diameter, direction in degrees (or -1), strength and pyramid level.
typedef struct clv_key_point {
  float x;
  float y;
  float size;
  float angle;
  float response;
  int32_t octave;
  int32_t class_id;
} clv_key_point;

// A place between pixels.
typedef struct clv_point2f {
  float x;
  float y;
} clv_point2f;

// A place between pixels, in doubles.
typedef struct clv_point2d {
  double x;
  double y;
} clv_point2d;

// A shape's raw (m), central (mu) and normalised central (nu) moments. The digits are the powers of x and y.
typedef struct clv_moments {
  double m00;
  double m10;
  double m01;
  double m20;
  double m11;
  double m02;
  double m30;
  double m21;
  double m12;
  double m03;
  double mu20;
  double mu11;
  double mu02;
  double mu30;
  double mu21;
  double mu12;
  double mu03;
  double nu20;
  double nu11;
  double nu02;
  double nu30;
  double nu21;
  double nu12;
  double nu03;
} clv_moments;

// A rectangle that is turned clockwise about its centre, by an angle in degrees.
typedef struct clv_rotated_rect {
  float center_x;
  float center_y;
  float width;
  float height;
  float angle;
} clv_rotated_rect;

// A query descriptor, the train descriptor that it matches, the train set of that one, and their distance.
typedef struct clv_dmatch {
  int32_t query_idx;
  int32_t train_idx;
  int32_t img_idx;
  float distance;
} clv_dmatch;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Frees the handle. NULL is allowed.
void clv_mat_release(struct clv_mat *mat);

// Frees the handle. NULL is allowed.
void clv_mapping_release(struct clv_mapping *mapping);

// Frees the handle. NULL is allowed.
void clv_mat_list_release(struct clv_mat_list *mat_list);

// Frees the handle. NULL is allowed.
void clv_context_release(struct clv_context *context);

// Frees the handle. NULL is allowed.
void clv_queue_release(struct clv_queue *queue);

// Frees the handle. NULL is allowed.
void clv_program_release(struct clv_program *program);

// Frees the handle. NULL is allowed.
void clv_kernel_release(struct clv_kernel *kernel);

// Frees the handle. NULL is allowed.
void clv_image2d_release(struct clv_image2d *image2d);

// Frees the handle. NULL is allowed.
void clv_pipeline_release(struct clv_pipeline *pipeline);

// Frees the handle. NULL is allowed.
void clv_stream_release(struct clv_stream *stream);

// Frees the handle. NULL is allowed.
void clv_event_release(struct clv_event *event);

// Frees the handle. NULL is allowed.
void clv_timer_release(struct clv_timer *timer);

// Frees the handle. NULL is allowed.
void clv_knn_release(struct clv_knn *knn);

// Frees the handle. NULL is allowed.
void clv_mog2_release(struct clv_mog2 *mog2);

// Frees the handle. NULL is allowed.
void clv_cascade_classifier_release(struct clv_cascade_classifier *cascade_classifier);

// Frees the handle. NULL is allowed.
void clv_hog_descriptor_release(struct clv_hog_descriptor *hog_descriptor);

// Frees the handle. NULL is allowed.
void clv_kaze_release(struct clv_kaze *kaze);

// Frees the handle. NULL is allowed.
void clv_akaze_release(struct clv_akaze *akaze);

// Frees the handle. NULL is allowed.
void clv_fast_feature_detector_release(struct clv_fast_feature_detector *fast_feature_detector);

// Frees the handle. NULL is allowed.
void clv_gftt_detector_release(struct clv_gftt_detector *gftt_detector);

// Frees the handle. NULL is allowed.
void clv_orb_release(struct clv_orb *orb);

// Frees the handle. NULL is allowed.
void clv_dis_optical_flow_release(struct clv_dis_optical_flow *dis_optical_flow);

// Frees the handle. NULL is allowed.
void clv_farneback_optical_flow_release(struct clv_farneback_optical_flow *farneback_optical_flow);

// Frees the handle. NULL is allowed.
void clv_sparse_pyr_lk_optical_flow_release(struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow);

// Frees the handle. NULL is allowed.
void clv_variational_refinement_release(struct clv_variational_refinement *variational_refinement);

// Frees the handle. NULL is allowed.
void clv_clahe_release(struct clv_clahe *clahe);

// Frees the handle. NULL is allowed.
void clv_bf_matcher_release(struct clv_bf_matcher *bf_matcher);

// Frees the handle. NULL is allowed.
void clv_stereo_bm_release(struct clv_stereo_bm *stereo_bm);

// Frees the handle. NULL is allowed.
void clv_device_release(struct clv_device *device);

// Gives `mat` new, uninitialised memory in the current context, unless it has this size and type already.
clv_status clv_mat_create(struct clv_mat *mat, int32_t rows, int32_t cols, int32_t depth, int32_t channels);

// As `clv_mat_create`, for up to 32 dimensions.
clv_status clv_mat_create_nd(struct clv_mat *mat,
                             const int32_t *sizes,
                             size_t sizes_count,
                             int32_t depth,
                             int32_t channels);

// Describes `mat`.
//
// `result` may be NULL.
clv_status clv_mat_get_info(const struct clv_mat *mat, struct clv_mat_info *result);

// Makes `dst` another header over the pixels of `src`.
clv_status clv_mat_share(const struct clv_mat *src, struct clv_mat *dst);

// Makes `dst` a view of a rectangle of `src`. It keeps the memory alive.
clv_status clv_mat_roi(const struct clv_mat *src, struct clv_mat *dst, struct clv_rect roi);

// Makes `dst` a view of one range for each dimension of `src`. `{INT32_MIN, INT32_MAX}` is a whole dimension.
clv_status clv_mat_view(const struct clv_mat *src,
                        struct clv_mat *dst,
                        const struct clv_range *ranges,
                        size_t ranges_count);

// Finds the size of the image that `mat` is a view of, and its place there.
//
// `whole_size` may be NULL.
// `offset` may be NULL.
clv_status clv_mat_locate_roi(const struct clv_mat *mat, struct clv_size *whole_size, struct clv_point *offset);

// Grows a view outward on each side, as far as its parent reaches.
clv_status clv_mat_adjust_roi(struct clv_mat *mat, int32_t top, int32_t bottom, int32_t left, int32_t right);

// Makes `dst` a column over a diagonal of `src`: 0 is the main one, and those above it are positive.
clv_status clv_mat_diag(const struct clv_mat *src, struct clv_mat *dst, int32_t d);

// Makes `dst` a header over the elements of `src` with other channels or rows; 0 keeps a value.
clv_status clv_mat_reshape(const struct clv_mat *src, struct clv_mat *dst, int32_t channels, int32_t rows);

// Makes `dst` a header of any shape over the elements of the continuous `src`. A 0 keeps a value.
clv_status clv_mat_reshape_nd(const struct clv_mat *src,
                              struct clv_mat *dst,
                              int32_t channels,
                              const int32_t *sizes,
                              size_t sizes_count);

// Fills `mat` from host rows that are `step` bytes apart; 0 means no gaps. `data` is free to change on return.
clv_status clv_mat_upload(const struct clv_mat *mat, const void *data, size_t step);

// Waits for `mat` and copies it to host rows that are `step` bytes apart; 0 means no gaps.
clv_status clv_mat_download(const struct clv_mat *mat, void *data, size_t step);

// Waits for `mat` and sets `data` to its first pixel on the host, with the matrix's own steps. The pixels stay valid
// until the mapping is released, whatever happens to `mat`. Meanwhile calls that would write the buffer are refused,
// and after a map for writing so are those that read it.
//
// Free `*result` with `clv_mapping_release`.
clv_status clv_mat_map(const struct clv_mat *mat, int32_t access, void **data, struct clv_mapping **result);

// Makes `dst` an image over part of a `cl_mem` of the current context, which is retained and not copied.
clv_status clv_mat_wrap(struct clv_mat *dst,
                        void *buffer,
                        size_t offset,
                        size_t step,
                        int32_t rows,
                        int32_t cols,
                        int32_t depth,
                        int32_t channels);

// The `cl_mem` of the whole buffer; NULL for an empty matrix. Retain it to use it after the matrix is gone.
clv_status clv_mat_handle(const struct clv_mat *mat, void **result);

// A list that holds headers over the given matrices, or none.
//
// Free `*result` with `clv_mat_list_release`.
clv_status clv_mat_list_create(const struct clv_mat *const *mats, size_t mats_count, struct clv_mat_list **result);

// The number of matrices in `list`.
//
// `result` may be NULL.
clv_status clv_mat_list_size(struct clv_mat_list *list, size_t *result);

// Makes `dst` a header over a matrix of `list`.
clv_status clv_mat_list_get(struct clv_mat_list *list, size_t index, struct clv_mat *dst);

// Allocates zeroed, pinned host memory for the current context. Uploads and downloads recognise any address inside it
// and run at the full speed of the bus. Free it with `clv_pinned_free`.
clv_status clv_pinned_alloc(size_t bytes, void **result);

// Frees memory from `clv_pinned_alloc`. NULL is allowed.
clv_status clv_pinned_free(void *memory);

// The number of devices on all platforms.
//
// `result` may be NULL.
clv_status clv_device_count(size_t *result);

// One of the devices that `clv_device_count` counts.
//
// Free `*result` with `clv_device_release`.
clv_status clv_device_get(size_t index, struct clv_device **result);

// The `cl_device_id`.
clv_status clv_device_handle(const struct clv_device *device, void **result);

// The context that new matrices belong to: the one bound to this thread, else the default, which is made on first use.
//
// Free `*result` with `clv_context_release`.
clv_status clv_context_current(struct clv_context **result);

// The process's one context for `device`.
//
// Free `*result` with `clv_context_release`.
clv_status clv_context_for_device(const struct clv_device *device, struct clv_context **result);

// The context for the device that `configuration` names, in the syntax of `OPENCV_OPENCL_DEVICE`.
//
// Free `*result` with `clv_context_release`.
clv_status clv_context_select(const char *configuration, struct clv_context **result);

// Retains an application's `cl_context`, one of its `cl_device_id`s, and an in-order `cl_command_queue` on both. With
// a NULL `queue` the library makes its own.
//
// Free `*result` with `clv_context_release`.
clv_status clv_context_adopt(void *context, void *device, void *queue, struct clv_context **result);

// Makes `context` the current one of the calling thread. NULL returns the thread to the default.
//
// `context` may be NULL.
clv_status clv_context_bind(const struct clv_context *context);

// Makes `context` the current one of every thread that has not bound another.
clv_status clv_context_make_default(const struct clv_context *context);

// The context's device.
//
// Free `*result` with `clv_device_release`.
clv_status clv_context_device(const struct clv_context *context, struct clv_device **result);

// The queue that the calling thread's calls use: that of the stream it has entered, else the context's own.
//
// Free `*result` with `clv_queue_release`.
clv_status clv_context_queue(const struct clv_context *context, struct clv_queue **result);

// The `cl_context`, not retained.
clv_status clv_context_handle(const struct clv_context *context, void **result);

// Another queue on the context's device, for users' kernels.
//
// Free `*result` with `clv_queue_release`.
clv_status clv_queue_create(const struct clv_context *context, struct clv_queue **result);

// Waits for all the work in `queue`.
clv_status clv_queue_finish(const struct clv_queue *queue);

// The `cl_command_queue`, not retained.
clv_status clv_queue_handle(const struct clv_queue *queue, void **result);

// Compiles OpenCL C for `context`, or for the current one if that is NULL. Repeats come from the caches. After
// `CLV_ERROR_BUILD_FAILED`, `clv_last_error` holds the compiler's log.
//
// `context` may be NULL.
// Free `*result` with `clv_program_release`.
clv_status clv_program_build(const struct clv_context *context,
                             const char *source,
                             const char *options,
                             struct clv_program **result);

// The `cl_program`, not retained.
clv_status clv_program_handle(const struct clv_program *program, void **result);

// A kernel of `program`, with no arguments set. Making one costs no driver call.
//
// Free `*result` with `clv_kernel_release`.
clv_status clv_kernel_create(const struct clv_program *program, const char *name, struct clv_kernel **result);

// Forgets all the arguments.
clv_status clv_kernel_clear(struct clv_kernel *kernel);

// Passes `mat` as OpenCV's `KernelArg` does, from parameter `*index` on, and moves `*index` past it: the buffer, the
// outer steps and the offset in bytes, then the sizes, the last of them as `cols * wscale / iwscale`. `flags` are
// `CLV_ARG_` bits. The kernel keeps the memory alive until parameter 0 is set again.
clv_status clv_kernel_set_mat(struct clv_kernel *kernel,
                              int32_t *index,
                              const struct clv_mat *mat,
                              int32_t flags,
                              int32_t wscale,
                              int32_t iwscale);

// Passes a number, a vector or a struct by value as parameter `*index`, and moves `*index` on.
clv_status clv_kernel_set_value(struct clv_kernel *kernel, int32_t *index, const void *value, size_t bytes);

// Passes `bytes` of `__local` memory as parameter `*index`, and moves `*index` on.
clv_status clv_kernel_set_local(struct clv_kernel *kernel, int32_t *index, size_t bytes);

// Passes a copy of `data` as the `__constant` pointer `*index`, and moves `*index` on.
clv_status clv_kernel_set_constant_buffer(struct clv_kernel *kernel, int32_t *index, const void *data, size_t bytes);

// Passes `image` as parameter `*index`, and moves `*index` on.
clv_status clv_kernel_set_image(struct clv_kernel *kernel, int32_t *index, const struct clv_image2d *image);

// Queues the kernel, with each global size rounded up as OpenCV does: to a multiple of the local size, or with no
// local sizes to 64, 256x8 or 8x4x4. `sync` waits for it. `queue` is NULL for the context's own.
//
// `queue` may be NULL.
clv_status clv_kernel_run(struct clv_kernel *kernel,
                          const size_t *global,
                          size_t global_count,
                          const size_t *local,
                          size_t local_count,
                          bool sync,
                          const struct clv_queue *queue);

// As `clv_kernel_run`, with no rounding.
//
// `queue` may be NULL.
clv_status clv_kernel_run_exactly(struct clv_kernel *kernel,
                                  const size_t *global,
                                  size_t global_count,
                                  const size_t *local,
                                  size_t local_count,
                                  bool sync,
                                  const struct clv_queue *queue);

// Describes `kernel` on its device.
//
// `result` may be NULL.
clv_status clv_kernel_get_info(struct clv_kernel *kernel, struct clv_kernel_info *result);

// A copy of `src` as an image, or with `alias` an image over its memory. It takes 1, 2 or 4 channels and no CV_64F.
// With `norm`, kernels read 8-bit and 16-bit integers as floats from 0 or -1 to 1.
//
// Free `*result` with `clv_image2d_release`.
clv_status clv_image2d_create(const struct clv_mat *src, bool norm, bool alias, struct clv_image2d **result);

// Retains an application's 2-D image, a `cl_mem` of the current context.
//
// Free `*result` with `clv_image2d_release`.
clv_status clv_image2d_wrap(void *image, struct clv_image2d **result);

// Replaces the image's pixels with those of `src`, which has its size and type.
clv_status clv_image2d_copy_from(const struct clv_image2d *image, const struct clv_mat *src);

// Copies the image's pixels into `dst`.
clv_status clv_image2d_copy_to(const struct clv_image2d *image, struct clv_mat *dst);

// The `cl_mem`, not retained.
clv_status clv_image2d_handle(const struct clv_image2d *image, void **result);

// Whether the current device has an image format for the type.
//
// `result` may be NULL.
clv_status clv_image2d_is_format_supported(int32_t depth, int32_t channels, bool norm, bool *result);

// Whether an image can share the memory of `src`.
//
// `result` may be NULL.
clv_status clv_image2d_can_alias(const struct clv_mat *src, bool *result);

// Ends the recording and compiles it; `outputs` are the matrices that each run is to give. The matrices that the
// recording made hold no pixels, and may be released or reused.
//
// Free `*result` with `clv_pipeline_release`.
clv_status clv_pipeline_end(const struct clv_mat *const *outputs, size_t outputs_count, struct clv_pipeline **result);

// Forgets the calling thread's recording, if it has one.
clv_status clv_pipeline_cancel(void);

// Whether `inputs` have the sizes, types and context of the examples, and lie as they did in any parent.
//
// `result` may be NULL.
clv_status clv_pipeline_accepts(const struct clv_pipeline *pipeline,
                                const struct clv_mat *const *inputs,
                                size_t inputs_count,
                                bool *result);

// The kernels in a run.
//
// `result` may be NULL.
clv_status clv_pipeline_launches(const struct clv_pipeline *pipeline, size_t *result);

// Whether a run writes to the input of this index.
//
// `result` may be NULL.
clv_status clv_pipeline_writes_input(const struct clv_pipeline *pipeline, size_t index, bool *result);

// Runs once on blank inputs and waits, changing no matrix. Some drivers finish compiling only then.
clv_status clv_pipeline_warm_up(const struct clv_pipeline *pipeline);

// A new stream of `context`, or of the current one if that is NULL.
//
// `context` may be NULL.
// Free `*result` with `clv_stream_release`.
clv_status clv_stream_create(const struct clv_context *context, struct clv_stream **result);

// Sends the calling thread's calls to `stream`, and makes its context current, until `clv_stream_leave`.
clv_status clv_stream_enter(const struct clv_stream *stream);

// Returns the calling thread to where it was before it entered `stream`, and starts the work queued.
clv_status clv_stream_leave(const struct clv_stream *stream);

// As `clv_mat_upload`, in `stream`. With pinned `data` it returns at once, and `data` must not change until the stream
// has come that far.
clv_status clv_stream_upload(const struct clv_stream *stream, const struct clv_mat *mat, const void *data, size_t step);

// As `clv_mat_download`, in `stream`. With pinned `data` it returns at once, and the pixels are there when the stream
// has come that far.
clv_status clv_stream_download(const struct clv_stream *stream, const struct clv_mat *mat, void *data, size_t step);

// Waits for all the work in `stream`.
clv_status clv_stream_finish(const struct clv_stream *stream);

// An event after the work queued so far.
//
// Free `*result` with `clv_event_release`.
clv_status clv_stream_record(const struct clv_stream *stream, struct clv_event **result);

// Holds back the later work of `stream` until `event` has happened. The host does not wait.
clv_status clv_stream_wait_event(const struct clv_stream *stream, const struct clv_event *event);

// Waits until `event` has happened.
clv_status clv_event_wait(const struct clv_event *event);

// Whether `event` has happened.
//
// `result` may be NULL.
clv_status clv_event_is_done(const struct clv_event *event, bool *result);

// A timer for the current context.
//
// Free `*result` with `clv_timer_release`.
clv_status clv_timer_create(struct clv_timer **result);

// Starts to time the calling thread's calls, which go to a stream of the timer's own.
clv_status clv_timer_start(struct clv_timer *timer);

// Stops the timer, on the thread that started it, and waits for the calls.
clv_status clv_timer_stop(struct clv_timer *timer);

// How many calls gave the device work between the last start and stop.
//
// `result` may be NULL.
clv_status clv_timer_call_count(struct clv_timer *timer, size_t *result);

// The device time of one of those calls, and as the result its name.
//
// `nanoseconds` may be NULL.
// Free `*result` with `clv_free`.
clv_status clv_timer_call(struct clv_timer *timer, size_t index, int64_t *nanoseconds, char **result);

// Waits for all the work queued in the current context. A fault of an earlier call shows here at the latest.
clv_status clv_finish(void);

// Whether there is an OpenCL runtime with at least one device.
//
// `result` may be NULL.
clv_status clv_have_opencl(bool *result);

// Whether calls have a device to run on.
//
// `result` may be NULL.
clv_status clv_use_opencl(bool *result);

// Accepts `true`, for programs that switch OpenCL on. There is no host path to switch to, so `false` is an error.
clv_status clv_set_use_opencl(bool flag);

// Waits for the current context, and gives its idle buffers, pinned memory and cached tables back to the driver.
clv_status clv_trim_memory(void);

// Forgets the current context's compiled programs. Later calls load them from the disk cache, or compile them again.
clv_status clv_trim_programs(void);

// The bytes that the current context's buffer pool holds for reuse.
//
// `result` may be NULL.
clv_status clv_pooled_bytes(size_t *result);

// The OpenCL C name of a type, such as `float3`.
//
// `result` may be NULL.
clv_status clv_type_to_str(int32_t depth, int32_t channels, const char **result);

// The name of an integer type of the same size, for kernels that only move pixels.
//
// `result` may be NULL.
clv_status clv_memop_type_to_str(int32_t depth, int32_t channels, const char **result);

// As `memopTypeToStr`, with narrow integer channels packed into wider lanes.
//
// `result` may be NULL.
clv_status clv_vecop_type_to_str(int32_t depth, int32_t channels, const char **result);

// The OpenCL C function that converts `cn` channels as OpenCV does, or `noconvert` for equal depths.
//
// Free `*result` with `clv_free`.
clv_status clv_convert_type_str(int32_t sdepth, int32_t ddepth, int32_t cn, char **result);

// The option ` -D name=DIG(a)DIG(b)...` for a filter's coefficients in row order, as `ddepth` or their own depth.
//
// Free `*result` with `clv_free`.
clv_status clv_kernel_to_str(const struct clv_host_mat *kernel, int32_t ddepth, const char *name, char **result);

// The options that describe a matrix's type: `-D name_T=... -D name_T1=...`, then `_CN`, `_TSIZE`, `_T1SIZE` and
// `_DEPTH`.
//
// Free `*result` with `clv_free`.
clv_status clv_matrix_description(const char *name, int32_t depth, int32_t channels, char **result);

// The widest vector that suits every matrix's row, step and offset, starting from `widths` for its depth code. Empty
// `widths` are the current device's preferred ones. Empty matrices are ignored.
//
// `result` may be NULL.
clv_status clv_optimal_vector_width(const int32_t *widths,
                                    size_t widths_count,
                                    const struct clv_mat *const *mats,
                                    size_t mats_count,
                                    int32_t strategy,
                                    int32_t *result);

// Adds an image to a running total: `dst += src`, where `mask` is not 0.
//
// `src` is CV_8U, CV_16U, CV_32F or CV_64F. `dst` has its size and channels, and is CV_32F or CV_64F; for a CV_64F
// `src` it is CV_64F.
//
// `mask` may be NULL.
clv_status clv_accumulate(const struct clv_mat *src, struct clv_mat *dst, const struct clv_mat *mask);

// Adds an image's square to a running total: `dst += src * src`. The types are those of `accumulate`.
//
// `mask` may be NULL.
clv_status clv_accumulate_square(const struct clv_mat *src, struct clv_mat *dst, const struct clv_mat *mask);

// Adds the product of two images of one type to a running total: `dst += src1 * src2`. The types are those of
// `accumulate`.
//
// `mask` may be NULL.
clv_status clv_accumulate_product(const struct clv_mat *src1,
                                  const struct clv_mat *src2,
                                  struct clv_mat *dst,
                                  const struct clv_mat *mask);

// Updates a running average: `dst = dst * (1 - alpha) + src * alpha`. The types are those of `accumulate`.
//
// `mask` may be NULL.
clv_status clv_accumulate_weighted(const struct clv_mat *src,
                                   struct clv_mat *dst,
                                   double alpha,
                                   const struct clv_mat *mask);

// Adds two matrices, or a matrix and a scalar: `dst = saturate(src1 + src2)`. 32-bit integer sums wrap.
//
// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
//
// `mask` may be NULL.
clv_status clv_add(const struct clv_mat *src1,
                   const struct clv_mat *src2,
                   struct clv_mat *dst,
                   const struct clv_mat *mask,
                   int32_t dtype);

// As `clv_add`, with a scalar for `src2`.
clv_status clv_add_scalar(const struct clv_mat *src1,
                          struct clv_scalar src2,
                          struct clv_mat *dst,
                          const struct clv_mat *mask,
                          int32_t dtype);

// As `clv_add`, with a scalar for `src1`.
clv_status clv_scalar_add(struct clv_scalar src1,
                          const struct clv_mat *src2,
                          struct clv_mat *dst,
                          const struct clv_mat *mask,
                          int32_t dtype);

// Subtracts matrices or scalars: `dst = saturate(src1 - src2)`. The rules are those of `add`.
//
// `mask` may be NULL.
clv_status clv_subtract(const struct clv_mat *src1,
                        const struct clv_mat *src2,
                        struct clv_mat *dst,
                        const struct clv_mat *mask,
                        int32_t dtype);

// As `clv_subtract`, with a scalar for `src2`.
clv_status clv_subtract_scalar(const struct clv_mat *src1,
                               struct clv_scalar src2,
                               struct clv_mat *dst,
                               const struct clv_mat *mask,
                               int32_t dtype);

// As `clv_subtract`, with a scalar for `src1`.
clv_status clv_scalar_subtract(struct clv_scalar src1,
                               const struct clv_mat *src2,
                               struct clv_mat *dst,
                               const struct clv_mat *mask,
                               int32_t dtype);

// The distance between two matrices of one type, or a matrix and a scalar: `dst = saturate(|src1 - src2|)`. 32-bit
// integer results wrap.
clv_status clv_absdiff(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst);

// As `clv_absdiff`, with a scalar for `src2`.
clv_status clv_absdiff_scalar(const struct clv_mat *src1, struct clv_scalar src2, struct clv_mat *dst);

// As `clv_absdiff`, with a scalar for `src1`.
clv_status clv_scalar_absdiff(struct clv_scalar src1, const struct clv_mat *src2, struct clv_mat *dst);

// Blends two images, or an image and a scalar: `dst = saturate(src1 * alpha + src2 * beta + gamma)`.
//
// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
clv_status clv_add_weighted(const struct clv_mat *src1,
                            double alpha,
                            const struct clv_mat *src2,
                            double beta,
                            double gamma,
                            struct clv_mat *dst,
                            int32_t dtype);

// As `clv_add_weighted`, with a scalar for `src2`.
clv_status clv_add_weighted_scalar(const struct clv_mat *src1,
                                   double alpha,
                                   struct clv_scalar src2,
                                   double beta,
                                   double gamma,
                                   struct clv_mat *dst,
                                   int32_t dtype);

// As `clv_add_weighted`, with a scalar for `src1`.
clv_status clv_scalar_add_weighted(struct clv_scalar src1,
                                   double alpha,
                                   const struct clv_mat *src2,
                                   double beta,
                                   double gamma,
                                   struct clv_mat *dst,
                                   int32_t dtype);

// Adds a multiple of one matrix to another of its size and type: `dst = saturate(src1 * alpha + src2)`.
clv_status clv_scale_add(const struct clv_mat *src1, double alpha, const struct clv_mat *src2, struct clv_mat *dst);

// The bitwise AND of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
//
// `mask` may be NULL.
clv_status clv_bitwise_and(const struct clv_mat *src1,
                           const struct clv_mat *src2,
                           struct clv_mat *dst,
                           const struct clv_mat *mask);

// As `clv_bitwise_and`, with a scalar for `src2`.
clv_status clv_bitwise_and_scalar(const struct clv_mat *src1,
                                  struct clv_scalar src2,
                                  struct clv_mat *dst,
                                  const struct clv_mat *mask);

// As `clv_bitwise_and`, with a scalar for `src1`.
clv_status clv_scalar_bitwise_and(struct clv_scalar src1,
                                  const struct clv_mat *src2,
                                  struct clv_mat *dst,
                                  const struct clv_mat *mask);

// The bitwise OR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
//
// `mask` may be NULL.
clv_status clv_bitwise_or(const struct clv_mat *src1,
                          const struct clv_mat *src2,
                          struct clv_mat *dst,
                          const struct clv_mat *mask);

// As `clv_bitwise_or`, with a scalar for `src2`.
clv_status clv_bitwise_or_scalar(const struct clv_mat *src1,
                                 struct clv_scalar src2,
                                 struct clv_mat *dst,
                                 const struct clv_mat *mask);

// As `clv_bitwise_or`, with a scalar for `src1`.
clv_status clv_scalar_bitwise_or(struct clv_scalar src1,
                                 const struct clv_mat *src2,
                                 struct clv_mat *dst,
                                 const struct clv_mat *mask);

// The bitwise XOR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
//
// `mask` may be NULL.
clv_status clv_bitwise_xor(const struct clv_mat *src1,
                           const struct clv_mat *src2,
                           struct clv_mat *dst,
                           const struct clv_mat *mask);

// As `clv_bitwise_xor`, with a scalar for `src2`.
clv_status clv_bitwise_xor_scalar(const struct clv_mat *src1,
                                  struct clv_scalar src2,
                                  struct clv_mat *dst,
                                  const struct clv_mat *mask);

// As `clv_bitwise_xor`, with a scalar for `src1`.
clv_status clv_scalar_bitwise_xor(struct clv_scalar src1,
                                  const struct clv_mat *src2,
                                  struct clv_mat *dst,
                                  const struct clv_mat *mask);

// Inverts every bit of a matrix of any type.
//
// `mask` may be NULL.
clv_status clv_bitwise_not(const struct clv_mat *src, struct clv_mat *dst, const struct clv_mat *mask);

// Blends two images with a pair of weights for each pixel:
// `dst = (src1 * weights1 + src2 * weights2) / (weights1 + weights2 + 1e-5)`.
//
// The images are both CV_8U or both CV_32F, with any channels. The weights are CV_32FC1.
clv_status clv_blend_linear(const struct clv_mat *src1,
                            const struct clv_mat *src2,
                            const struct clv_mat *weights1,
                            const struct clv_mat *weights2,
                            struct clv_mat *dst);

// Compares two matrices of one type, or a matrix and a number. Each CV_8U element of `dst` is 255 where the test
// holds, else 0.
//
// A scalar's first value serves all channels. Integers meet its true value, and CV_32F its nearest float. With a NaN,
// only `CMP_NE` holds.
clv_status clv_compare(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst, int32_t cmpop);

// As `clv_compare`, with a scalar for `src2`.
clv_status clv_compare_scalar(const struct clv_mat *src1, struct clv_scalar src2, struct clv_mat *dst, int32_t cmpop);

// As `clv_compare`, with a scalar for `src1`.
clv_status clv_scalar_compare(struct clv_scalar src1, const struct clv_mat *src2, struct clv_mat *dst, int32_t cmpop);

// Finds the pixels whose channels all lie between two bounds, both included. `dst` is CV_8UC1: 255 there, else 0.
//
// The bounds are both matrices of the size and type of `src`, or for up to 4 channels both scalars, which are rounded
// to its depth. Takes every depth but CV_16F.
clv_status clv_in_range(const struct clv_mat *src,
                        const struct clv_mat *lowerb,
                        const struct clv_mat *upperb,
                        struct clv_mat *dst);

// As `clv_in_range`, with a scalar for `lowerb` and `upperb`.
clv_status clv_in_range_scalar(const struct clv_mat *src,
                               struct clv_scalar lowerb,
                               struct clv_scalar upperb,
                               struct clv_mat *dst);

// Converts to another depth: `dst = saturate(src * alpha + beta)`. Takes and gives every depth, CV_16F included.
//
// `rtype` is the depth of `dst`; -1 keeps that of `src`. Ties round to even, and NaN becomes 0 in an integer.
clv_status clv_convert_to(const struct clv_mat *src, struct clv_mat *dst, int32_t rtype, double alpha, double beta);

// Converts CV_32F to half-precision floats, whose bits it gives as CV_16S, and those or CV_16F back to CV_32F.
clv_status clv_convert_fp16(const struct clv_mat *src, struct clv_mat *dst);

// Scales to 8 bits for display: `dst = saturate(|src * alpha + beta|)`. Takes every depth but CV_16F.
clv_status clv_convert_scale_abs(const struct clv_mat *src, struct clv_mat *dst, double alpha, double beta);

// Replaces each element by an entry of a table: `dst = lut[src]`.
//
// `src` has 8 or 16 bits, and `lut` 256 or 65536 entries of any depth, which `dst` takes. A signed value indexes by
// its bits, so -1 reads the last entry. `lut` has one channel, or one for each channel of `src`.
clv_status clv_lut(const struct clv_mat *src, const struct clv_mat *lut, struct clv_mat *dst);

// The lesser element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN, the
// result is that of `src2`.
clv_status clv_min(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst);

// As `clv_min`, with a scalar for `src2`.
clv_status clv_min_scalar(const struct clv_mat *src1, struct clv_scalar src2, struct clv_mat *dst);

// As `clv_min`, with a scalar for `src1`.
clv_status clv_scalar_min(struct clv_scalar src1, const struct clv_mat *src2, struct clv_mat *dst);

// The greater element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN,
// the result is that of `src2`.
clv_status clv_max(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst);

// As `clv_max`, with a scalar for `src2`.
clv_status clv_max_scalar(const struct clv_mat *src1, struct clv_scalar src2, struct clv_mat *dst);

// As `clv_max`, with a scalar for `src1`.
clv_status clv_scalar_max(struct clv_scalar src1, const struct clv_mat *src2, struct clv_mat *dst);

// Multiplies two matrices element by element, or a matrix and a scalar: `dst = saturate(scale * src1 * src2)`.
//
// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
// The unscaled product of CV_32S matrices wraps.
clv_status clv_multiply(const struct clv_mat *src1,
                        const struct clv_mat *src2,
                        struct clv_mat *dst,
                        double scale,
                        int32_t dtype);

// As `clv_multiply`, with a scalar for `src2`.
clv_status clv_multiply_scalar(const struct clv_mat *src1,
                               struct clv_scalar src2,
                               struct clv_mat *dst,
                               double scale,
                               int32_t dtype);

// As `clv_multiply`, with a scalar for `src1`.
clv_status clv_scalar_multiply(struct clv_scalar src1,
                               const struct clv_mat *src2,
                               struct clv_mat *dst,
                               double scale,
                               int32_t dtype);

// Divides matrices or scalars element by element: `dst = saturate(src1 * scale / src2)`.
//
// Division by 0 gives 0 in an integer result, and an infinity or NaN in a float one. Matrices match in size and
// channels. `dtype` is the depth of `dst`; it is required when their depths differ.
clv_status clv_divide(const struct clv_mat *src1,
                      const struct clv_mat *src2,
                      struct clv_mat *dst,
                      double scale,
                      int32_t dtype);

// As `clv_divide`, with a scalar for `src2`.
clv_status clv_divide_scalar(const struct clv_mat *src1,
                             struct clv_scalar src2,
                             struct clv_mat *dst,
                             double scale,
                             int32_t dtype);

// As `clv_divide`, with a scalar for `src1`.
clv_status clv_scalar_divide(struct clv_scalar src1,
                             const struct clv_mat *src2,
                             struct clv_mat *dst,
                             double scale,
                             int32_t dtype);

// Divides a number by each element: `dst = saturate(scale / src2)`.
clv_status clv_reciprocal(double scale, const struct clv_mat *src2, struct clv_mat *dst, int32_t dtype);

// Replaces each NaN in a CV_32F matrix by `val`.
clv_status clv_patch_nans(struct clv_mat *a, double val);

// The length of each vector: `sqrt(x * x + y * y)`. `x` and `y` have one size and type, CV_32F or CV_64F.
clv_status clv_magnitude(const struct clv_mat *x, const struct clv_mat *y, struct clv_mat *magnitude);

// The angle of each vector from the x axis toward the y axis, from 0 to a full turn. (0, 0) gives 0.
//
// `x` and `y` have one size and type, CV_32F or CV_64F. The error is under 0.0001 degrees in both.
clv_status clv_phase(const struct clv_mat *x, const struct clv_mat *y, struct clv_mat *angle, bool angle_in_degrees);

// `magnitude` and `phase` in one pass. Either output may be an input.
clv_status clv_cart_to_polar(const struct clv_mat *x,
                             const struct clv_mat *y,
                             struct clv_mat *magnitude,
                             struct clv_mat *angle,
                             bool angle_in_degrees);

// Vectors from their lengths and angles: `x = magnitude * cos(angle)`, `y = magnitude * sin(angle)`.
//
// The inputs have one size and type, CV_32F or CV_64F; with no `magnitude`, every length is 1. As in OpenCV, angles
// have the precision of CV_32F in both. Either output may be an input.
//
// `magnitude` may be NULL.
clv_status clv_polar_to_cart(const struct clv_mat *magnitude,
                             const struct clv_mat *angle,
                             struct clv_mat *x,
                             struct clv_mat *y,
                             bool angle_in_degrees);

// Raises e to each element of a CV_32F or CV_64F matrix.
clv_status clv_exp(const struct clv_mat *src, struct clv_mat *dst);

// The natural logarithm of each element's magnitude, for CV_32F and CV_64F.
//
// As in OpenCV, the result is always finite: in CV_32F, 0 gives about -88, and an infinity or NaN about 89.
clv_status clv_log(const struct clv_mat *src, struct clv_mat *dst);

// The square root of each element of a CV_32F or CV_64F matrix. A negative one gives NaN.
clv_status clv_sqrt(const struct clv_mat *src, struct clv_mat *dst);

// Raises each element to `power`. Takes every depth but CV_16F.
//
// A fractional power needs CV_32F or CV_64F, and gives NaN for a negative element. As in OpenCV it goes through `log`,
// so a very small power of 0 is not quite 0. Also as there, a power of an integer wraps at 32 bits before it is
// saturated, and a negative power of the integer 0 is the depth's greatest value.
clv_status clv_pow(const struct clv_mat *src, double power, struct clv_mat *dst);

// Multiplies each pixel, as a column of channels, by a matrix: `dst = saturate(m * src)`. Takes every depth.
//
// `m` has a row for each channel of `dst`, and a column for each channel of `src`. One more column is added as a
// shift.
clv_status clv_transform(const struct clv_mat *src, struct clv_mat *dst, const struct clv_host_mat *m);

// Makes a `BackgroundSubtractorKNN`. A `history` or `dist2Threshold` of 0 or less stands for the default.
//
// Free `*result` with `clv_knn_release`.
clv_status clv_create_background_subtractor_knn(int32_t history,
                                                double dist2_threshold,
                                                bool detect_shadows,
                                                struct clv_knn **result);

// Makes a `BackgroundSubtractorMOG2`. A `history` or `varThreshold` of 0 or less stands for the default.
//
// Free `*result` with `clv_mog2_release`.
clv_status clv_create_background_subtractor_mog2(int32_t history,
                                                 double var_threshold,
                                                 bool detect_shadows,
                                                 struct clv_mog2 **result);

// Converts an image from one colour space to another.
//
// Every conversion takes CV_8U. Channel orders, gray, XYZ, YCrCb and plain YUV also take CV_16U and CV_32F; HSV, HLS,
// Lab and Luv take CV_32F; Bayer mosaics take CV_16U, except with VNG. Float colours run from 0 to 1.
// A BGR or RGB input may have 3 or 4 channels, and `dstCn` may ask for 3 or 4 in such an output; 0 derives it.
// 4:2:0 needs an even width and height, 4:2:2 an even width, and a mosaic 3x3 pixels or more.
clv_status clv_cvt_color(const struct clv_mat *src, struct clv_mat *dst, int32_t code, int32_t dst_cn);

// Converts an NV12 or NV21 frame whose planes are apart to BGR, RGB, BGRA or RGBA.
//
// `src1` is the CV_8UC1 luma, with even sides. `src2` is the chroma: CV_8UC2 of half the width and height, or the same
// bytes as CV_8UC1.
clv_status clv_cvt_color_two_plane(const struct clv_mat *src1,
                                   const struct clv_mat *src2,
                                   struct clv_mat *dst,
                                   int32_t code);

// Makes a colour or gray image from a Bayer mosaic, as `cvtColor` does. `code` is one of the `COLOR_Bayer` codes.
clv_status clv_demosaicing(const struct clv_mat *src, struct clv_mat *dst, int32_t code, int32_t dst_cn);

// Multiplies matrices: `dst = alpha * src1 * src2 + beta * src3`.
//
// All are of one type: CV_32F or CV_64F, with one channel, or two for complex numbers. `flags` is a sum of GEMM_1_T,
// GEMM_2_T and GEMM_3_T, which transpose a matrix first, without conjugating it. `src3` is not read if it is absent or
// `beta` is 0. Any input may be `dst`. CV_32F is summed in single precision, in an order fixed by the sizes.
//
// `src3` may be NULL.
clv_status clv_gemm(const struct clv_mat *src1,
                    const struct clv_mat *src2,
                    double alpha,
                    const struct clv_mat *src3,
                    double beta,
                    struct clv_mat *dst,
                    int32_t flags);

// Makes a classifier with no model yet.
//
// Free `*result` with `clv_cascade_classifier_release`.
clv_status clv_create_cascade_classifier(struct clv_cascade_classifier **result);

// Makes a classifier from a model file, as `load` does.
//
// Free `*result` with `clv_cascade_classifier_release`.
clv_status clv_load_cascade_classifier(const char *filename, struct clv_cascade_classifier **result);

// Replaces each cluster of similar rectangles by its mean, and gives in `weights` how many it had.
//
// Two rectangles are similar if their edges differ by at most `eps` times the mean of the lesser width and the lesser
// height. A cluster is dropped if it has no more than `groupThreshold` members, or lies inside a stronger one. With a
// threshold of 0 the list stays as it is. Runs on the host.
//
// Free `*new_rect_list` with `clv_free`.
// Free `*weights` with `clv_free`.
clv_status clv_group_rectangles(const struct clv_rect *rect_list,
                                size_t rect_list_count,
                                struct clv_rect **new_rect_list,
                                size_t *new_rect_list_count,
                                int32_t **weights,
                                size_t *weights_count,
                                int32_t group_threshold,
                                double eps);

// The same, for callers who need no counts.
//
// Free `*new_rect_list` with `clv_free`.
clv_status clv_group_rectangles_plain(const struct clv_rect *rect_list,
                                      size_t rect_list_count,
                                      struct clv_rect **new_rect_list,
                                      size_t *new_rect_list_count,
                                      int32_t group_threshold,
                                      double eps);

// OpenCV's detector of upright people, for the default descriptor with its 64x128 window.
//
// Free `*result` with `clv_free`.
clv_status clv_hog_default_people_detector(float **result, size_t *result_count);

// OpenCV's detector that was trained on Daimler's pedestrians, for a 48x96 window.
//
// Free `*result` with `clv_free`.
clv_status clv_hog_daimler_people_detector(float **result, size_t *result_count);

// Makes the descriptor of Dalal and Triggs: a 64x128 window, 16x16 blocks 8 apart, 8x8 cells, 9 bins, and gamma.
//
// Free `*result` with `clv_hog_descriptor_release`.
clv_status clv_create_default_hog_descriptor(struct clv_hog_descriptor **result);

// Makes a descriptor of any layout.
//
// A block is whole cells, and the window is a block plus whole strides. Sides are at most 4096, bins 256 and the
// descriptor 2^20 values. A `_winSigma` of 0 or less means an eighth of a block's width plus its height.
//
// Free `*result` with `clv_hog_descriptor_release`.
clv_status clv_create_hog_descriptor(struct clv_size win_size,
                                     struct clv_size block_size,
                                     struct clv_size block_stride,
                                     struct clv_size cell_size,
                                     int32_t nbins,
                                     int32_t deriv_aperture,
                                     double win_sigma,
                                     int32_t histogram_norm_type,
                                     double l2_hys_threshold,
                                     bool gamma_correction,
                                     int32_t nlevels,
                                     bool signed_gradient,
                                     struct clv_hog_descriptor **result);

// Makes a descriptor from a file, as `load` does.
//
// Free `*result` with `clv_hog_descriptor_release`.
clv_status clv_load_hog_descriptor(const char *filename, struct clv_hog_descriptor **result);

// Makes a 1 x C x H x W blob from one image, as `blobFromImages` does.
clv_status clv_blob_from_image(const struct clv_mat *image,
                               struct clv_mat *blob,
                               double scalefactor,
                               struct clv_size size,
                               struct clv_scalar mean,
                               bool swap_rb,
                               bool crop,
                               int32_t ddepth);

// Makes an N x C x H x W blob: each image is resized to `size`, and becomes `(image - mean) * scalefactor`.
//
// With `crop` an image keeps its proportions, and its middle is taken. The rest is as in `blobFromFrames`.
clv_status clv_blob_from_images(const struct clv_mat *const *images,
                                size_t images_count,
                                struct clv_mat *blob,
                                double scalefactor,
                                struct clv_size size,
                                struct clv_scalar mean,
                                bool swap_rb,
                                bool crop,
                                int32_t ddepth);

// Makes a network's input from frames of any sizes: each is cropped, fitted to `size` by linear resizing, and becomes
// `(frame - mean) * scalefactor`. The result is that of `cvtColor`, `resize` and `copyMakeBorder` in turn.
//
// `images` are of one type, with 1 to 4 channels of any depth but CV_16F, and sides of at most 262,144. `crops` is
// empty, or has a rectangle inside each picture. An empty `size` is that of the first crop. `swapRB` swaps the first
// and third channels; `mean` and `scalefactor` apply after it, and the letterbox's `borderValue` before. `ddepth` is
// CV_32F, CV_16F, or with no mean or scale CV_8U. The `WithParams` functions of C++ and Python call this one.
//
// One launch takes 32 frames of NV12, or of CV_8U with 1, 3 or 4 channels. Other types are resized one by one first.
clv_status clv_blob_from_frames(const struct clv_mat *const *images,
                                size_t images_count,
                                struct clv_mat *blob,
                                struct clv_scalar scalefactor,
                                struct clv_size size,
                                struct clv_scalar mean,
                                bool swap_rb,
                                int32_t ddepth,
                                int32_t datalayout,
                                int32_t paddingmode,
                                struct clv_scalar border_value,
                                int32_t format,
                                const struct clv_rect *crops,
                                size_t crops_count);

// Maps rectangles in a blob of `blobSize` back to the picture of `size` that `paddingmode` fitted into it.
//
// The coordinates are truncated, and not clipped to the picture. `Image2BlobParams` has this as a method.
//
// Free `*r_img` with `clv_free`.
clv_status clv_blob_rects_to_image_rects(const struct clv_rect *r_blob,
                                         size_t r_blob_count,
                                         struct clv_rect **r_img,
                                         size_t *r_img_count,
                                         struct clv_size size,
                                         struct clv_size blob_size,
                                         int32_t paddingmode);

// Makes a `KAZE` object. Its setters say what each argument means.
//
// Free `*result` with `clv_kaze_release`.
clv_status clv_kaze_create(bool extended,
                           bool upright,
                           float threshold,
                           int32_t n_octaves,
                           int32_t n_octave_layers,
                           int32_t diffusivity,
                           struct clv_kaze **result);

// Makes an `AKAZE` object. Its setters say what each argument means.
//
// Free `*result` with `clv_akaze_release`.
clv_status clv_akaze_create(int32_t descriptor_type,
                            int32_t descriptor_size,
                            int32_t descriptor_channels,
                            float threshold,
                            int32_t n_octaves,
                            int32_t n_octave_layers,
                            int32_t diffusivity,
                            int32_t max_points,
                            struct clv_akaze **result);

// Finds edges with Canny's method: `edges` is CV_8UC1, 255 on an edge and 0 elsewhere.
//
// `image` is CV_8U; in colour, each pixel takes its strongest channel. An edge is a chain of gradient peaks above the
// lower threshold with one above the higher. `apertureSize` is the Sobel size: 3, 5 or 7.
// `L2gradient` measures gradients by length instead of by `|dx| + |dy|`.
clv_status clv_canny(const struct clv_mat *image,
                     struct clv_mat *edges,
                     double threshold1,
                     double threshold2,
                     int32_t aperture_size,
                     bool l2_gradient);

// Finds edges with Canny's method from an image's derivatives, which are CV_16S and of one size and type.
clv_status clv_canny_from_gradients(const struct clv_mat *dx,
                                    const struct clv_mat *dy,
                                    struct clv_mat *edges,
                                    double threshold1,
                                    double threshold2,
                                    bool l2_gradient);

// Labels the connected sets of pixels that are not 0, from 1 on, and returns the number of labels, counting the
// background's 0.
//
// `image` is CV_8UC1 or CV_8SC1, with at most 2^30 pixels. `connectivity` is 4 or 8. `ltype` is CV_32S, or CV_16U if
// the labels fit. Labels follow the components' first pixels in row order, or with 8 their first 2x2 blocks.
//
// `result` may be NULL.
clv_status clv_connected_components(const struct clv_mat *image,
                                    struct clv_mat *labels,
                                    int32_t connectivity,
                                    int32_t ltype,
                                    int32_t *result);

// Labels connected components in the order of one of OpenCV's algorithms.
//
// `result` may be NULL.
clv_status clv_connected_components_with_algorithm(const struct clv_mat *image,
                                                   struct clv_mat *labels,
                                                   int32_t connectivity,
                                                   int32_t ltype,
                                                   int32_t ccltype,
                                                   int32_t *result);

// Labels connected components as `connectedComponents` does, and measures each label, the background's too.
//
// `stats` is CV_32S with a row for each label: see `CC_STAT_LEFT`. `centroids` is CV_64F with a row of x and y, on a
// device without doubles too. The call waits for the number of labels, but not for the measures.
//
// `result` may be NULL.
clv_status clv_connected_components_with_stats(const struct clv_mat *image,
                                               struct clv_mat *labels,
                                               struct clv_mat *stats,
                                               struct clv_mat *centroids,
                                               int32_t connectivity,
                                               int32_t ltype,
                                               int32_t *result);

// Labels and measures connected components in the order of one of OpenCV's algorithms.
//
// `result` may be NULL.
clv_status clv_connected_components_with_stats_with_algorithm(const struct clv_mat *image,
                                                              struct clv_mat *labels,
                                                              struct clv_mat *stats,
                                                              struct clv_mat *centroids,
                                                              int32_t connectivity,
                                                              int32_t ltype,
                                                              int32_t ccltype,
                                                              int32_t *result);

// Moves corners of a CV_8UC1 or CV_32FC1 image to their places between pixels, without waiting.
//
// `corners` is CV_32F: a row or a column with two channels, or two columns. The window reaches `winSize`, 1 to 255,
// each way, less a middle that reaches `zeroZone` unless that is (-1, -1); the image is at least 4 pixels larger than
// it. There are at most 100 rounds. A corner that is outside the image, or would leave its window, stays as it is.
clv_status clv_corner_sub_pix(const struct clv_mat *image,
                              struct clv_mat *corners,
                              struct clv_size win_size,
                              struct clv_size zero_zone,
                              struct clv_term_criteria criteria);

// The smaller eigenvalue of the matrix of summed gradient products at each pixel, as CV_32FC1.
//
// `src` is CV_8UC1 or CV_32FC1. `blockSize` is the side of the sums, up to 32767, and `ksize` is as for `Sobel`. Up to
// a block of 9 and a `ksize` of 7, the image is read once and nothing but `dst` is written.
clv_status clv_corner_min_eigen_val(const struct clv_mat *src,
                                    struct clv_mat *dst,
                                    int32_t block_size,
                                    int32_t ksize,
                                    int32_t border_type);

// Harris's measure `det - k * trace^2` at each pixel, as CV_32FC1. The arguments are those of `cornerMinEigenVal`.
clv_status clv_corner_harris(const struct clv_mat *src,
                             struct clv_mat *dst,
                             int32_t block_size,
                             int32_t ksize,
                             double k,
                             int32_t border_type);

// As `cornerMinEigenVal`, with six channels: the greater eigenvalue, the smaller, then the x and y of each one's unit
// eigenvector.
clv_status clv_corner_eigen_vals_and_vecs(const struct clv_mat *src,
                                          struct clv_mat *dst,
                                          int32_t block_size,
                                          int32_t ksize,
                                          int32_t border_type);

// Lists the FAST corners of an image, as `FastFeatureDetector` does.
//
// Free `*keypoints` with `clv_free`.
clv_status clv_fast(const struct clv_mat *image,
                    struct clv_key_point **keypoints,
                    size_t *keypoints_count,
                    int32_t threshold,
                    bool nonmax_suppression,
                    int32_t kind);

// Makes a `FastFeatureDetector`.
//
// Free `*result` with `clv_fast_feature_detector_release`.
clv_status clv_fast_feature_detector_create(int32_t threshold,
                                            bool nonmax_suppression,
                                            int32_t kind,
                                            struct clv_fast_feature_detector **result);

// Makes a `GFTTDetector`. The arguments are those of `goodFeaturesToTrack`, and `detect` checks them.
//
// Free `*result` with `clv_gftt_detector_release`.
clv_status clv_gftt_detector_create(int32_t max_corners,
                                    double quality_level,
                                    double min_distance,
                                    int32_t block_size,
                                    bool use_harris_detector,
                                    double k,
                                    struct clv_gftt_detector **result);

// Makes a `GFTTDetector`, with `gradientSize` as the size of the Sobel filter.
//
// Free `*result` with `clv_gftt_detector_release`.
clv_status clv_gftt_detector_with_gradient_size(int32_t max_corners,
                                                double quality_level,
                                                double min_distance,
                                                int32_t block_size,
                                                int32_t gradient_size,
                                                bool use_harris_detector,
                                                double k,
                                                struct clv_gftt_detector **result);

// Lists the strongest corners of a CV_8UC1 or CV_32FC1 image: `corners` is a CV_32FC2 column of (x, y), or empty.
//
// Corners are the peaks of `cornerMinEigenVal`, or of `cornerHarris`, above `qualityLevel` times the greatest value
// under `mask`. They are taken from the strongest down, unless one that was taken is nearer than `minDistance`, up to
// `maxCorners`; 0 is no limit. The call waits for the number of peaks and of corners; the list stays on the device.
//
// `mask` may be NULL.
clv_status clv_good_features_to_track(const struct clv_mat *image,
                                      struct clv_mat *corners,
                                      int32_t max_corners,
                                      double quality_level,
                                      double min_distance,
                                      const struct clv_mat *mask,
                                      int32_t block_size,
                                      bool use_harris_detector,
                                      double k);

// Lists the strongest corners, with `gradientSize` as the size of the Sobel filter.
//
// `mask` may be NULL.
clv_status clv_good_features_with_gradient_size(const struct clv_mat *image,
                                                struct clv_mat *corners,
                                                int32_t max_corners,
                                                double quality_level,
                                                double min_distance,
                                                const struct clv_mat *mask,
                                                int32_t block_size,
                                                int32_t gradient_size,
                                                bool use_harris_detector,
                                                double k);

// Lists the strongest corners, and their responses as the CV_32FC1 column `cornersQuality`.
//
// `mask` may be NULL.
// `corners_quality` may be NULL.
clv_status clv_good_features_with_quality(const struct clv_mat *image,
                                          struct clv_mat *corners,
                                          int32_t max_corners,
                                          double quality_level,
                                          double min_distance,
                                          const struct clv_mat *mask,
                                          struct clv_mat *corners_quality,
                                          int32_t block_size,
                                          int32_t gradient_size,
                                          bool use_harris_detector,
                                          double k);

// Lists the lines through more than `threshold` of the pixels that are not 0 in a CV_8UC1 image, most votes first.
//
// `lines` is a CV_32FC2 column of (rho, theta), or empty; `HoughLinesWithAccumulator` adds the votes.
// `rho` and `theta` are the accumulator's steps, and the angles run from `min_theta` to `max_theta`. With
// `use_edgeval`, a pixel's vote counts as its value. `srn` and `stn` must be 0: for finer lines, use finer steps.
// A side is at most 32767, and the accumulator at most 2^28 cells. The call waits for the number of lines.
clv_status clv_hough_lines(const struct clv_mat *image,
                           struct clv_mat *lines,
                           double rho,
                           double theta,
                           int32_t threshold,
                           double srn,
                           double stn,
                           double min_theta,
                           double max_theta,
                           bool use_edgeval);

// As `HoughLines`, with `lines` a CV_32FC3 column of (rho, theta, votes).
clv_status clv_hough_lines_with_accumulator(const struct clv_mat *image,
                                            struct clv_mat *lines,
                                            double rho,
                                            double theta,
                                            int32_t threshold,
                                            double srn,
                                            double stn,
                                            double min_theta,
                                            double max_theta,
                                            bool use_edgeval);

// Finds segments among the pixels that are not 0 in a CV_8UC1 image: `lines` is a CV_32SC4 column of (x1, y1, x2, y2),
// or empty.
//
// A segment lies on a line with `threshold` votes, spans at least `minLineLength` in x or y, and has no gap over
// `maxLineGap`. OpenCV takes the pixels one by one in a random order, and this call takes them in rounds: the
// segments are the same on every run and device, and differ from OpenCV's about as those of another order would.
// The limits are those of `HoughLines`. The call waits for the number of pixels and of segments.
clv_status clv_hough_lines_p(const struct clv_mat *image,
                             struct clv_mat *lines,
                             double rho,
                             double theta,
                             int32_t threshold,
                             double min_line_length,
                             double max_line_gap);

// Makes an `ORB` object. Its setters say what each argument means.
//
// Free `*result` with `clv_orb_release`.
clv_status clv_orb_create(int32_t nfeatures,
                          float scale_factor,
                          int32_t nlevels,
                          int32_t edge_threshold,
                          int32_t first_level,
                          int32_t wta_k,
                          int32_t score_type,
                          int32_t patch_size,
                          int32_t fast_threshold,
                          struct clv_orb **result);

// Finds `dx^2 * dyy + dy^2 * dxx - 2 * dx * dy * dxy` as CV_32FC1; its extremes are corners.
//
// `src` is CV_8UC1 or CV_32FC1. `ksize` is the Sobel size, odd and from 1 to 31; up to 7 the work is one pass.
clv_status clv_pre_corner_detect(const struct clv_mat *src, struct clv_mat *dst, int32_t ksize, int32_t border_type);

// Compares each pixel of a CV_8UC1 image with the average of the block round it, less `C`.
//
// `thresholdType` is `THRESH_BINARY` or `THRESH_BINARY_INV`. `blockSize` is odd, from 3 to 32767. The border is
// replicated, and a view does not read its parent.
clv_status clv_adaptive_threshold(const struct clv_mat *src,
                                  struct clv_mat *dst,
                                  double max_value,
                                  int32_t adaptive_method,
                                  int32_t threshold_type,
                                  int32_t block_size,
                                  double c);

// Smooths an image but keeps its edges: each pixel of a disc counts by its nearness in space and in colour.
//
// Takes CV_8U and CV_32F with 1 or 3 channels; NaN pixels do not count. `d` is the disc's diameter, at most 1023; if
// it is 0 or less the radius is `1.5 * sigmaSpace`. A sigma of 0 or less leaves the image as it is.
clv_status clv_bilateral_filter(const struct clv_mat *src,
                                struct clv_mat *dst,
                                int32_t d,
                                double sigma_color,
                                double sigma_space,
                                int32_t border_type);

// Replaces each pixel with the mean of the `ksize` box round it. It is `boxFilter`, normalized, in the depth of `src`.
clv_status clv_blur(const struct clv_mat *src,
                    struct clv_mat *dst,
                    struct clv_size ksize,
                    struct clv_point anchor,
                    int32_t border_type);

// Sums the `ksize` box round each pixel, and divides by its area if `normalize` is set.
//
// Takes and gives CV_8U, CV_16U, CV_16S, CV_32S, CV_32F and CV_64F, with any number of channels. Each side of `ksize`
// is at most 32767, and hardly affects the time. Integer sums are exact, then saturate. The border cannot be
// `BORDER_WRAP`.
clv_status clv_box_filter(const struct clv_mat *src,
                          struct clv_mat *dst,
                          int32_t ddepth,
                          struct clv_size ksize,
                          struct clv_point anchor,
                          bool normalize,
                          int32_t border_type);

// Sums the squares in the `ksize` box round each pixel, and divides by its area if `normalize` is set.
//
// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A `ddepth` of -1 is CV_32F for integers and CV_64F for floats. The
// rest is as for `boxFilter`; unlike OpenCV's, it honours `BORDER_ISOLATED`.
clv_status clv_sqr_box_filter(const struct clv_mat *src,
                              struct clv_mat *dst,
                              int32_t ddepth,
                              struct clv_size ksize,
                              struct clv_point anchor,
                              bool normalize,
                              int32_t border_type);

// Correlates an image with `kernel`, which is not flipped: `dst = saturate(sum of pixel * coefficient + delta)`.
//
// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The kernel has one channel.
// The time grows with the coefficients that are not 0, until they are a few hundred. From then on the sums come from
// Fourier transforms, and it hardly grows. As in OpenCV, a pixel that is not finite then spoils a wide area.
clv_status clv_filter_2d(const struct clv_mat *src,
                         struct clv_mat *dst,
                         int32_t ddepth,
                         const struct clv_host_mat *kernel,
                         struct clv_point anchor,
                         double delta,
                         int32_t border_type);

// Blurs an image with a Gaussian. Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels.
//
// Each side of `ksize` is odd and at most 32767, or 0 to derive it from its sigma. A sigma of 0 is derived from the
// size, and a `sigmaY` of 0 is `sigmaX`. CV_8U and CV_16U use OpenCV's fixed-point arithmetic, on views too.
clv_status clv_gaussian_blur(const struct clv_mat *src,
                             struct clv_mat *dst,
                             struct clv_size ksize,
                             double sigma_x,
                             double sigma_y,
                             int32_t border_type);

// Returns a column of `ksize` samples of a Gaussian, which sum to 1, on the host.
//
// `ksize` is from 1 to 32767. A `sigma` of 0 or less is derived from it. `ktype` is CV_32F or CV_64F.
//
// Free `result->data` with `clv_free`.
clv_status clv_get_gaussian_kernel(int32_t ksize, double sigma, int32_t ktype, struct clv_host_mat *result);

// Gives the columns of coefficients with which `sepFilter2D` finds a derivative, on the host.
//
// `dx`, `dy` and `ksize` are as for `Sobel`, and any `ksize` below 1 is Scharr's filter. With `normalize`, the
// result of the filter is the derivative per pixel. `ktype` is CV_32F or CV_64F.
//
// Free `kx->data` with `clv_free`.
// Free `ky->data` with `clv_free`.
clv_status clv_get_deriv_kernels(struct clv_host_mat *kx,
                                 struct clv_host_mat *ky,
                                 int32_t dx,
                                 int32_t dy,
                                 int32_t ksize,
                                 bool normalize,
                                 int32_t ktype);

// Adds the two second Sobel derivatives of an image, in one pass: `dst = saturate(sum * scale + delta)`.
//
// `ksize` is odd and at most 31; 1 is the 3x3 cross with -4 in its middle. Takes CV_8U, CV_16U, CV_16S, CV_32F and
// CV_64F, with any number of channels, and gives those, CV_8S and CV_32S.
clv_status clv_laplacian(const struct clv_mat *src,
                         struct clv_mat *dst,
                         int32_t ddepth,
                         int32_t ksize,
                         double scale,
                         double delta,
                         int32_t border_type);

// Replaces each element with the median of the `ksize` square round it, in any number of channels.
//
// `ksize` is odd. Up to 7 the image is CV_8U, CV_16U, CV_16S or CV_32F; above that, and up to 1023, it is CV_8U and
// the time grows at most in step with `ksize`. The border is replicated, and a view does not read its parent.
clv_status clv_median_blur(const struct clv_mat *src, struct clv_mat *dst, int32_t ksize);

// Correlates the rows of an image with `kernelX` and its columns with `kernelY`, then adds `delta`.
//
// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each kernel is one row or one
// column of at most 32767 coefficients.
clv_status clv_sep_filter_2d(const struct clv_mat *src,
                             struct clv_mat *dst,
                             int32_t ddepth,
                             const struct clv_host_mat *kernel_x,
                             const struct clv_host_mat *kernel_y,
                             struct clv_point anchor,
                             double delta,
                             int32_t border_type);

// Finds a derivative of an image with a Sobel filter: `dst = saturate(derivative * scale + delta)`.
//
// `dx` and `dy` are the orders, each below the size. `ksize` is odd and at most 31; 1 does not smooth, and
// `FILTER_SCHARR` is Scharr's filter for one first derivative. Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and
// CV_64F, with any number of channels.
clv_status clv_sobel(const struct clv_mat *src,
                     struct clv_mat *dst,
                     int32_t ddepth,
                     int32_t dx,
                     int32_t dy,
                     int32_t ksize,
                     double scale,
                     double delta,
                     int32_t border_type);

// Finds one first derivative of an image with Scharr's 3x3 filter. It is `Sobel` with `FILTER_SCHARR`.
clv_status clv_scharr(const struct clv_mat *src,
                      struct clv_mat *dst,
                      int32_t ddepth,
                      int32_t dx,
                      int32_t dy,
                      double scale,
                      double delta,
                      int32_t border_type);

// Finds both first Sobel derivatives of a CV_8UC1 image in one pass, as CV_16SC1. `ksize` must be 3.
clv_status clv_spatial_gradient(const struct clv_mat *src,
                                struct clv_mat *dx,
                                struct clv_mat *dy,
                                int32_t ksize,
                                int32_t border_type);

// Makes a `DISOpticalFlow` with the settings of a preset.
//
// Free `*result` with `clv_dis_optical_flow_release`.
clv_status clv_dis_optical_flow_create(int32_t preset, struct clv_dis_optical_flow **result);

// Finds dense flow with Farneback's method: `flow` is CV_32FC2, and `prev` at (x, y) is `next` at (x, y) + `flow`.
//
// The frames have one channel, one size with sides up to 32767, and one depth, which is not CV_16F. There are up to
// `levels` coarser levels, each `pyr_scale` (between 0 and 1) of the one before, while their sides are 32 or more. At
// each, a quadratic is fitted round every pixel, out to `poly_n` (1 to 255) pixels with the weights of a Gaussian of
// `poly_sigma`. Then the flow is improved `iterations` times (at most 1000), from means over `winsize` (1 to 511).
//
// `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `flow`, and `OPTFLOW_FARNEBACK_GAUSSIAN`. A box with a
// `winsize` of 1 is the pixel alone; OpenCV adds the first row and column to it.
clv_status clv_calc_optical_flow_farneback(const struct clv_mat *prev,
                                           const struct clv_mat *next,
                                           struct clv_mat *flow,
                                           double pyr_scale,
                                           int32_t levels,
                                           int32_t winsize,
                                           int32_t iterations,
                                           int32_t poly_n,
                                           double poly_sigma,
                                           int32_t flags);

// Makes a `FarnebackOpticalFlow`. The parameters are those of `calcOpticalFlowFarneback`.
//
// Free `*result` with `clv_farneback_optical_flow_release`.
clv_status clv_farneback_optical_flow_create(int32_t num_levels,
                                             double pyr_scale,
                                             bool fast_pyramids,
                                             int32_t win_size,
                                             int32_t num_iters,
                                             int32_t poly_n,
                                             double poly_sigma,
                                             int32_t flags,
                                             struct clv_farneback_optical_flow **result);

// Follows points from one frame to the next with the pyramidal Lucas-Kanade method.
//
// Each frame is an image, or a pyramid from `buildOpticalFlowPyramid`; a list of one matrix is an image. The images
// are CV_8U, of one size, with 1 to 4 channels, and a view reads its parent. `prevPts` is a row or a column of
// CV_32FC2, or two columns of CV_32FC1, and `nextPts` gets its shape. Each side of `winSize` is from 3 to 1024.
//
// `status` is a CV_8U column with 1 for each point that was found. It is 0 if the window left the image, or if its
// least eigenvalue for each pixel is under `minEigThreshold`. `err` is a CV_32F column with each window's mean
// absolute difference, or 0 for a lost point. `flags` may have `OPTFLOW_USE_INITIAL_FLOW`, to start from `nextPts`,
// and `OPTFLOW_LK_GET_MIN_EIGENVALS`, for that eigenvalue in `err`.
//
// `err` may be NULL.
clv_status clv_calc_optical_flow_pyr_lk(const struct clv_mat *const *prev_img,
                                        size_t prev_img_count,
                                        const struct clv_mat *const *next_img,
                                        size_t next_img_count,
                                        const struct clv_mat *prev_pts,
                                        struct clv_mat *next_pts,
                                        struct clv_mat *status,
                                        struct clv_mat *err,
                                        struct clv_size win_size,
                                        int32_t max_level,
                                        struct clv_term_criteria criteria,
                                        int32_t flags,
                                        double min_eig_threshold);

// Makes a `SparsePyrLKOpticalFlow`. The parameters are those of `calcOpticalFlowPyrLK`.
//
// Free `*result` with `clv_sparse_pyr_lk_optical_flow_release`.
clv_status clv_sparse_pyr_lk_optical_flow_create(struct clv_size win_size,
                                                 int32_t max_level,
                                                 struct clv_term_criteria crit,
                                                 int32_t flags,
                                                 double min_eig_threshold,
                                                 struct clv_sparse_pyr_lk_optical_flow **result);

// Makes the pyramid of a CV_8U image for `calcOpticalFlowPyrLK`, so that a frame serves two calls, and returns its
// last level: `maxLevel`, or less if a further one would be no larger than the window.
//
// With `withDerivatives`, each level is followed by its CV_16S Scharr derivatives, in x and y for each channel. The
// borders say what the tracker sees outside a level. The default ones need no memory, so unlike OpenCV's a level is a
// view with margins only if it has another border, or is the copy of a view. With `tryReuseInputImage`, a view with a
// window's width of its parent all round is not copied.
//
// `result` may be NULL.
clv_status clv_build_optical_flow_pyramid(const struct clv_mat *img,
                                          struct clv_mat_list *pyramid,
                                          struct clv_size win_size,
                                          int32_t max_level,
                                          bool with_derivatives,
                                          int32_t pyr_border,
                                          int32_t deriv_border,
                                          bool try_reuse_input_image,
                                          int32_t *result);

// Makes a `VariationalRefinement` with 5 iterations of 5 sweeps, omega 1.6, alpha 20, delta 5, gamma 10 and epsilon
// 0.001.
//
// Free `*result` with `clv_variational_refinement_release`.
clv_status clv_variational_refinement_create(struct clv_variational_refinement **result);

// Converts maps for `remap` to the kind whose first map has the type `dstmap1type`.
//
// CV_32FC1 gives x and y; CV_32FC2 gives both in `dstmap1`; CV_16SC2 gives whole pixels, with 1/32 steps in a CV_16UC1
// `dstmap2`, or with `nninterpolation` the nearest pixels alone. A type of 0 turns float maps into fixed-point ones
// and back. Where there is no second map, `dstmap2` becomes empty.
//
// `map2` may be NULL.
// `dstmap2` may be NULL.
clv_status clv_convert_maps(const struct clv_mat *map1,
                            const struct clv_mat *map2,
                            struct clv_mat *dstmap1,
                            struct clv_mat *dstmap2,
                            int32_t depth,
                            int32_t channels,
                            bool nninterpolation);

// Samples an image where the maps say: `dst(x, y) = src(map1(x, y), map2(x, y))`. `dst` has the maps' size.
//
// The maps are CV_32FC1 and CV_32FC1, CV_32FC2 alone, or the CV_16SC2 forms of `convertMaps`. With `WARP_RELATIVE_MAP`
// in `interpolation` they hold distances from the output pixel. A coordinate that is NaN or infinite lies outside the
// image. Types, limits and borders are as in `warpAffine`.
//
// `map2` may be NULL.
clv_status clv_remap(const struct clv_mat *src,
                     struct clv_mat *dst,
                     const struct clv_mat *map1,
                     const struct clv_mat *map2,
                     int32_t interpolation,
                     int32_t border_mode,
                     struct clv_scalar border_value);

// Scales an image to `dsize` or, if that is empty, by the factors `fx` and `fy`.
//
// Takes any number of channels. `INTER_NEAREST` and `INTER_NEAREST_EXACT` take every depth, `INTER_LINEAR_EXACT` all
// but CV_16F, and the others CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. A side of `dst` is at most 4194304.
// The host makes a table of weights for the rows and columns, which stays on the device for later calls.
clv_status clv_resize(const struct clv_mat *src,
                      struct clv_mat *dst,
                      struct clv_size dsize,
                      double fx,
                      double fy,
                      int32_t interpolation);

// The 2x3 CV_64F transform that turns an image anticlockwise by `angle` degrees about `center`, and scales it.
//
// Free `result->data` with `clv_free`.
clv_status clv_get_rotation_matrix2d(struct clv_point2f center,
                                     double angle,
                                     double scale,
                                     struct clv_host_mat *result);

// The 2x3 CV_64F transform that takes the three points of `src` to those of `dst`. Points on one line give zeros.
//
// Free `result->data` with `clv_free`.
clv_status clv_get_affine_transform(const struct clv_host_mat *src,
                                    const struct clv_host_mat *dst,
                                    struct clv_host_mat *result);

// The 3x3 CV_64F transform that takes the four points of `src` to those of `dst`.
//
// Its last value is 1, unless that must be 0; then its norm is 1. Three points on one line give a singular matrix.
// The solution has a closed form, so `solveMethod` has no effect.
//
// Free `result->data` with `clv_free`.
clv_status clv_get_perspective_transform(const struct clv_host_mat *src,
                                         const struct clv_host_mat *dst,
                                         int32_t solve_method,
                                         struct clv_host_mat *result);

// The inverse of a 2x3 transform: CV_32F if `M` is, and else CV_64F. A singular one gives zeros.
//
// Free `i_m->data` with `clv_free`.
clv_status clv_invert_affine_transform(const struct clv_host_mat *m, struct clv_host_mat *i_m);

// Makes maps for `remap` that show a camera's image without distortion, turned by `R`, as `newCameraMatrix` sees it.
//
// `distCoeffs` holds the first 4, 5, 8, 12 or 14 of k1, k2, p1, p2, k3 to k6, s1 to s4, tauX and tauY, or is empty.
// An empty `R` is the identity. `newCameraMatrix` is 3x3 or 3x4; if empty, it is `cameraMatrix` centred on `size`.
// `m1type` is CV_16SC2, CV_32FC1 or CV_32FC2, as in `convertMaps`. In Python, pass `map1=UMat()` to keep the maps on
// the device.
//
// `map2` may be NULL.
clv_status clv_init_undistort_rectify_map(const struct clv_host_mat *camera_matrix,
                                          const struct clv_host_mat *dist_coeffs,
                                          const struct clv_host_mat *r,
                                          const struct clv_host_mat *new_camera_matrix,
                                          struct clv_size size,
                                          int32_t depth,
                                          int32_t channels,
                                          struct clv_mat *map1,
                                          struct clv_mat *map2);

// Removes a lens's distortion from an image, with linear interpolation and a black border.
//
// The arguments are as in `initUndistortRectifyMap`, but an empty `newCameraMatrix` is `cameraMatrix`. For a stream of
// frames it is faster to make the maps once and call `remap`.
clv_status clv_undistort(const struct clv_mat *src,
                         struct clv_mat *dst,
                         const struct clv_host_mat *camera_matrix,
                         const struct clv_host_mat *dist_coeffs,
                         const struct clv_host_mat *new_camera_matrix);

// Applies the 2x3 affine transform `M` to an image. An empty `dsize` is the size of `src`.
//
// `flags` is an interpolation up to `INTER_LANCZOS4`, with `WARP_INVERSE_MAP` if `M` leads from `dst` to `src`.
// As in OpenCV 4, points are rounded to 1/32 pixel, and a singular `M` samples the origin. `M` must be finite.
// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, and with `INTER_NEAREST` CV_8S and CV_32S too, with any number of
// channels. A side of `src` is at most 32766. Through `BORDER_TRANSPARENT`, a newly allocated `dst` shows 0.
clv_status clv_warp_affine(const struct clv_mat *src,
                           struct clv_mat *dst,
                           const struct clv_host_mat *m,
                           struct clv_size dsize,
                           int32_t flags,
                           int32_t border_mode,
                           struct clv_scalar border_value);

// Applies the 3x3 perspective transform `M` to an image. All else is as in `warpAffine`.
//
// Points are found to 46 bits, so very rarely one takes the next 1/32 step to OpenCV's. A point more than 32767
// pixels from the origin loses its fraction.
clv_status clv_warp_perspective(const struct clv_mat *src,
                                struct clv_mat *dst,
                                const struct clv_host_mat *m,
                                struct clv_size dsize,
                                int32_t flags,
                                int32_t border_mode,
                                struct clv_scalar border_value);

// Resamples an image so that a row is a ray from `center`, and a column a circle of radius up to `maxRadius`.
//
// `flags` is an interpolation, plus `WARP_POLAR_LOG` for radii that grow exponentially, and `WARP_INVERSE_MAP` for the
// way back. Pixels with no source are 0 with `WARP_FILL_OUTLIERS` or in a new `dst`, and otherwise stay. A `dsize`
// of 0x0 is `maxRadius` wide, and one with no height is pi times as high as wide. Types are as in `warpAffine`, and
// each side is at most 32765.
clv_status clv_warp_polar(const struct clv_mat *src,
                          struct clv_mat *dst,
                          struct clv_size dsize,
                          struct clv_point2f center,
                          double max_radius,
                          int32_t flags);

// `warpPolar` with evenly spaced radii, into an image of the size of `src`.
clv_status clv_linear_polar(const struct clv_mat *src,
                            struct clv_mat *dst,
                            struct clv_point2f center,
                            double max_radius,
                            int32_t flags);

// `warpPolar` into an image of the size of `src`, where a radius r has the column `M * log(r + 1)`.
clv_status clv_log_polar(const struct clv_mat *src,
                         struct clv_mat *dst,
                         struct clv_point2f center,
                         double m,
                         int32_t flags);

// Counts the pixels that `mask` selects into a CV_32F histogram of 1 to 4 dimensions. One dimension is a column.
//
// `images` have one size, and one depth: CV_8U, CV_16U or CV_32F. `channels` names each axis's channel, counting
// through all the images, and `histSize` its bins. `ranges` has each axis's start and end, for equal bins, or else all
// of each axis's `histSize + 1` edges; CV_8U may leave it empty for 0 to 256. A bin holds its start but not its end,
// and NaN is in none. With `accumulate`, the counts are added to a `hist` that has the right shape already.
//
// `mask` may be NULL.
clv_status clv_calc_hist(const struct clv_mat *const *images,
                         size_t images_count,
                         const int32_t *channels,
                         size_t channels_count,
                         const struct clv_mat *mask,
                         struct clv_mat *hist,
                         const int32_t *hist_size,
                         size_t hist_size_count,
                         const float *ranges,
                         size_t ranges_count,
                         bool accumulate);

// Gives each pixel the height of its bin in the CV_32F histogram `hist`, times `scale`, or 0 if it is in no bin.
//
// `images`, `channels` and `ranges` are as for `calcHist`. `dst` has the images' size and depth, and one channel.
clv_status clv_calc_back_project(const struct clv_mat *const *images,
                                 size_t images_count,
                                 const int32_t *channels,
                                 size_t channels_count,
                                 const struct clv_mat *hist,
                                 struct clv_mat *dst,
                                 const float *ranges,
                                 size_t ranges_count,
                                 double scale);

// Makes a `CLAHE` object with this clip limit and this number of tiles across and down.
//
// Free `*result` with `clv_clahe_release`.
clv_status clv_create_clahe(double clip_limit, struct clv_size tile_grid_size, struct clv_clahe **result);

// Spreads the values of a CV_8UC1 image so that its histogram is as flat as can be. A flat image stays as it is.
clv_status clv_equalize_hist(const struct clv_mat *src, struct clv_mat *dst);

// The integral image: `sum` at (x, y) adds up the pixels left of column x and above row y, channel by channel.
//
// `sum` has a row and a column more than `src`. Its depth `sdepth` is CV_32S, which wraps, CV_32F or CV_64F for CV_8U;
// CV_32F or CV_64F for CV_32F; and CV_64F for CV_16U, CV_16S and CV_64F. -1 means CV_32S for CV_8U, else CV_64F.
clv_status clv_integral(const struct clv_mat *src, struct clv_mat *sum, int32_t sdepth);

// The integral image, and in `sqsum` that of the squares.
//
// `sqdepth` is CV_32S, CV_32F or CV_64F, and no earlier in that list than `sdepth`. -1 means CV_64F.
clv_status clv_integral2(const struct clv_mat *src,
                         struct clv_mat *sum,
                         struct clv_mat *sqsum,
                         int32_t sdepth,
                         int32_t sqdepth);

// The integral image, that of the squares, and the one turned by 45 degrees.
//
// `tilted` has the depth of `sum`. At (X, Y) it adds up the pixels with `y < Y` and `abs(x - X + 1) <= Y - y - 1`.
//
// `sqsum` may be NULL.
clv_status clv_integral3(const struct clv_mat *src,
                         struct clv_mat *sum,
                         struct clv_mat *sqsum,
                         struct clv_mat *tilted,
                         int32_t sdepth,
                         int32_t sqdepth);

// Compares each element with the level `thresh`, and returns the level used: for integers, `thresh` rounded down.
//
// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `THRESH_OTSU` finds the level for a
// CV_8UC1 or CV_16UC1 image, and `THRESH_TRIANGLE` for a CV_8UC1 one; the call then waits in order to return it.
//
// `result` may be NULL.
clv_status clv_threshold(const struct clv_mat *src,
                         struct clv_mat *dst,
                         double thresh,
                         double maxval,
                         int32_t kind,
                         double *result);

// As `threshold`, for the pixels that `mask` selects. They alone decide a level that is found, and are written.
//
// `mask` may be NULL.
// `result` may be NULL.
clv_status clv_threshold_with_mask(const struct clv_mat *src,
                                   struct clv_mat *dst,
                                   const struct clv_mat *mask,
                                   double thresh,
                                   double maxval,
                                   int32_t kind,
                                   double *result);

// As `thresholdWithMask`, without waiting: the level used is left in `level`, as one CV_64F value.
//
// `mask` may be NULL.
clv_status clv_threshold_on_device(const struct clv_mat *src,
                                   struct clv_mat *level,
                                   struct clv_mat *dst,
                                   double thresh,
                                   double maxval,
                                   int32_t kind,
                                   const struct clv_mat *mask);

// Splits a matrix of any type into one matrix for each channel. An empty matrix gives none.
clv_status clv_split(const struct clv_mat *m, struct clv_mat_list *mv);

// Joins the channels of matrices of one size and depth, in order. There may be up to 512 in all.
clv_status clv_merge(const struct clv_mat *const *mv, size_t mv_count, struct clv_mat *dst);

// Copies channels between matrices of one size and depth. Those of `dst` must be allocated, and keep the channels
// that no pair names.
//
// `fromTo` holds pairs: a channel of `src`, or a negative number for zeros, then a channel of `dst`. Channels are
// counted on through each list. Every pair reads `src` as it was before the call, so `dst` may be `src`.
clv_status clv_mix_channels(const struct clv_mat *const *src,
                            size_t src_count,
                            struct clv_mat_list *dst,
                            const int32_t *from_to,
                            size_t from_to_count);

// Copies channel `coi`, counted from 0, out of a matrix of any type.
clv_status clv_extract_channel(const struct clv_mat *src, struct clv_mat *dst, int32_t coi);

// Copies a one-channel matrix into channel `coi` of `dst`, which has its size and depth.
clv_status clv_insert_channel(const struct clv_mat *src, struct clv_mat *dst, int32_t coi);

// Puts 2-D matrices of one type and height side by side. An empty list gives an empty matrix.
clv_status clv_hconcat(const struct clv_mat *const *src, size_t src_count, struct clv_mat *dst);

// Puts two 2-D matrices of one type and height side by side.
clv_status clv_hconcat_pair(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst);

// Stacks 2-D matrices of one type and width. An empty list gives an empty matrix.
clv_status clv_vconcat(const struct clv_mat *const *src, size_t src_count, struct clv_mat *dst);

// Stacks two 2-D matrices of one type and width.
clv_status clv_vconcat_pair(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst);

// Copies a 2-D matrix of any type with a border around it. `value` fills a `BORDER_CONSTANT`.
//
// Unless `borderType` has `BORDER_ISOLATED`, a view takes as much of its border as it can from its parent.
clv_status clv_copy_make_border(const struct clv_mat *src,
                                struct clv_mat *dst,
                                int32_t top,
                                int32_t bottom,
                                int32_t left,
                                int32_t right,
                                int32_t border_type,
                                struct clv_scalar value);

// Tiles a 2-D matrix of any type `ny` times downward and `nx` times across.
clv_status clv_repeat(const struct clv_mat *src, int32_t ny, int32_t nx, struct clv_mat *dst);

// Copies a matrix of any type, or only its pixels where `mask` is not 0.
//
// The mask is 8-bit, with one channel or as many as `src`. A newly allocated `dst` is 0 where it selects nothing.
//
// `mask` may be NULL.
clv_status clv_copy_to(const struct clv_mat *src, struct clv_mat *dst, const struct clv_mat *mask);

// Mirrors a 2-D matrix of any type: top to bottom if `flipCode` is 0, left to right if it is positive, else both.
clv_status clv_flip(const struct clv_mat *src, struct clv_mat *dst, int32_t flip_code);

// Swaps the rows and the columns of a 2-D matrix of any type. `dst` may be `src`.
clv_status clv_transpose(const struct clv_mat *src, struct clv_mat *dst);

// Turns a 2-D matrix of any type by a quarter or a half of a circle.
clv_status clv_rotate(const struct clv_mat *src, struct clv_mat *dst, int32_t rotate_code);

// Sets the main diagonal of a 2-D matrix to `s`, and the rest to 0. Takes every depth, and up to 4 channels.
clv_status clv_set_identity(struct clv_mat *mtx, struct clv_scalar s);

// Fills a matrix of any type with `value`, saturated to its depth, or only its pixels where `mask` is not 0.
//
// The mask is 8-bit, with one channel or as many as `dst`.
//
// `mask` may be NULL.
clv_status clv_set_to(struct clv_mat *dst, struct clv_scalar value, const struct clv_mat *mask);

// Measures the distances from each row of `src1` to the rows of `src2`, and leaves them on the device.
//
// The inputs and `mask` are as for `BFMatcher`. `dtype` is the depth of `dist`: CV_32S for the Hamming norms, else
// CV_32F, or if asked CV_32S for NORM_L1 and NORM_L2SQR of bytes. If `K` is 0, `dist` has every distance and `nidx` is
// empty. Otherwise a row of `dist` has the `K` least, and that of `nidx` their rows in `src2`. Where there is no match
// they hold the greatest value of the type and -1. `crosscheck`, with `K` 1, keeps only mutual matches. `update` is 0.
//
// `nidx` may be NULL.
// `mask` may be NULL.
clv_status clv_batch_distance(const struct clv_mat *src1,
                              const struct clv_mat *src2,
                              struct clv_mat *dist,
                              int32_t dtype,
                              struct clv_mat *nidx,
                              int32_t norm_type,
                              int32_t k,
                              const struct clv_mat *mask,
                              int32_t update,
                              bool crosscheck);

// Makes a matcher with no train sets.
//
// `normType` is NORM_L1, NORM_L2 or NORM_L2SQR, or for bytes also NORM_HAMMING or NORM_HAMMING2. With `crossCheck`,
// `match` and `knnMatch` keep a pair only if each is the other's nearest.
//
// Free `*result` with `clv_bf_matcher_release`.
clv_status clv_bf_matcher_new(int32_t norm_type, bool cross_check, struct clv_bf_matcher **result);

// Makes a `BFMatcher`, as its constructor does.
//
// Free `*result` with `clv_bf_matcher_release`.
clv_status clv_bf_matcher_create(int32_t norm_type, bool cross_check, struct clv_bf_matcher **result);

// Replaces each element with the least of those under the structuring element `kernel`, `iterations` times.
//
// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The places of `kernel` that are not 0
// count, and an empty one is a 3x3 square. A full rectangle takes about the same time at any size and for any
// `iterations`, which is at most 32767. The default `borderValue` never wins. The border cannot be `BORDER_WRAP`.
clv_status clv_erode(const struct clv_mat *src,
                     struct clv_mat *dst,
                     const struct clv_host_mat *kernel,
                     struct clv_point anchor,
                     int32_t iterations,
                     int32_t border_type,
                     struct clv_scalar border_value);

// Replaces each element with the greatest of those under the structuring element `kernel`. The rest is as for `erode`.
clv_status clv_dilate(const struct clv_mat *src,
                      struct clv_mat *dst,
                      const struct clv_host_mat *kernel,
                      struct clv_point anchor,
                      int32_t iterations,
                      int32_t border_type,
                      struct clv_scalar border_value);

// Returns the `borderValue` that stands for a border that never wins, in erosion and dilation alike.
//
// `result` may be NULL.
clv_status clv_morphology_default_border_value(struct clv_scalar *result);

// Applies an operation made of erosions and dilations, each repeated `iterations` times. The rest is as for `erode`.
//
// On a view, only a pass that reads `src` itself reads its parent.
clv_status clv_morphology_ex(const struct clv_mat *src,
                             struct clv_mat *dst,
                             int32_t op,
                             const struct clv_host_mat *kernel,
                             struct clv_point anchor,
                             int32_t iterations,
                             int32_t border_type,
                             struct clv_scalar border_value);

// Returns a CV_8UC1 structuring element of ones and zeros, on the host. It has at most 2^26 places.
//
// Free `result->data` with `clv_free`.
clv_status clv_get_structuring_element(int32_t shape,
                                       struct clv_size ksize,
                                       struct clv_point anchor,
                                       struct clv_host_mat *result);

// Removes noise by non-local means: each pixel becomes the mean of those in its search window, weighted by how alike
// the patches round them are.
//
// Takes CV_8U with 1 to 4 channels. A greater `h` removes more noise and more detail. An even window size counts as
// the next odd one. `searchWindowSize` is at most 255. `templateWindowSize` hardly affects the time, and is at most
// 181, 127, 103 or 89 for 1, 2, 3 or 4 channels. A view reads its parent's pixels.
clv_status clv_fast_nl_means_denoising(const struct clv_mat *src,
                                       struct clv_mat *dst,
                                       float h,
                                       int32_t template_window_size,
                                       int32_t search_window_size);

// The same with a list of strengths, one or one for each channel, and `NORM_L2` or `NORM_L1` between the patches.
//
// `NORM_L1` also takes CV_16U, and on CV_8U a `templateWindowSize` up to 255.
clv_status clv_fast_nl_means_denoising_by_channel(const struct clv_mat *src,
                                                  struct clv_mat *dst,
                                                  const float *h,
                                                  size_t h_count,
                                                  int32_t template_window_size,
                                                  int32_t search_window_size,
                                                  int32_t norm_type);

// Removes noise from a colour image by non-local means in Lab, with `h` for lightness and `hColor` for colour.
//
// Takes CV_8UC3, and CV_8UC4, whose fourth channel becomes 255. `templateWindowSize` is at most 127, and
// `searchWindowSize` 255.
clv_status clv_fast_nl_means_denoising_colored(const struct clv_mat *src,
                                               struct clv_mat *dst,
                                               float h,
                                               float h_color,
                                               int32_t template_window_size,
                                               int32_t search_window_size);

// Blurs an image with the taps 1 4 6 4 1 and keeps its even rows and columns.
//
// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. `dstsize` is half the size, rounded up,
// unless it is given; twice each side must be within 2 of the image's. The border cannot be `BORDER_CONSTANT`, and a
// view does not read its parent.
clv_status clv_pyr_down(const struct clv_mat *src, struct clv_mat *dst, struct clv_size dstsize, int32_t border_type);

// Makes the levels 0 to `maxlevel` of a pyramid, each `pyrDown` of the one before. Level 0 shares the pixels of `src`.
//
// `maxlevel` is at most 255.
clv_status clv_build_pyramid(const struct clv_mat *src,
                             struct clv_mat_list *dst,
                             int32_t maxlevel,
                             int32_t border_type);

// Doubles the size of an image: its pixels go to the even places, and the taps 1 4 6 4 1 spread them.
//
// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each side of `dstsize`, if given, is
// within 1 of twice the image's. The border must be `BORDER_DEFAULT`, and a view does not read its parent.
clv_status clv_pyr_up(const struct clv_mat *src, struct clv_mat *dst, struct clv_size dstsize, int32_t border_type);

// The discrete Fourier transform of a CV_32F or CV_64F image, row or column: real with 1 channel, or complex with 2.
//
// Every size up to 2^27 a side takes O(n log n) time. Those with no prime factor above 13 are a few times faster than
// the rest; `getOptimalDFTSize` gives one. Neither direction scales without `DFT_SCALE`.
//
// The spectrum of real data is packed into one channel, unless `DFT_COMPLEX_OUTPUT` is set. A row is then Re 0, Re 1,
// Im 1, Re 2, Im 2 and so on. In 2-D, the first column is packed likewise downward, as is the last if the width is
// even. An inverse transform takes one channel as such a spectrum.
//
// A positive `nonzeroRows` saves time: later rows of `src` count as 0. In an inverse transform with a real result, it
// is the later rows of `dst` that are 0.
clv_status clv_dft(const struct clv_mat *src, struct clv_mat *dst, int32_t flags, int32_t nonzero_rows);

// The inverse discrete Fourier transform: `dft` with `DFT_INVERSE`.
clv_status clv_idft(const struct clv_mat *src, struct clv_mat *dst, int32_t flags, int32_t nonzero_rows);

// The next product of 2s, 3s and 5s from `vecsize` on, as OpenCV lists them: a length that `dft` transforms fast.
//
// The result is -1 if `vecsize` is negative, or 2125764000 or more.
//
// `result` may be NULL.
clv_status clv_get_optimal_dft_size(int32_t vecsize, int32_t *result);

// Compares `templ` with each window of its size in `image`. `result` is CV_32FC1, with a score for each place of the
// window's top-left corner.
//
// Both are CV_8U or CV_32F, of one type, with 1 to 4 channels, whose sums add. If `templ` is the larger on both axes
// and there is no mask, the two change roles. A template has at most 2^30 pixels, and 2^24 a side.
//
// `mask` has the size of `templ`, and 1 channel or as many. If CV_8U, it selects pixels; if CV_32F, it weights them.
//
// Where a normed method would divide by 0, the score is 0, or 1 for `TM_SQDIFF_NORMED`, and a flat template gives
// `TM_CCOEFF_NORMED` 1 everywhere. That holds with a mask too, where OpenCV gives NaN or infinity.
//
// All but small templates are correlated by Fourier transforms, so the time hardly depends on their size. A pixel that
// is not finite then spoils a wide area. Normed scores are within 0.001 where a window's deviation is over 1/1000 of
// the pixels near it; with a mask, on a device without doubles, over 1/30.
//
// `mask` may be NULL.
clv_status clv_match_template(const struct clv_mat *image,
                              const struct clv_mat *templ,
                              struct clv_mat *result,
                              int32_t method,
                              const struct clv_mat *mask);

// Multiplies two spectra of one size and type, frequency by frequency, as `dft` gives them: complex or packed.
//
// `flags` holds `DFT_ROWS` if each row is a spectrum of its own. `conjB` conjugates `b` first, which turns the
// convolution that the product stands for into a correlation.
clv_status clv_mul_spectrums(const struct clv_mat *a,
                             const struct clv_mat *b,
                             struct clv_mat *c,
                             int32_t flags,
                             bool conj_b);

// The shift from `src1` to `src2`, to a fraction of a pixel, from the phases of their spectra.
//
// The images are CV_32FC1 or CV_64FC1, of one size and type, and at most 2^24 a side. Both are first multiplied by
// `window`, if there is one, such as `createHanningWindow` gives; unlike OpenCV, this never changes the images
// themselves. `response` is the strength of the peak: near 1 for a pure shift, and near 0 for unrelated images.
// The call waits for the 25 values round the peak, and takes their centroid on the host.
//
// `window` may be NULL.
// `response` may be NULL.
// `result` may be NULL.
clv_status clv_phase_correlate(const struct clv_mat *src1,
                               const struct clv_mat *src2,
                               const struct clv_mat *window,
                               double *response,
                               struct clv_point2d *result);

// Makes a window for `phaseCorrelate` that fades to 0 at its edges: the root of a Hann window, as in OpenCV.
//
// `type` is CV_32FC1 or CV_64FC1, and each side of `winSize` is at least 2.
clv_status clv_create_hanning_window(struct clv_mat *dst, struct clv_size win_size, int32_t depth, int32_t channels);

// Lists the pixels of a one-channel image that are not 0, in row order: `idx` is a CV_32SC2 column of (x, y).
//
// `idx` is empty if there are none. The call waits for their number, but not for the list.
clv_status clv_find_non_zero(const struct clv_mat *src, struct clv_mat *idx);

// The least and the greatest value of a one-channel image, and the first place of each in row order.
//
// NaN is skipped. If `mask` selects nothing else, the values are 0 and the places (-1, -1).
//
// `min_val` may be NULL.
// `max_val` may be NULL.
// `min_loc` may be NULL.
// `max_loc` may be NULL.
// `mask` may be NULL.
clv_status clv_min_max_loc(const struct clv_mat *src,
                           double *min_val,
                           double *max_val,
                           struct clv_point *min_loc,
                           struct clv_point *max_loc,
                           const struct clv_mat *mask);

// As `minMaxLoc`, without waiting: `dst` is a CV_64F row of the least value, the greatest, and each one's x and y.
//
// `mask` may be NULL.
clv_status clv_min_max_loc_on_device(const struct clv_mat *src, struct clv_mat *dst, const struct clv_mat *mask);

// As `minMaxLoc`, for a matrix of any dimensions. A place is an index for each dimension, outermost first.
//
// `min_val` may be NULL.
// `max_val` may be NULL.
// Free `*min_idx` with `clv_free`.
// Free `*max_idx` with `clv_free`.
// `mask` may be NULL.
clv_status clv_min_max_idx(const struct clv_mat *src,
                           double *min_val,
                           double *max_val,
                           int32_t **min_idx,
                           size_t *min_idx_count,
                           int32_t **max_idx,
                           size_t *max_idx_count,
                           const struct clv_mat *mask);

// The raw, central and normalised moments, up to the third order, of a one-channel image or of a polygon.
//
// An image is CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. With `binaryImage`, every pixel that is not 0 weighs 1, and
// CV_8S and CV_32S are taken too. A polygon is a row or a column of CV_32SC2 or CV_32FC2 corners, or a CV_32SC1 or
// CV_32FC1 matrix with two columns.
//
// `result` may be NULL.
clv_status clv_image_moments(const struct clv_mat *array, bool binary_image, struct clv_moments *result);

// As `moments`, without waiting: `dst` is a row of 24 CV_64F values, in the order of the fields of `Moments`.
clv_status clv_image_moments_on_device(const struct clv_mat *array, struct clv_mat *dst, bool binary_image);

// Hu's seven invariants of a shape, as a CV_64F column. They are computed on the host, from the normalised moments.
//
// Free `hu->data` with `clv_free`.
clv_status clv_hu_moments(struct clv_moments m, struct clv_host_mat *hu);

// The norm of a matrix, over all the channels of the pixels that `mask` selects.
//
// The Hamming norms take CV_8U, and the others every depth but CV_16F. `NORM_INF` skips NaN.
//
// `mask` may be NULL.
// `result` may be NULL.
clv_status clv_norm(const struct clv_mat *src1, int32_t norm_type, const struct clv_mat *mask, double *result);

// The norm of the difference of two matrices of one size and type; with `NORM_RELATIVE`, over that of `src2`.
//
// `mask` may be NULL.
// `result` may be NULL.
clv_status clv_norm_diff(const struct clv_mat *src1,
                         const struct clv_mat *src2,
                         int32_t norm_type,
                         const struct clv_mat *mask,
                         double *result);

// As `norm` of one matrix, without waiting: `dst` is one CV_64F value.
//
// `mask` may be NULL.
clv_status clv_norm_on_device(const struct clv_mat *src1,
                              struct clv_mat *dst,
                              int32_t norm_type,
                              const struct clv_mat *mask);

// As `norm` of two matrices, without waiting: `dst` is one CV_64F value.
//
// `mask` may be NULL.
clv_status clv_norm_diff_on_device(const struct clv_mat *src1,
                                   const struct clv_mat *src2,
                                   struct clv_mat *dst,
                                   int32_t norm_type,
                                   const struct clv_mat *mask);

// The peak signal-to-noise ratio, in decibels, of two matrices of one size and type. `R` is the peak value.
//
// `result` may be NULL.
clv_status clv_psnr(const struct clv_mat *src1, const struct clv_mat *src2, double peak, double *result);

// As `PSNR`, without waiting: `dst` is one CV_64F value.
clv_status clv_psnr_on_device(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst, double peak);

// Scales a matrix so that its norm is `alpha`, or with `NORM_MINMAX` so that its values span `alpha` to `beta`.
//
// A norm or a range of 0 scales by 0. `dtype` is the depth of `dst`; -1 keeps that of `src`. `mask` selects both the
// pixels that are measured and those that are written. The call does not wait for the device.
//
// `mask` may be NULL.
clv_status clv_normalize(const struct clv_mat *src,
                         struct clv_mat *dst,
                         double alpha,
                         double beta,
                         int32_t norm_type,
                         int32_t dtype,
                         const struct clv_mat *mask);

// Reduces an image to one row (`dim` 0) or one column (`dim` 1), channel by channel, without waiting.
//
// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F. `dtype` is the depth of `dst`, and -1 keeps that of `src`, as the
// least and the greatest must. Sums and means are CV_32F or CV_64F, and no narrower than `src`. Sums of CV_8U may also
// be CV_32S, which wraps, and its means may have any depth.
clv_status clv_reduce(const struct clv_mat *src, struct clv_mat *dst, int32_t dim, int32_t rtype, int32_t dtype);

// The sum of each of up to 4 channels. Integers add exactly, in 64 bits, and floats add as doubles.
//
// On a device without doubles, this and the other reductions add floats with 48 bits and the range of a float.
//
// `result` may be NULL.
clv_status clv_sum(const struct clv_mat *src, struct clv_scalar *result);

// As `sum`, without waiting: `dst` is a row of 4 CV_64F values.
clv_status clv_sum_on_device(const struct clv_mat *src, struct clv_mat *dst);

// The mean of each of up to 4 channels, over the pixels that `mask` selects; 0 if there are none.
//
// `mask` may be NULL.
// `result` may be NULL.
clv_status clv_mean(const struct clv_mat *src, const struct clv_mat *mask, struct clv_scalar *result);

// As `mean`, without waiting: `dst` is a row of 4 CV_64F values.
//
// `mask` may be NULL.
clv_status clv_mean_on_device(const struct clv_mat *src, struct clv_mat *dst, const struct clv_mat *mask);

// The mean and the standard deviation of each channel, over the pixels that `mask` selects; 0 if there are none.
//
// `mean` and `stddev` are CV_64F columns with a row for each channel. The call does not wait for them.
//
// `mask` may be NULL.
clv_status clv_mean_std_dev(const struct clv_mat *src,
                            struct clv_mat *mean,
                            struct clv_mat *stddev,
                            const struct clv_mat *mask);

// The number of elements of a one-channel matrix that are not 0. NaN counts.
//
// `result` may be NULL.
clv_status clv_count_non_zero(const struct clv_mat *src, int64_t *result);

// As `countNonZero`, without waiting: `dst` is one CV_64F value.
clv_status clv_count_non_zero_on_device(const struct clv_mat *src, struct clv_mat *dst);

// Whether any element of a one-channel matrix is not 0.
//
// `result` may be NULL.
clv_status clv_has_non_zero(const struct clv_mat *src, bool *result);

// The sum of the products of two matrices' elements, over all channels. They have one size and type.
//
// `result` may be NULL.
clv_status clv_dot(const struct clv_mat *src1, const struct clv_mat *src2, double *result);

// As `dot`, without waiting: `dst` is one CV_64F value.
clv_status clv_dot_on_device(const struct clv_mat *src1, const struct clv_mat *src2, struct clv_mat *dst);

// Paints the small patches of a disparity map with `newVal`: those of at most `maxSpeckleSize` pixels.
//
// `img` is CV_8UC1 or CV_16SC1, with at most 2^30 pixels, and can hold `newVal`. A patch is 4-connected through steps
// of at most `maxDiff`, and has no pixel of `newVal`. `buf` is not used.
//
// `buf` may be NULL.
clv_status clv_filter_speckles(struct clv_mat *img,
                               double new_val,
                               int32_t max_speckle_size,
                               double max_diff,
                               struct clv_mat *buf);

// The part of a disparity map that block matching can fill, given the valid parts of the two rectified images.
//
// It is all zeros if there is none. Runs on the host.
//
// `result` may be NULL.
clv_status clv_get_valid_disparity_roi(struct clv_rect roi1,
                                       struct clv_rect roi2,
                                       int32_t min_disparity,
                                       int32_t number_of_disparities,
                                       int32_t block_size,
                                       struct clv_rect *result);

// Makes a `StereoBM` object that searches `numDisparities` disparities, or 64 for 0, with blocks of this size.
//
// Free `*result` with `clv_stereo_bm_release`.
clv_status clv_stereo_bm_create(int32_t num_disparities, int32_t block_size, struct clv_stereo_bm **result);

// The left-right test: marks a disparity invalid if the pixel that it matches has a cheaper match which differs by
// over `disp12MaxDisp` pixels.
//
// `disparity` is CV_16SC1 with 4 bits of fraction, and invalid pixels are `16 * (minDisparity - 1)`. `cost` is
// CV_16SC1 or CV_32SC1. A disparity that points outside the image is left alone.
clv_status clv_validate_disparity(struct clv_mat *disparity,
                                  const struct clv_mat *cost,
                                  int32_t min_disparity,
                                  int32_t number_of_disparities,
                                  int32_t disp12_max_disp);

// Finds an object by `meanShift`, returns its size and direction, and makes `window` the one for the next frame.
//
// The box's sides are four deviations of the mass within 10 pixels of the window; its height is the longer, and its
// angle from 0 to 180. With no mass there the box is empty. The host derives it from the moments, in a second wait.
//
// `result` may be NULL.
clv_status clv_cam_shift(const struct clv_mat *prob_image,
                         struct clv_rect *window,
                         struct clv_term_criteria criteria,
                         struct clv_rotated_rect *result);

// Moves `window` to its own centre of mass, again and again, and returns how many moves came before the last.
//
// `probImage` has one channel of CV_8U, CV_16U, CV_16S, CV_32F or CV_64F. The window is first cut to the image. It
// stops at a move shorter than the criteria's epsilon, or 1, or after their count, or 100; the count is at most 10000.
// All the moves are one launch, and the call waits for the result.
//
// `result` may be NULL.
clv_status clv_mean_shift(const struct clv_mat *prob_image,
                          struct clv_rect *window,
                          struct clv_term_criteria criteria,
                          int32_t *result);

// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
//
// Frames are CV_8U with any number of channels, and all of one size and type. A `learningRate` of 0
// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
// 2^32 samples.
clv_status clv_knn_apply(struct clv_knn *knn,
                         const struct clv_mat *image,
                         struct clv_mat *fgmask,
                         double learning_rate);

// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground. As in OpenCV, they are
// still learnt.
clv_status clv_knn_apply_with_known_foreground(struct clv_knn *knn,
                                               const struct clv_mat *image,
                                               const struct clv_mat *known_foreground_mask,
                                               struct clv_mat *fgmask,
                                               double learning_rate);

// A sample of each pixel's background, or black where there is none yet. It is empty before the first frame.
clv_status clv_knn_get_background_image(const struct clv_knn *knn, struct clv_mat *background_image);

// Sets the number of frames that the automatic learning rate comes to remember.
clv_status clv_knn_set_history(struct clv_knn *knn, int32_t history);

// The number of frames that the automatic learning rate comes to remember.
//
// `result` may be NULL.
clv_status clv_knn_get_history(const struct clv_knn *knn, int32_t *result);

// Sets whether shadows get a label of their own.
clv_status clv_knn_set_detect_shadows(struct clv_knn *knn, bool detect_shadows);

// Whether shadows get a label of their own.
//
// `result` may be NULL.
clv_status clv_knn_get_detect_shadows(const struct clv_knn *knn, bool *result);

// Sets the label of a shadow.
clv_status clv_knn_set_shadow_value(struct clv_knn *knn, int32_t value);

// The label of a shadow.
//
// `result` may be NULL.
clv_status clv_knn_get_shadow_value(const struct clv_knn *knn, int32_t *result);

// Sets the least part of the background's brightness that a shadow has.
clv_status clv_knn_set_shadow_threshold(struct clv_knn *knn, double threshold);

// The least part of the background's brightness that a shadow has.
//
// `result` may be NULL.
clv_status clv_knn_get_shadow_threshold(const struct clv_knn *knn, double *result);

// Sets the number of samples of each of the three ages. It is 1 to 255, and a change starts a new model.
clv_status clv_knn_set_n_samples(struct clv_knn *knn, int32_t count);

// The number of samples of each of the three ages.
//
// `result` may be NULL.
clv_status clv_knn_get_n_samples(const struct clv_knn *knn, int32_t *result);

// Sets how many samples must be near a pixel of the background.
clv_status clv_knn_set_knn_samples(struct clv_knn *knn, int32_t count);

// How many samples must be near a pixel of the background.
//
// `result` may be NULL.
clv_status clv_knn_get_knn_samples(const struct clv_knn *knn, int32_t *result);

// Sets the squared distance within which a sample is near.
clv_status clv_knn_set_dist2_threshold(struct clv_knn *knn, double dist2_threshold);

// The squared distance within which a sample is near.
//
// `result` may be NULL.
clv_status clv_knn_get_dist2_threshold(const struct clv_knn *knn, double *result);

// Learns a frame, and makes `fgmask` CV_8UC1: 0 for background, 255 for foreground, or the shadows' label.
//
// Frames have any channels and any depth but CV_16F, and all have one size and type. A `learningRate` of 0
// learns nothing, 1 starts a new model, and a negative one falls from 1/2 to `1 / history`. The model holds under
// 2^32 modes.
clv_status clv_mog2_apply(struct clv_mog2 *mog2,
                          const struct clv_mat *image,
                          struct clv_mat *fgmask,
                          double learning_rate);

// The same, but pixels where the CV_8UC1 `knownForegroundMask` is not 0 are foreground and are not learnt.
clv_status clv_mog2_apply_with_known_foreground(struct clv_mog2 *mog2,
                                                const struct clv_mat *image,
                                                const struct clv_mat *known_foreground_mask,
                                                struct clv_mat *fgmask,
                                                double learning_rate);

// The weighted mean of each pixel's background modes, in the frames' type. It is empty before the first frame.
clv_status clv_mog2_get_background_image(const struct clv_mog2 *mog2, struct clv_mat *background_image);

// Sets the number of frames that the automatic learning rate comes to remember.
clv_status clv_mog2_set_history(struct clv_mog2 *mog2, int32_t history);

// The number of frames that the automatic learning rate comes to remember.
//
// `result` may be NULL.
clv_status clv_mog2_get_history(const struct clv_mog2 *mog2, int32_t *result);

// Sets whether shadows get a label of their own.
clv_status clv_mog2_set_detect_shadows(struct clv_mog2 *mog2, bool detect_shadows);

// Whether shadows get a label of their own.
//
// `result` may be NULL.
clv_status clv_mog2_get_detect_shadows(const struct clv_mog2 *mog2, bool *result);

// Sets the label of a shadow.
clv_status clv_mog2_set_shadow_value(struct clv_mog2 *mog2, int32_t value);

// The label of a shadow.
//
// `result` may be NULL.
clv_status clv_mog2_get_shadow_value(const struct clv_mog2 *mog2, int32_t *result);

// Sets the least part of the background's brightness that a shadow has.
clv_status clv_mog2_set_shadow_threshold(struct clv_mog2 *mog2, double threshold);

// The least part of the background's brightness that a shadow has.
//
// `result` may be NULL.
clv_status clv_mog2_get_shadow_threshold(const struct clv_mog2 *mog2, double *result);

// Sets the most modes that a pixel has. It is 1 to 255, and a change starts a new model.
clv_status clv_mog2_set_n_mixtures(struct clv_mog2 *mog2, int32_t nmixtures);

// The most modes that a pixel has.
//
// `result` may be NULL.
clv_status clv_mog2_get_n_mixtures(const struct clv_mog2 *mog2, int32_t *result);

// Sets the weight of the modes that make up the background.
clv_status clv_mog2_set_background_ratio(struct clv_mog2 *mog2, double ratio);

// The weight of the modes that make up the background.
//
// `result` may be NULL.
clv_status clv_mog2_get_background_ratio(const struct clv_mog2 *mog2, double *result);

// Sets the squared distance, in variances, within which a pixel is background.
clv_status clv_mog2_set_var_threshold(struct clv_mog2 *mog2, double var_threshold);

// The squared distance, in variances, within which a pixel is background.
//
// `result` may be NULL.
clv_status clv_mog2_get_var_threshold(const struct clv_mog2 *mog2, double *result);

// Sets the squared distance, in variances, within which a pixel joins a mode.
clv_status clv_mog2_set_var_threshold_gen(struct clv_mog2 *mog2, double var_threshold_gen);

// The squared distance, in variances, within which a pixel joins a mode.
//
// `result` may be NULL.
clv_status clv_mog2_get_var_threshold_gen(const struct clv_mog2 *mog2, double *result);

// Sets the variance of a new mode.
clv_status clv_mog2_set_var_init(struct clv_mog2 *mog2, double var_init);

// The variance of a new mode.
//
// `result` may be NULL.
clv_status clv_mog2_get_var_init(const struct clv_mog2 *mog2, double *result);

// Sets the least variance of a mode.
clv_status clv_mog2_set_var_min(struct clv_mog2 *mog2, double var_min);

// The least variance of a mode.
//
// `result` may be NULL.
clv_status clv_mog2_get_var_min(const struct clv_mog2 *mog2, double *result);

// Sets the greatest variance of a mode.
clv_status clv_mog2_set_var_max(struct clv_mog2 *mog2, double var_max);

// The greatest variance of a mode.
//
// `result` may be NULL.
clv_status clv_mog2_get_var_max(const struct clv_mog2 *mog2, double *result);

// Sets the part of the frames that a mode must match to last.
clv_status clv_mog2_set_complexity_reduction_threshold(struct clv_mog2 *mog2, double ct);

// The part of the frames that a mode must match to last.
//
// `result` may be NULL.
clv_status clv_mog2_get_complexity_reduction_threshold(const struct clv_mog2 *mog2, double *result);

// Loads a cascade in OpenCV's current or old format, as XML, YAML or JSON, and returns true.
//
// A missing or faulty file is an error that names the line and the cause, and keeps the model as it was. A file
// may have 32 MiB and 1,048,576 elements, nested 32 deep. The window's sides are 3 to 256.
//
// `result` may be NULL.
clv_status clv_cascade_classifier_load(struct clv_cascade_classifier *cascade_classifier,
                                       const char *filename,
                                       bool *result);

// The same for a file's contents.
//
// `result` may be NULL.
clv_status clv_cascade_classifier_load_from_memory(struct clv_cascade_classifier *cascade_classifier,
                                                   const uint8_t *contents,
                                                   size_t contents_count,
                                                   bool *result);

// Whether no model is loaded.
//
// `result` may be NULL.
clv_status clv_cascade_classifier_empty(const struct clv_cascade_classifier *cascade_classifier, bool *result);

// The size of the least object that the model can find.
//
// `result` may be NULL.
clv_status clv_cascade_classifier_get_original_window_size(const struct clv_cascade_classifier *cascade_classifier,
                                                           struct clv_size *result);

// 0 for Haar features and 1 for LBP.
//
// `result` may be NULL.
clv_status clv_cascade_classifier_get_feature_type(const struct clv_cascade_classifier *cascade_classifier,
                                                   int32_t *result);

// Finds the objects in a CV_8U image, which is gray, BGR or BGRA and has at most 2^28 pixels.
//
// The window grows by `scaleFactor`, in at most 10,000 steps, from `minSize` to `maxSize`; a `maxSize` of 0 is no
// limit. An object needs more than `minNeighbors` similar windows, and 0 gives every window. `flags` has no
// effect. The call waits for the device, and the host groups the windows. Their order is the same on every run.
//
// Free `*objects` with `clv_free`.
clv_status clv_cascade_classifier_detect_multi_scale(const struct clv_cascade_classifier *cascade_classifier,
                                                     const struct clv_mat *image,
                                                     struct clv_rect **objects,
                                                     size_t *objects_count,
                                                     double scale_factor,
                                                     int32_t min_neighbors,
                                                     int32_t flags,
                                                     struct clv_size min_size,
                                                     struct clv_size max_size);

// The same, with the number of windows behind each object.
//
// Free `*objects` with `clv_free`.
// Free `*num_detections` with `clv_free`.
clv_status clv_cascade_classifier_detect_multi_scale2(const struct clv_cascade_classifier *cascade_classifier,
                                                      const struct clv_mat *image,
                                                      struct clv_rect **objects,
                                                      size_t *objects_count,
                                                      int32_t **num_detections,
                                                      size_t *num_detections_count,
                                                      double scale_factor,
                                                      int32_t min_neighbors,
                                                      int32_t flags,
                                                      struct clv_size min_size,
                                                      struct clv_size max_size);

// The same, with the stages that each object passed, which is all of them, and its windows' greatest sum in the
// last. Without `outputRejectLevels` those two lists are empty.
//
// Free `*objects` with `clv_free`.
// Free `*reject_levels` with `clv_free`.
// Free `*level_weights` with `clv_free`.
clv_status clv_cascade_classifier_detect_multi_scale3(const struct clv_cascade_classifier *cascade_classifier,
                                                      const struct clv_mat *image,
                                                      struct clv_rect **objects,
                                                      size_t *objects_count,
                                                      int32_t **reject_levels,
                                                      size_t *reject_levels_count,
                                                      double **level_weights,
                                                      size_t *level_weights_count,
                                                      double scale_factor,
                                                      int32_t min_neighbors,
                                                      int32_t flags,
                                                      struct clv_size min_size,
                                                      struct clv_size max_size,
                                                      bool output_reject_levels);

// The descriptors of the windows at `locations`, or with none given of all in row order, one after another.
//
// A `winStride` of 0 means a cell. A location at which the window leaves the padded image gives zeros. A view
// reads its parent. There may be 2^30 values in all.
//
// Free `*descriptors` with `clv_free`.
clv_status clv_hog_descriptor_compute(const struct clv_hog_descriptor *hog_descriptor,
                                      const struct clv_mat *img,
                                      float **descriptors,
                                      size_t *descriptors_count,
                                      struct clv_size win_stride,
                                      struct clv_size padding,
                                      const struct clv_point *locations,
                                      size_t locations_count);

// The corners and the scores of the windows that score at least `hitThreshold`, among those of `compute`.
//
// Free `*found_locations` with `clv_free`.
// Free `*weights` with `clv_free`.
clv_status clv_hog_descriptor_detect(const struct clv_hog_descriptor *hog_descriptor,
                                     const struct clv_mat *img,
                                     struct clv_point **found_locations,
                                     size_t *found_locations_count,
                                     double **weights,
                                     size_t *weights_count,
                                     double hit_threshold,
                                     struct clv_size win_stride,
                                     struct clv_size padding,
                                     const struct clv_point *search_locations,
                                     size_t search_locations_count);

// The same, with no scores.
//
// Free `*found_locations` with `clv_free`.
clv_status clv_hog_descriptor_detect_plain(const struct clv_hog_descriptor *hog_descriptor,
                                           const struct clv_mat *img,
                                           struct clv_point **found_locations,
                                           size_t *found_locations_count,
                                           double hit_threshold,
                                           struct clv_size win_stride,
                                           struct clv_size padding,
                                           const struct clv_point *search_locations,
                                           size_t search_locations_count);

// Finds objects at up to `nlevels` scales, each `scale` times the one before, and at most 10,000.
//
// A `winStride` of 0 means the blocks' stride. The host groups the windows: an object needs more than
// `groupThreshold` similar ones and has their best score, and 0 gives every window. With `useMeanshiftGrouping` an
// object is a peak of their density, of a height over `groupThreshold`; that takes at most 10,000 windows.
//
// Free `*found_locations` with `clv_free`.
// Free `*found_weights` with `clv_free`.
clv_status clv_hog_descriptor_detect_multi_scale(const struct clv_hog_descriptor *hog_descriptor,
                                                 const struct clv_mat *img,
                                                 struct clv_rect **found_locations,
                                                 size_t *found_locations_count,
                                                 double **found_weights,
                                                 size_t *found_weights_count,
                                                 double hit_threshold,
                                                 struct clv_size win_stride,
                                                 struct clv_size padding,
                                                 double scale,
                                                 double group_threshold,
                                                 bool use_meanshift_grouping);

// The same, with no scores.
//
// Free `*found_locations` with `clv_free`.
clv_status clv_hog_descriptor_detect_multi_scale_plain(const struct clv_hog_descriptor *hog_descriptor,
                                                       const struct clv_mat *img,
                                                       struct clv_rect **found_locations,
                                                       size_t *found_locations_count,
                                                       double hit_threshold,
                                                       struct clv_size win_stride,
                                                       struct clv_size padding,
                                                       double scale,
                                                       double group_threshold,
                                                       bool use_meanshift_grouping);

// Sets the detector: a weight for each value of a descriptor, and optionally a bias. With none, nothing is found.
clv_status clv_hog_descriptor_set_svm_detector(struct clv_hog_descriptor *hog_descriptor,
                                               const struct clv_host_mat *svmdetector);

// Loads the object `objname`, or the first, from an XML, YAML or JSON file that OpenCV saved, and returns true.
//
// A missing or faulty file is an error that names the line and the cause, and keeps the descriptor as it was. A
// file may have 32 MiB and 1,048,576 elements, nested 32 deep.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_load(struct clv_hog_descriptor *hog_descriptor,
                                   const char *filename,
                                   const char *objname,
                                   bool *result);

// The same for a file's contents.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_load_from_memory(struct clv_hog_descriptor *hog_descriptor,
                                               const uint8_t *contents,
                                               size_t contents_count,
                                               const char *objname,
                                               bool *result);

// The number of values in one window's descriptor.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_get_descriptor_size(const struct clv_hog_descriptor *hog_descriptor, size_t *result);

// The deviation of the Gaussian that weighs a block's pixels.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_get_win_sigma(const struct clv_hog_descriptor *hog_descriptor, double *result);

// The window's size.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_win_size(const struct clv_hog_descriptor *hog_descriptor, struct clv_size *result);

// A block's size.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_block_size(const struct clv_hog_descriptor *hog_descriptor, struct clv_size *result);

// The step from one block of a window to the next.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_block_stride(const struct clv_hog_descriptor *hog_descriptor, struct clv_size *result);

// A cell's size.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_cell_size(const struct clv_hog_descriptor *hog_descriptor, struct clv_size *result);

// The directions in a cell's histogram.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_nbins(const struct clv_hog_descriptor *hog_descriptor, int32_t *result);

// As given; it has no effect.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_deriv_aperture(const struct clv_hog_descriptor *hog_descriptor, int32_t *result);

// As given; `getWinSigma` has the value in use.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_win_sigma(const struct clv_hog_descriptor *hog_descriptor, double *result);

// As given; it has no effect.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_histogram_norm_type(const struct clv_hog_descriptor *hog_descriptor, int32_t *result);

// The cap on a block's values between its two normalisations.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_l2_hys_threshold(const struct clv_hog_descriptor *hog_descriptor, double *result);

// Whether gradients are those of the pixels' square roots.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_gamma_correction(const struct clv_hog_descriptor *hog_descriptor, bool *result);

// The most scales that `detectMultiScale` tries.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_nlevels(const struct clv_hog_descriptor *hog_descriptor, int32_t *result);

// Whether the bins span 360 degrees, and not 180.
//
// `result` may be NULL.
clv_status clv_hog_descriptor_signed_gradient(const struct clv_hog_descriptor *hog_descriptor, bool *result);

// The detector's weights.
//
// Free `*result` with `clv_free`.
clv_status clv_hog_descriptor_svm_detector(const struct clv_hog_descriptor *hog_descriptor,
                                           float **result,
                                           size_t *result_count);

// Lists the keypoints of an image; with `mask`, those where it is not 0.
//
// A keypoint's `class_id` is its level, and its angle is 0 until it is described. The host chooses among peaks
// that lie close together.
//
// Free `*keypoints` with `clv_free`.
// `mask` may be NULL.
clv_status clv_kaze_detect(const struct clv_kaze *kaze,
                           const struct clv_mat *image,
                           struct clv_key_point **keypoints,
                           size_t *keypoints_count,
                           const struct clv_mat *mask);

// Sets the angles of keypoints that `detect` gave, and describes them in a row of `descriptors` each.
//
// As in OpenCV, this measures slopes at a finer scale than `detectAndCompute` does, so their results differ.
// At level 0, where `detect` finds nothing, OpenCV gives NaN and this gives a descriptor.
//
// Free `*new_keypoints` with `clv_free`.
clv_status clv_kaze_compute(const struct clv_kaze *kaze,
                            const struct clv_mat *image,
                            const struct clv_key_point *keypoints,
                            size_t keypoints_count,
                            struct clv_key_point **new_keypoints,
                            size_t *new_keypoints_count,
                            struct clv_mat *descriptors);

// Finds keypoints and describes them; with `useProvidedKeypoints`, does `compute` alone.
//
// `mask` may be NULL.
// Free `*new_keypoints` with `clv_free`.
clv_status clv_kaze_detect_and_compute(const struct clv_kaze *kaze,
                                       const struct clv_mat *image,
                                       const struct clv_mat *mask,
                                       const struct clv_key_point *keypoints,
                                       size_t keypoints_count,
                                       struct clv_key_point **new_keypoints,
                                       size_t *new_keypoints_count,
                                       struct clv_mat *descriptors,
                                       bool use_provided_keypoints);

// The floats in a descriptor: 64, or 128 if it is extended.
//
// `result` may be NULL.
clv_status clv_kaze_descriptor_size(const struct clv_kaze *kaze, int32_t *result);

// The descriptors' type: CV_32F.
//
// `result` may be NULL.
clv_status clv_kaze_descriptor_type(const struct clv_kaze *kaze, int32_t *result);

// The norm to match descriptors with: `NORM_L2`.
//
// `result` may be NULL.
clv_status clv_kaze_default_norm(const struct clv_kaze *kaze, int32_t *result);

// "Feature2D.KAZE"
//
// Free `*result` with `clv_free`.
clv_status clv_kaze_get_default_name(const struct clv_kaze *kaze, char **result);

// Sets whether a descriptor has 128 floats rather than 64.
clv_status clv_kaze_set_extended(struct clv_kaze *kaze, bool extended);

// Whether a descriptor has 128 floats rather than 64.
//
// `result` may be NULL.
clv_status clv_kaze_get_extended(const struct clv_kaze *kaze, bool *result);

// Sets whether every angle is 0, so that a descriptor does not turn with the image.
clv_status clv_kaze_set_upright(struct clv_kaze *kaze, bool upright);

// Whether every angle is 0, so that a descriptor does not turn with the image.
//
// `result` may be NULL.
clv_status clv_kaze_get_upright(const struct clv_kaze *kaze, bool *result);

// Sets the response that a keypoint must exceed.
clv_status clv_kaze_set_threshold(struct clv_kaze *kaze, double threshold);

// The response that a keypoint must exceed.
//
// `result` may be NULL.
clv_status clv_kaze_get_threshold(const struct clv_kaze *kaze, double *result);

// Sets the octaves, up to 8. Each takes twice as long as the one before.
clv_status clv_kaze_set_octaves(struct clv_kaze *kaze, int32_t octaves);

// The octaves, up to 8.
//
// `result` may be NULL.
clv_status clv_kaze_get_octaves(const struct clv_kaze *kaze, int32_t *result);

// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
clv_status clv_kaze_set_octave_layers(struct clv_kaze *kaze, int32_t octave_layers);

// The levels in an octave, up to 32.
//
// `result` may be NULL.
clv_status clv_kaze_get_octave_layers(const struct clv_kaze *kaze, int32_t *result);

// Sets how an edge holds back diffusion.
clv_status clv_kaze_set_diffusivity(struct clv_kaze *kaze, int32_t diff);

// How an edge holds back diffusion.
//
// `result` may be NULL.
clv_status clv_kaze_get_diffusivity(const struct clv_kaze *kaze, int32_t *result);

// Lists the keypoints of an image, level by level and in row order; with `mask`, those where it is not 0.
//
// A keypoint's `class_id` is its level. If there are more than `max_points`, the host keeps the strongest,
// from the strongest down.
//
// Free `*keypoints` with `clv_free`.
// `mask` may be NULL.
clv_status clv_akaze_detect(const struct clv_akaze *akaze,
                            const struct clv_mat *image,
                            struct clv_key_point **keypoints,
                            size_t *keypoints_count,
                            const struct clv_mat *mask);

// Describes keypoints that `detect` gave, in a row of `descriptors` each. `max_points` applies here too.
//
// Free `*new_keypoints` with `clv_free`.
clv_status clv_akaze_compute(const struct clv_akaze *akaze,
                             const struct clv_mat *image,
                             const struct clv_key_point *keypoints,
                             size_t keypoints_count,
                             struct clv_key_point **new_keypoints,
                             size_t *new_keypoints_count,
                             struct clv_mat *descriptors);

// Does `detect` and `compute` with one scale space; with `useProvidedKeypoints`, `compute` alone.
//
// `mask` may be NULL.
// Free `*new_keypoints` with `clv_free`.
clv_status clv_akaze_detect_and_compute(const struct clv_akaze *akaze,
                                        const struct clv_mat *image,
                                        const struct clv_mat *mask,
                                        const struct clv_key_point *keypoints,
                                        size_t keypoints_count,
                                        struct clv_key_point **new_keypoints,
                                        size_t *new_keypoints_count,
                                        struct clv_mat *descriptors,
                                        bool use_provided_keypoints);

// The elements in a descriptor: 64 floats, or by default 61 bytes.
//
// `result` may be NULL.
clv_status clv_akaze_descriptor_size(const struct clv_akaze *akaze, int32_t *result);

// The descriptors' type: CV_8U or CV_32F.
//
// `result` may be NULL.
clv_status clv_akaze_descriptor_type(const struct clv_akaze *akaze, int32_t *result);

// The norm to match descriptors with: `NORM_HAMMING` or `NORM_L2`.
//
// `result` may be NULL.
clv_status clv_akaze_default_norm(const struct clv_akaze *akaze, int32_t *result);

// "Feature2D.AKAZE"
//
// Free `*result` with `clv_free`.
clv_status clv_akaze_get_default_name(const struct clv_akaze *akaze, char **result);

// Sets the kind of descriptor.
clv_status clv_akaze_set_descriptor_type(struct clv_akaze *akaze, int32_t dtype);

// The kind of descriptor.
//
// `result` may be NULL.
clv_status clv_akaze_get_descriptor_type(const struct clv_akaze *akaze, int32_t *result);

// Sets the bits in a binary descriptor: up to 162 for each channel, or 0 for all.
clv_status clv_akaze_set_descriptor_size(struct clv_akaze *akaze, int32_t dsize);

// The bits in a binary descriptor: up to 162 for each channel, or 0 for all.
//
// `result` may be NULL.
clv_status clv_akaze_get_descriptor_size(const struct clv_akaze *akaze, int32_t *result);

// Sets what a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes.
clv_status clv_akaze_set_descriptor_channels(struct clv_akaze *akaze, int32_t dch);

// What a binary descriptor compares: 1 brightness, 2 steepness too, 3 brightness and both slopes.
//
// `result` may be NULL.
clv_status clv_akaze_get_descriptor_channels(const struct clv_akaze *akaze, int32_t *result);

// Sets the response that a keypoint must exceed.
clv_status clv_akaze_set_threshold(struct clv_akaze *akaze, double threshold);

// The response that a keypoint must exceed.
//
// `result` may be NULL.
clv_status clv_akaze_get_threshold(const struct clv_akaze *akaze, double *result);

// Sets the most octaves, up to 16. Those after the first are at least 80x40.
clv_status clv_akaze_set_octaves(struct clv_akaze *akaze, int32_t octaves);

// The most octaves, up to 16.
//
// `result` may be NULL.
clv_status clv_akaze_get_octaves(const struct clv_akaze *akaze, int32_t *result);

// Sets the levels in an octave, up to 32. From 12 on OpenCV loses its shortest diffusion steps, so results differ.
clv_status clv_akaze_set_octave_layers(struct clv_akaze *akaze, int32_t octave_layers);

// The levels in an octave, up to 32.
//
// `result` may be NULL.
clv_status clv_akaze_get_octave_layers(const struct clv_akaze *akaze, int32_t *result);

// Sets how an edge holds back diffusion.
clv_status clv_akaze_set_diffusivity(struct clv_akaze *akaze, int32_t diff);

// How an edge holds back diffusion.
//
// `result` may be NULL.
clv_status clv_akaze_get_diffusivity(const struct clv_akaze *akaze, int32_t *result);

// Sets how many keypoints to keep, if it is positive.
clv_status clv_akaze_set_max_points(struct clv_akaze *akaze, int32_t max_points);

// How many keypoints to keep, if it is positive.
//
// `result` may be NULL.
clv_status clv_akaze_get_max_points(const struct clv_akaze *akaze, int32_t *result);

// Lists all the corners of a CV_8U image, gray, BGR or BGRA, in row order; with `mask`, those where it is not 0.
//
// A corner's size is 7 and its angle -1. Its response is the greatest threshold that it passes, or 0 without
// suppression.
//
// Free `*keypoints` with `clv_free`.
// `mask` may be NULL.
clv_status clv_fast_feature_detector_detect(const struct clv_fast_feature_detector *fast_feature_detector,
                                            const struct clv_mat *image,
                                            struct clv_key_point **keypoints,
                                            size_t *keypoints_count,
                                            const struct clv_mat *mask);

// As `detect`, but the keypoints stay on the device, and the call waits only for their number.
//
// `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
// of (size, angle, response, octave).
//
// `attributes` may be NULL.
// `mask` may be NULL.
clv_status clv_fast_feature_detector_detect_on_device(const struct clv_fast_feature_detector *fast_feature_detector,
                                                      const struct clv_mat *image,
                                                      struct clv_mat *points,
                                                      struct clv_mat *attributes,
                                                      const struct clv_mat *mask);

// Sets the difference that the circle's pixels must exceed. It acts as if clamped to 0 to 255.
clv_status clv_fast_feature_detector_set_threshold(struct clv_fast_feature_detector *fast_feature_detector,
                                                   int32_t threshold);

// The difference that the circle's pixels must exceed.
//
// `result` may be NULL.
clv_status clv_fast_feature_detector_get_threshold(const struct clv_fast_feature_detector *fast_feature_detector,
                                                   int32_t *result);

// Sets whether a corner's response must exceed those of its eight neighbours.
clv_status clv_fast_feature_detector_set_nonmax_suppression(struct clv_fast_feature_detector *fast_feature_detector,
                                                            bool f);

// Whether a corner's response must exceed those of its eight neighbours.
//
// `result` may be NULL.
clv_status clv_fast_feature_detector_get_nonmax_suppression(const struct clv_fast_feature_detector *fast_feature_detector,
                                                            bool *result);

// Sets the circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`.
clv_status clv_fast_feature_detector_set_type(struct clv_fast_feature_detector *fast_feature_detector, int32_t kind);

// The circle: `TYPE_9_16`, `TYPE_7_12` or `TYPE_5_8`.
//
// `result` may be NULL.
clv_status clv_fast_feature_detector_get_type(const struct clv_fast_feature_detector *fast_feature_detector,
                                              int32_t *result);

// "Feature2D.FastFeatureDetector"
//
// Free `*result` with `clv_free`.
clv_status clv_fast_feature_detector_get_default_name(const struct clv_fast_feature_detector *fast_feature_detector,
                                                      char **result);

// Lists the corners of a CV_8U image, gray, BGR or BGRA, from the strongest down. Their size is the block size.
//
// Free `*keypoints` with `clv_free`.
// `mask` may be NULL.
clv_status clv_gftt_detector_detect(const struct clv_gftt_detector *gftt_detector,
                                    const struct clv_mat *image,
                                    struct clv_key_point **keypoints,
                                    size_t *keypoints_count,
                                    const struct clv_mat *mask);

// "Feature2D.GFTTDetector"
//
// Free `*result` with `clv_free`.
clv_status clv_gftt_detector_get_default_name(const struct clv_gftt_detector *gftt_detector, char **result);

// Sets how many corners to keep; 0 is no limit.
clv_status clv_gftt_detector_set_max_features(struct clv_gftt_detector *gftt_detector, int32_t max_features);

// How many corners to keep; 0 is no limit.
//
// `result` may be NULL.
clv_status clv_gftt_detector_get_max_features(const struct clv_gftt_detector *gftt_detector, int32_t *result);

// Sets the part of the greatest response that a corner must exceed.
clv_status clv_gftt_detector_set_quality_level(struct clv_gftt_detector *gftt_detector, double qlevel);

// The part of the greatest response that a corner must exceed.
//
// `result` may be NULL.
clv_status clv_gftt_detector_get_quality_level(const struct clv_gftt_detector *gftt_detector, double *result);

// Sets the least distance between corners.
clv_status clv_gftt_detector_set_min_distance(struct clv_gftt_detector *gftt_detector, double min_distance);

// The least distance between corners.
//
// `result` may be NULL.
clv_status clv_gftt_detector_get_min_distance(const struct clv_gftt_detector *gftt_detector, double *result);

// Sets the side of the window that gradients are summed over.
clv_status clv_gftt_detector_set_block_size(struct clv_gftt_detector *gftt_detector, int32_t block_size);

// The side of the window that gradients are summed over.
//
// `result` may be NULL.
clv_status clv_gftt_detector_get_block_size(const struct clv_gftt_detector *gftt_detector, int32_t *result);

// Sets the size of the Sobel filter.
clv_status clv_gftt_detector_set_gradient_size(struct clv_gftt_detector *gftt_detector, int32_t gradient_size);

// The size of the Sobel filter.
//
// `result` may be NULL.
clv_status clv_gftt_detector_get_gradient_size(const struct clv_gftt_detector *gftt_detector, int32_t *result);

// Sets whether the response is Harris's, and not the least eigenvalue.
clv_status clv_gftt_detector_set_harris_detector(struct clv_gftt_detector *gftt_detector, bool val);

// Whether the response is Harris's, and not the least eigenvalue.
//
// `result` may be NULL.
clv_status clv_gftt_detector_get_harris_detector(const struct clv_gftt_detector *gftt_detector, bool *result);

// Sets the weight of the squared trace in Harris's response.
clv_status clv_gftt_detector_set_k(struct clv_gftt_detector *gftt_detector, double k);

// The weight of the squared trace in Harris's response.
//
// `result` may be NULL.
clv_status clv_gftt_detector_get_k(const struct clv_gftt_detector *gftt_detector, double *result);

// Lists the keypoints of an image; with `mask`, those where it is not 0.
//
// Free `*keypoints` with `clv_free`.
// `mask` may be NULL.
clv_status clv_orb_detect(const struct clv_orb *orb,
                          const struct clv_mat *image,
                          struct clv_key_point **keypoints,
                          size_t *keypoints_count,
                          const struct clv_mat *mask);

// Describes given keypoints: `descriptors` is CV_8UC1, with a row of 32 bytes for each.
//
// First, on the host, those within the edge threshold are removed and the rest are put in order of their octave,
// which is their level.
//
// Free `*new_keypoints` with `clv_free`.
clv_status clv_orb_compute(const struct clv_orb *orb,
                           const struct clv_mat *image,
                           const struct clv_key_point *keypoints,
                           size_t keypoints_count,
                           struct clv_key_point **new_keypoints,
                           size_t *new_keypoints_count,
                           struct clv_mat *descriptors);

// Does `detect` and `compute` with one pyramid; with `useProvidedKeypoints`, `compute` alone.
//
// `mask` may be NULL.
// Free `*new_keypoints` with `clv_free`.
clv_status clv_orb_detect_and_compute(const struct clv_orb *orb,
                                      const struct clv_mat *image,
                                      const struct clv_mat *mask,
                                      const struct clv_key_point *keypoints,
                                      size_t keypoints_count,
                                      struct clv_key_point **new_keypoints,
                                      size_t *new_keypoints_count,
                                      struct clv_mat *descriptors,
                                      bool use_provided_keypoints);

// As `detect`, but the keypoints stay on the device, and the call waits only for counts.
//
// `points` is a CV_32FC2 column of (x, y), as `calcOpticalFlowPyrLK` takes it, and `attributes` a CV_32FC4 column
// of (size, angle, response, octave).
//
// `attributes` may be NULL.
// `mask` may be NULL.
clv_status clv_orb_detect_on_device(const struct clv_orb *orb,
                                    const struct clv_mat *image,
                                    struct clv_mat *points,
                                    struct clv_mat *attributes,
                                    const struct clv_mat *mask);

// As `detectOnDevice`, with the keypoints' descriptors too.
//
// `mask` may be NULL.
// `attributes` may be NULL.
clv_status clv_orb_detect_and_compute_on_device(const struct clv_orb *orb,
                                                const struct clv_mat *image,
                                                const struct clv_mat *mask,
                                                struct clv_mat *points,
                                                struct clv_mat *descriptors,
                                                struct clv_mat *attributes);

// The bytes in a descriptor: 32.
//
// `result` may be NULL.
clv_status clv_orb_descriptor_size(const struct clv_orb *orb, int32_t *result);

// The descriptors' type: CV_8U.
//
// `result` may be NULL.
clv_status clv_orb_descriptor_type(const struct clv_orb *orb, int32_t *result);

// The norm to match descriptors with: `NORM_HAMMING`, or `NORM_HAMMING2` if WTA_K is 3 or 4.
//
// `result` may be NULL.
clv_status clv_orb_default_norm(const struct clv_orb *orb, int32_t *result);

// "Feature2D.ORB"
//
// Free `*result` with `clv_free`.
clv_status clv_orb_get_default_name(const struct clv_orb *orb, char **result);

// Sets what ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`.
clv_status clv_orb_set_score_type(struct clv_orb *orb, int32_t score_type);

// What ranks the keypoints: `HARRIS_SCORE` or `FAST_SCORE`.
//
// `result` may be NULL.
clv_status clv_orb_get_score_type(const struct clv_orb *orb, int32_t *result);

// Sets how many keypoints to keep; ties at a level's cut add to it.
clv_status clv_orb_set_max_features(struct clv_orb *orb, int32_t max_features);

// How many keypoints to keep; ties at a level's cut add to it.
//
// `result` may be NULL.
clv_status clv_orb_get_max_features(const struct clv_orb *orb, int32_t *result);

// Sets the ratio of each level's size to the next one's.
clv_status clv_orb_set_scale_factor(struct clv_orb *orb, double scale_factor);

// The ratio of each level's size to the next one's.
//
// `result` may be NULL.
clv_status clv_orb_get_scale_factor(const struct clv_orb *orb, double *result);

// Sets the number of levels.
clv_status clv_orb_set_levels(struct clv_orb *orb, int32_t levels);

// The number of levels.
//
// `result` may be NULL.
clv_status clv_orb_get_levels(const struct clv_orb *orb, int32_t *result);

// Sets the width of the rim of each level that has no keypoints.
clv_status clv_orb_set_edge_threshold(struct clv_orb *orb, int32_t edge_threshold);

// The width of the rim of each level that has no keypoints.
//
// `result` may be NULL.
clv_status clv_orb_get_edge_threshold(const struct clv_orb *orb, int32_t *result);

// Sets the level that is the image itself; those before it are larger.
clv_status clv_orb_set_first_level(struct clv_orb *orb, int32_t first_level);

// The level that is the image itself; those before it are larger.
//
// `result` may be NULL.
clv_status clv_orb_get_first_level(const struct clv_orb *orb, int32_t *result);

// Sets how many points each part of a descriptor compares: 2, 3 or 4.
clv_status clv_orb_set_wta_k(struct clv_orb *orb, int32_t wta_k);

// How many points each part of a descriptor compares: 2, 3 or 4.
//
// `result` may be NULL.
clv_status clv_orb_get_wta_k(const struct clv_orb *orb, int32_t *result);

// Sets the side of the patch that gives a keypoint's angle and descriptor.
clv_status clv_orb_set_patch_size(struct clv_orb *orb, int32_t patch_size);

// The side of the patch that gives a keypoint's angle and descriptor.
//
// `result` may be NULL.
clv_status clv_orb_get_patch_size(const struct clv_orb *orb, int32_t *result);

// Sets FAST's threshold.
clv_status clv_orb_set_fast_threshold(struct clv_orb *orb, int32_t fast_threshold);

// FAST's threshold.
//
// `result` may be NULL.
clv_status clv_orb_get_fast_threshold(const struct clv_orb *orb, int32_t *result);

// Finds the flow from `I0` to `I1`, as CV_32FC2. If `flow` has that type and their size already, it is tried too.
//
// The frames are CV_8UC1 and of one size, with sides from a patch's up to 32767. If they are too small for the
// finest scale, the call picks scales and a patch as OpenCV does, but the object keeps its own. On a GPU, flow
// passes from patch to patch over shorter distances than in OpenCV, which changes a few pixels.
clv_status clv_dis_optical_flow_calc(const struct clv_dis_optical_flow *dis_optical_flow,
                                     const struct clv_mat *i0,
                                     const struct clv_mat *i1,
                                     struct clv_mat *flow);

// Sets the last level that is searched, where 0 is the frame itself.
clv_status clv_dis_optical_flow_set_finest_scale(struct clv_dis_optical_flow *dis_optical_flow, int32_t val);

// The last level that is searched, where 0 is the frame itself.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_finest_scale(const struct clv_dis_optical_flow *dis_optical_flow, int32_t *result);

// Sets the coarsest level that may be searched, or -1 for no limit.
clv_status clv_dis_optical_flow_set_coarsest_scale(struct clv_dis_optical_flow *dis_optical_flow, int32_t val);

// The coarsest level that may be searched, or -1 for no limit.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_coarsest_scale(const struct clv_dis_optical_flow *dis_optical_flow,
                                                   int32_t *result);

// Sets the side of a patch, from 2 to 32. Each size compiles a program.
clv_status clv_dis_optical_flow_set_patch_size(struct clv_dis_optical_flow *dis_optical_flow, int32_t val);

// The side of a patch, from 2 to 32.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_patch_size(const struct clv_dis_optical_flow *dis_optical_flow, int32_t *result);

// Sets the distance between patches, which at a call must not exceed their side.
clv_status clv_dis_optical_flow_set_patch_stride(struct clv_dis_optical_flow *dis_optical_flow, int32_t val);

// The distance between patches, which at a call must not exceed their side.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_patch_stride(const struct clv_dis_optical_flow *dis_optical_flow, int32_t *result);

// Sets the greatest number of steps of a patch at each level, at most 1000.
clv_status clv_dis_optical_flow_set_gradient_descent_iterations(struct clv_dis_optical_flow *dis_optical_flow,
                                                                int32_t val);

// The greatest number of steps of a patch at each level, at most 1000.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_gradient_descent_iterations(const struct clv_dis_optical_flow *dis_optical_flow,
                                                                int32_t *result);

// Sets whether patches are compared without their means, which withstands changes of light.
clv_status clv_dis_optical_flow_set_use_mean_normalization(struct clv_dis_optical_flow *dis_optical_flow, bool val);

// Whether patches are compared without their means, which withstands changes of light.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_use_mean_normalization(const struct clv_dis_optical_flow *dis_optical_flow,
                                                           bool *result);

// Sets whether a patch tries the flow of its neighbours.
clv_status clv_dis_optical_flow_set_use_spatial_propagation(struct clv_dis_optical_flow *dis_optical_flow, bool val);

// Whether a patch tries the flow of its neighbours.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_use_spatial_propagation(const struct clv_dis_optical_flow *dis_optical_flow,
                                                            bool *result);

// Sets the number of iterations of `VariationalRefinement` at each level; 0 skips it.
clv_status clv_dis_optical_flow_set_variational_refinement_iterations(struct clv_dis_optical_flow *dis_optical_flow,
                                                                      int32_t val);

// The number of iterations of `VariationalRefinement` at each level; 0 skips it.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_variational_refinement_iterations(const struct clv_dis_optical_flow *dis_optical_flow,
                                                                      int32_t *result);

// Sets the refinement's weight of smoothness.
clv_status clv_dis_optical_flow_set_variational_refinement_alpha(struct clv_dis_optical_flow *dis_optical_flow,
                                                                 float val);

// The refinement's weight of smoothness.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_variational_refinement_alpha(const struct clv_dis_optical_flow *dis_optical_flow,
                                                                 float *result);

// Sets the refinement's weight of constant colour.
clv_status clv_dis_optical_flow_set_variational_refinement_delta(struct clv_dis_optical_flow *dis_optical_flow,
                                                                 float val);

// The refinement's weight of constant colour.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_variational_refinement_delta(const struct clv_dis_optical_flow *dis_optical_flow,
                                                                 float *result);

// Sets the refinement's weight of constant gradients.
clv_status clv_dis_optical_flow_set_variational_refinement_gamma(struct clv_dis_optical_flow *dis_optical_flow,
                                                                 float val);

// The refinement's weight of constant gradients.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_variational_refinement_gamma(const struct clv_dis_optical_flow *dis_optical_flow,
                                                                 float *result);

// Sets the refinement's error below which its penalty is quadratic.
clv_status clv_dis_optical_flow_set_variational_refinement_epsilon(struct clv_dis_optical_flow *dis_optical_flow,
                                                                   float val);

// The refinement's error below which its penalty is quadratic.
//
// `result` may be NULL.
clv_status clv_dis_optical_flow_get_variational_refinement_epsilon(const struct clv_dis_optical_flow *dis_optical_flow,
                                                                   float *result);

// Does nothing, since the object keeps no memory between calls.
clv_status clv_dis_optical_flow_collect_garbage(const struct clv_dis_optical_flow *dis_optical_flow);

// Finds the flow from `I0` to `I1`, as `calcOpticalFlowFarneback` does.
clv_status clv_farneback_optical_flow_calc(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                           const struct clv_mat *i0,
                                           const struct clv_mat *i1,
                                           struct clv_mat *flow);

// Sets the greatest number of coarser levels.
clv_status clv_farneback_optical_flow_set_num_levels(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                     int32_t num_levels);

// The greatest number of coarser levels.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_num_levels(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                     int32_t *result);

// Sets the size of a level, as a part of the one before.
clv_status clv_farneback_optical_flow_set_pyr_scale(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                    double pyr_scale);

// The size of a level, as a part of the one before.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_pyr_scale(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                    double *result);

// Sets the flag `fastPyramids`, which has no effect, as on OpenCV's CPU.
clv_status clv_farneback_optical_flow_set_fast_pyramids(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                        bool fast_pyramids);

// The flag `fastPyramids`, which has no effect, as on OpenCV's CPU.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_fast_pyramids(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                        bool *result);

// Sets the side of the averaging window.
clv_status clv_farneback_optical_flow_set_win_size(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                   int32_t win_size);

// The side of the averaging window.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_win_size(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                   int32_t *result);

// Sets the number of iterations at each level.
clv_status clv_farneback_optical_flow_set_num_iters(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                    int32_t num_iters);

// The number of iterations at each level.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_num_iters(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                    int32_t *result);

// Sets the radius of the pixels to which a quadratic is fitted.
clv_status clv_farneback_optical_flow_set_poly_n(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                 int32_t poly_n);

// The radius of the pixels to which a quadratic is fitted.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_poly_n(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                 int32_t *result);

// Sets the deviation of the Gaussian that weights a fit.
clv_status clv_farneback_optical_flow_set_poly_sigma(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                     double poly_sigma);

// The deviation of the Gaussian that weights a fit.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_poly_sigma(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                     double *result);

// Sets the flags.
clv_status clv_farneback_optical_flow_set_flags(struct clv_farneback_optical_flow *farneback_optical_flow,
                                                int32_t flags);

// The flags.
//
// `result` may be NULL.
clv_status clv_farneback_optical_flow_get_flags(const struct clv_farneback_optical_flow *farneback_optical_flow,
                                                int32_t *result);

// Does nothing, since the object keeps no memory between calls.
clv_status clv_farneback_optical_flow_collect_garbage(const struct clv_farneback_optical_flow *farneback_optical_flow);

// Follows points from one frame to the next, as `calcOpticalFlowPyrLK` does.
//
// `err` may be NULL.
clv_status clv_sparse_pyr_lk_optical_flow_calc(const struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                               const struct clv_mat *const *prev_img,
                                               size_t prev_img_count,
                                               const struct clv_mat *const *next_img,
                                               size_t next_img_count,
                                               const struct clv_mat *prev_pts,
                                               struct clv_mat *next_pts,
                                               struct clv_mat *status,
                                               struct clv_mat *err);

// Sets the size of the window at each level.
clv_status clv_sparse_pyr_lk_optical_flow_set_win_size(struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                       struct clv_size win_size);

// The size of the window at each level.
//
// `result` may be NULL.
clv_status clv_sparse_pyr_lk_optical_flow_get_win_size(const struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                       struct clv_size *result);

// Sets the coarsest level, where 0 is the frame itself.
clv_status clv_sparse_pyr_lk_optical_flow_set_max_level(struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                        int32_t max_level);

// The coarsest level, where 0 is the frame itself.
//
// `result` may be NULL.
clv_status clv_sparse_pyr_lk_optical_flow_get_max_level(const struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                        int32_t *result);

// Sets when the steps at a level end; there are at most 100.
clv_status clv_sparse_pyr_lk_optical_flow_set_term_criteria(struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                            struct clv_term_criteria crit);

// When the steps at a level end; there are at most 100.
//
// `result` may be NULL.
clv_status clv_sparse_pyr_lk_optical_flow_get_term_criteria(const struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                            struct clv_term_criteria *result);

// Sets the flags.
clv_status clv_sparse_pyr_lk_optical_flow_set_flags(struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                    int32_t flags);

// The flags.
//
// `result` may be NULL.
clv_status clv_sparse_pyr_lk_optical_flow_get_flags(const struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                    int32_t *result);

// Sets the least eigenvalue, for each pixel of a window, at which a point is followed.
clv_status clv_sparse_pyr_lk_optical_flow_set_min_eig_threshold(struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                                double min_eig_threshold);

// The least eigenvalue, for each pixel of a window, at which a point is followed.
//
// `result` may be NULL.
clv_status clv_sparse_pyr_lk_optical_flow_get_min_eig_threshold(const struct clv_sparse_pyr_lk_optical_flow *sparse_pyr_lk_optical_flow,
                                                                double *result);

// Refines `flow`, which is CV_32FC2 and leads from `I0` to `I1`.
//
// The frames are both CV_8UC1 or both CV_32FC1, of the flow's size. A side is at most 32767.
clv_status clv_variational_refinement_calc(const struct clv_variational_refinement *variational_refinement,
                                           const struct clv_mat *i0,
                                           const struct clv_mat *i1,
                                           struct clv_mat *flow);

// The same as `calc`, for a flow in two CV_32FC1 components.
clv_status clv_variational_refinement_calc_uv(const struct clv_variational_refinement *variational_refinement,
                                              const struct clv_mat *i0,
                                              const struct clv_mat *i1,
                                              struct clv_mat *flow_u,
                                              struct clv_mat *flow_v);

// Sets the number of times that the weights are found anew, at most 1000.
clv_status clv_variational_refinement_set_fixed_point_iterations(struct clv_variational_refinement *variational_refinement,
                                                                 int32_t val);

// The number of times that the weights are found anew, at most 1000.
//
// `result` may be NULL.
clv_status clv_variational_refinement_get_fixed_point_iterations(const struct clv_variational_refinement *variational_refinement,
                                                                 int32_t *result);

// Sets the number of sweeps of over-relaxation with each set of weights, at most 1000.
clv_status clv_variational_refinement_set_sor_iterations(struct clv_variational_refinement *variational_refinement,
                                                         int32_t val);

// The number of sweeps of over-relaxation with each set of weights, at most 1000.
//
// `result` may be NULL.
clv_status clv_variational_refinement_get_sor_iterations(const struct clv_variational_refinement *variational_refinement,
                                                         int32_t *result);

// Sets the factor of over-relaxation, from 0 to 2.
clv_status clv_variational_refinement_set_omega(struct clv_variational_refinement *variational_refinement, float val);

// The factor of over-relaxation, from 0 to 2.
//
// `result` may be NULL.
clv_status clv_variational_refinement_get_omega(const struct clv_variational_refinement *variational_refinement,
                                                float *result);

// Sets the weight of smoothness, from 0 to 1e9.
clv_status clv_variational_refinement_set_alpha(struct clv_variational_refinement *variational_refinement, float val);

// The weight of smoothness, from 0 to 1e9.
//
// `result` may be NULL.
clv_status clv_variational_refinement_get_alpha(const struct clv_variational_refinement *variational_refinement,
                                                float *result);

// Sets the weight of constant colour, from 0 to 1e9.
clv_status clv_variational_refinement_set_delta(struct clv_variational_refinement *variational_refinement, float val);

// The weight of constant colour, from 0 to 1e9.
//
// `result` may be NULL.
clv_status clv_variational_refinement_get_delta(const struct clv_variational_refinement *variational_refinement,
                                                float *result);

// Sets the weight of constant gradients, from 0 to 1e9.
clv_status clv_variational_refinement_set_gamma(struct clv_variational_refinement *variational_refinement, float val);

// The weight of constant gradients, from 0 to 1e9.
//
// `result` may be NULL.
clv_status clv_variational_refinement_get_gamma(const struct clv_variational_refinement *variational_refinement,
                                                float *result);

// Sets the error below which the robust penalty is quadratic, from 1e-9 to 1e9.
clv_status clv_variational_refinement_set_epsilon(struct clv_variational_refinement *variational_refinement, float val);

// The error below which the robust penalty is quadratic, from 1e-9 to 1e9.
//
// `result` may be NULL.
clv_status clv_variational_refinement_get_epsilon(const struct clv_variational_refinement *variational_refinement,
                                                  float *result);

// Does nothing, since the object keeps no memory between calls.
clv_status clv_variational_refinement_collect_garbage(const struct clv_variational_refinement *variational_refinement);

// Equalises a CV_8UC1 or CV_16UC1 image.
//
// If the tiles do not divide the image they reach past its right and bottom edges, where a view reads its parent.
// The tiles' histograms may have 2^28 bins in all, which is 4,096 tiles of 16 bits.
clv_status clv_clahe_apply(const struct clv_clahe *clahe, const struct clv_mat *src, struct clv_mat *dst);

// Sets the greatest height of a bin, as a multiple of the mean height. 0 or less means no limit.
clv_status clv_clahe_set_clip_limit(struct clv_clahe *clahe, double clip_limit);

// The greatest height of a bin, as a multiple of the mean height.
//
// `result` may be NULL.
clv_status clv_clahe_get_clip_limit(const struct clv_clahe *clahe, double *result);

// Sets the number of tiles across and down.
clv_status clv_clahe_set_tiles_grid_size(struct clv_clahe *clahe, struct clv_size tile_grid_size);

// The number of tiles across and down.
//
// `result` may be NULL.
clv_status clv_clahe_get_tiles_grid_size(const struct clv_clahe *clahe, struct clv_size *result);

// Sets how many of each pixel's lowest bits are dropped. Fewer bins make 16-bit images faster.
clv_status clv_clahe_set_bit_shift(struct clv_clahe *clahe, int32_t bit_shift);

// How many of each pixel's lowest bits are dropped.
//
// `result` may be NULL.
clv_status clv_clahe_get_bit_shift(const struct clv_clahe *clahe, int32_t *result);

// Does nothing, since the object keeps no memory between calls.
clv_status clv_clahe_collect_garbage(const struct clv_clahe *clahe);

// Finds the nearest train descriptor of each query. A query that has none is left out.
//
// `query_descriptors` may be NULL.
// Free `*matches` with `clv_free`.
// `mask` may be NULL.
clv_status clv_bf_matcher_match_given(const struct clv_bf_matcher *bf_matcher,
                                      const struct clv_mat *query_descriptors,
                                      const struct clv_mat *train_descriptors,
                                      struct clv_dmatch **matches,
                                      size_t *matches_count,
                                      const struct clv_mat *mask);

// Finds each query's nearest descriptor in the added sets. `masks` is empty or has one for each set.
//
// `query_descriptors` may be NULL.
// Free `*matches` with `clv_free`.
clv_status clv_bf_matcher_match_added(const struct clv_bf_matcher *bf_matcher,
                                      const struct clv_mat *query_descriptors,
                                      struct clv_dmatch **matches,
                                      size_t *matches_count,
                                      const struct clv_mat *const *masks,
                                      size_t masks_count);

// Lists the `k` nearest train descriptors of each query, or all if there are fewer.
//
// `compactResult` leaves out the empty lists. With `crossCheck`, `k` must be 1.
//
// `query_descriptors` may be NULL.
// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
// `mask` may be NULL.
clv_status clv_bf_matcher_knn_match(const struct clv_bf_matcher *bf_matcher,
                                    const struct clv_mat *query_descriptors,
                                    const struct clv_mat *train_descriptors,
                                    struct clv_dmatch **matches,
                                    size_t **matches_starts,
                                    size_t *matches_count,
                                    int32_t k,
                                    const struct clv_mat *mask,
                                    bool compact_result);

// Lists each query's `k` nearest descriptors in the added sets.
//
// `query_descriptors` may be NULL.
// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
clv_status clv_bf_matcher_knn_match_added(const struct clv_bf_matcher *bf_matcher,
                                          const struct clv_mat *query_descriptors,
                                          struct clv_dmatch **matches,
                                          size_t **matches_starts,
                                          size_t *matches_count,
                                          int32_t k,
                                          const struct clv_mat *const *masks,
                                          size_t masks_count,
                                          bool compact_result);

// Lists the train descriptors that are at most `maxDistance` from each query.
//
// As in OpenCV, `compactResult` moves the empty lists to the end, and `crossCheck` has no effect.
//
// `query_descriptors` may be NULL.
// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
// `mask` may be NULL.
clv_status clv_bf_matcher_radius_match(const struct clv_bf_matcher *bf_matcher,
                                       const struct clv_mat *query_descriptors,
                                       const struct clv_mat *train_descriptors,
                                       struct clv_dmatch **matches,
                                       size_t **matches_starts,
                                       size_t *matches_count,
                                       float max_distance,
                                       const struct clv_mat *mask,
                                       bool compact_result);

// Lists the descriptors of the added sets that are at most `maxDistance` from each query.
//
// `query_descriptors` may be NULL.
// Row i of `*matches` runs from `(*matches_starts)[i]` up to the next start. Free both with `clv_free`.
clv_status clv_bf_matcher_radius_match_added(const struct clv_bf_matcher *bf_matcher,
                                             const struct clv_mat *query_descriptors,
                                             struct clv_dmatch **matches,
                                             size_t **matches_starts,
                                             size_t *matches_count,
                                             float max_distance,
                                             const struct clv_mat *const *masks,
                                             size_t masks_count,
                                             bool compact_result);

// Adds train sets, whose places are the matches' `imgIdx`. A matrix on the device is shared, not copied.
clv_status clv_bf_matcher_add(struct clv_bf_matcher *bf_matcher,
                              const struct clv_mat *const *descriptors,
                              size_t descriptors_count);

// The added sets.
clv_status clv_bf_matcher_get_train_descriptors(const struct clv_bf_matcher *bf_matcher,
                                                struct clv_mat_list *descriptors);

// Forgets the added sets.
clv_status clv_bf_matcher_clear(struct clv_bf_matcher *bf_matcher);

// Whether no set has been added.
//
// `result` may be NULL.
clv_status clv_bf_matcher_empty(const struct clv_bf_matcher *bf_matcher, bool *result);

// Always true.
//
// `result` may be NULL.
clv_status clv_bf_matcher_is_mask_supported(const struct clv_bf_matcher *bf_matcher, bool *result);

// Does nothing, since this matcher builds no index.
clv_status clv_bf_matcher_train(const struct clv_bf_matcher *bf_matcher);

// A matcher with the same settings and, unless `emptyTrainData`, copies of the added sets.
//
// Free `*result` with `clv_bf_matcher_release`.
clv_status clv_bf_matcher_duplicate(const struct clv_bf_matcher *bf_matcher,
                                    bool empty_train_data,
                                    struct clv_bf_matcher **result);

// Finds the disparities of `left` against `right`: rectified CV_8UC1 images of one size, larger than a block.
//
// With a `ddepth` of -1 or CV_16S the result counts sixteenths of a pixel. With CV_32F it counts pixels, in steps
// of 1/256. A pixel with no match has the disparity `minDisparity - 1`. Disparities lie within -2047 to 2047.
clv_status clv_stereo_bm_compute(const struct clv_stereo_bm *stereo_bm,
                                 const struct clv_mat *left,
                                 const struct clv_mat *right,
                                 struct clv_mat *disparity,
                                 int32_t ddepth);

// Sets the least disparity. It may be negative.
clv_status clv_stereo_bm_set_min_disparity(struct clv_stereo_bm *stereo_bm, int32_t min_disparity);

// The least disparity.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_min_disparity(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the number of disparities. It is a positive multiple of 16.
clv_status clv_stereo_bm_set_num_disparities(struct clv_stereo_bm *stereo_bm, int32_t num_disparities);

// The number of disparities.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_num_disparities(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the side of a block. It is odd, from 5 to 255.
clv_status clv_stereo_bm_set_block_size(struct clv_stereo_bm *stereo_bm, int32_t block_size);

// The side of a block.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_block_size(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the most pixels in a patch of disparities that is removed as noise. 0 or less removes none.
clv_status clv_stereo_bm_set_speckle_window_size(struct clv_stereo_bm *stereo_bm, int32_t speckle_window_size);

// The most pixels in a patch of disparities that is removed as noise.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_speckle_window_size(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the greatest step within such a patch, in sixteenths of a pixel. If it is negative, no patch is removed.
clv_status clv_stereo_bm_set_speckle_range(struct clv_stereo_bm *stereo_bm, int32_t speckle_range);

// The greatest step within such a patch, in sixteenths of a pixel.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_speckle_range(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the pixels by which the left-right test lets two matches differ. If it is negative, there is no test.
clv_status clv_stereo_bm_set_disp12_max_diff(struct clv_stereo_bm *stereo_bm, int32_t disp12_max_diff);

// The pixels by which the left-right test lets two matches differ.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_disp12_max_diff(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the kind of prefilter.
clv_status clv_stereo_bm_set_pre_filter_type(struct clv_stereo_bm *stereo_bm, int32_t pre_filter_type);

// The kind of prefilter.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_pre_filter_type(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the side of the box of the normalising prefilter. It is odd, from 5 to 255.
clv_status clv_stereo_bm_set_pre_filter_size(struct clv_stereo_bm *stereo_bm, int32_t pre_filter_size);

// The side of the box of the normalising prefilter.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_pre_filter_size(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the magnitude at which the prefilter's response is cut off. It is 1 to 63.
clv_status clv_stereo_bm_set_pre_filter_cap(struct clv_stereo_bm *stereo_bm, int32_t pre_filter_cap);

// The magnitude at which the prefilter's response is cut off.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_pre_filter_cap(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the least sum of responses in a block that is matched.
clv_status clv_stereo_bm_set_texture_threshold(struct clv_stereo_bm *stereo_bm, int32_t texture_threshold);

// The least sum of responses in a block that is matched.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_texture_threshold(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the percentage by which a match must beat all but its two neighbours. 0 turns the test off.
clv_status clv_stereo_bm_set_uniqueness_ratio(struct clv_stereo_bm *stereo_bm, int32_t uniqueness_ratio);

// The percentage by which a match must beat all but its two neighbours.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_uniqueness_ratio(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// Sets the valid part of the left image. An empty one stands for the whole.
clv_status clv_stereo_bm_set_roi1(struct clv_stereo_bm *stereo_bm, struct clv_rect roi1);

// The valid part of the left image.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_roi1(const struct clv_stereo_bm *stereo_bm, struct clv_rect *result);

// Sets the valid part of the right image. An empty one stands for the whole.
clv_status clv_stereo_bm_set_roi2(struct clv_stereo_bm *stereo_bm, struct clv_rect roi2);

// The valid part of the right image.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_roi2(const struct clv_stereo_bm *stereo_bm, struct clv_rect *result);

// Does nothing, as in OpenCV.
clv_status clv_stereo_bm_set_smaller_block_size(struct clv_stereo_bm *stereo_bm, int32_t block_size);

// Always 0, as in OpenCV.
//
// `result` may be NULL.
clv_status clv_stereo_bm_get_smaller_block_size(const struct clv_stereo_bm *stereo_bm, int32_t *result);

// The device's name.
//
// Free `*result` with `clv_free`.
clv_status clv_device_name(const struct clv_device *device, char **result);

// The name of the device's platform.
//
// Free `*result` with `clv_free`.
clv_status clv_device_platform_name(const struct clv_device *device, char **result);

// The vendor's name.
//
// Free `*result` with `clv_free`.
clv_status clv_device_vendor_name(const struct clv_device *device, char **result);

// "OpenCL", the version that the device supports, and the vendor's remarks.
//
// Free `*result` with `clv_free`.
clv_status clv_device_version(const struct clv_device *device, char **result);

// The version of OpenCL C that the compiler takes.
//
// Free `*result` with `clv_free`.
clv_status clv_device_opencl_c_version(const struct clv_device *device, char **result);

// The driver's version.
//
// Free `*result` with `clv_free`.
clv_status clv_device_driver_version(const struct clv_device *device, char **result);

// The 1 of OpenCL 1.2.
//
// `result` may be NULL.
clv_status clv_device_device_version_major(const struct clv_device *device, int32_t *result);

// The 2 of OpenCL 1.2.
//
// `result` may be NULL.
clv_status clv_device_device_version_minor(const struct clv_device *device, int32_t *result);

// The names of the extensions, with spaces between.
//
// Free `*result` with `clv_free`.
clv_status clv_device_extensions(const struct clv_device *device, char **result);

// Whether the device has the named extension.
//
// `result` may be NULL.
clv_status clv_device_is_extension_supported(const struct clv_device *device, const char *extension_name, bool *result);

// The bits of `cl_device_type`: 2 is a CPU, 4 a GPU and 8 an accelerator.
//
// `result` may be NULL.
clv_status clv_device_device_type(const struct clv_device *device, int32_t *result);

// Whether AMD made the device.
//
// `result` may be NULL.
clv_status clv_device_is_amd(const struct clv_device *device, bool *result);

// Whether Intel made the device.
//
// `result` may be NULL.
clv_status clv_device_is_intel(const struct clv_device *device, bool *result);

// Whether NVIDIA made the device.
//
// `result` may be NULL.
clv_status clv_device_is_nvidia(const struct clv_device *device, bool *result);

// Whether the device can take work.
//
// `result` may be NULL.
clv_status clv_device_available(const struct clv_device *device, bool *result);

// Whether the driver can compile source.
//
// `result` may be NULL.
clv_status clv_device_compiler_available(const struct clv_device *device, bool *result);

// Whether the device is little-endian.
//
// `result` may be NULL.
clv_status clv_device_endian_little(const struct clv_device *device, bool *result);

// Whether the device and the host share their memory.
//
// `result` may be NULL.
clv_status clv_device_host_unified_memory(const struct clv_device *device, bool *result);

// The width of a pointer.
//
// `result` may be NULL.
clv_status clv_device_address_bits(const struct clv_device *device, int32_t *result);

// Whether kernels can use `double`.
//
// `result` may be NULL.
clv_status clv_device_has_fp64(const struct clv_device *device, bool *result);

// Whether kernels can compute in `half`.
//
// `result` may be NULL.
clv_status clv_device_has_fp16(const struct clv_device *device, bool *result);

// The `cl_device_fp_config` bits of `float`.
//
// `result` may be NULL.
clv_status clv_device_single_fp_config(const struct clv_device *device, int32_t *result);

// The `cl_device_fp_config` bits of `double`; 0 without doubles.
//
// `result` may be NULL.
clv_status clv_device_double_fp_config(const struct clv_device *device, int32_t *result);

// The number of compute units.
//
// `result` may be NULL.
clv_status clv_device_max_compute_units(const struct clv_device *device, int32_t *result);

// The highest clock, in MHz.
//
// `result` may be NULL.
clv_status clv_device_max_clock_frequency(const struct clv_device *device, int32_t *result);

// The most work-items in a group, after `OPENCV_OPENCL_DEVICE_MAX_WORK_GROUP_SIZE`.
//
// `result` may be NULL.
clv_status clv_device_max_work_group_size(const struct clv_device *device, size_t *result);

// The most dimensions of a launch.
//
// `result` may be NULL.
clv_status clv_device_max_work_item_dims(const struct clv_device *device, int32_t *result);

// The longest side of a work-group, for each dimension.
//
// Free `*result` with `clv_free`.
clv_status clv_device_max_work_item_sizes(const struct clv_device *device, size_t **result, size_t *result_count);

// The bytes of global memory.
//
// `result` may be NULL.
clv_status clv_device_global_mem_size(const struct clv_device *device, size_t *result);

// The bytes of cache for global memory.
//
// `result` may be NULL.
clv_status clv_device_global_mem_cache_size(const struct clv_device *device, size_t *result);

// The bytes in a line of that cache.
//
// `result` may be NULL.
clv_status clv_device_global_mem_cache_line_size(const struct clv_device *device, int32_t *result);

// The bytes of local memory for a work-group.
//
// `result` may be NULL.
clv_status clv_device_local_mem_size(const struct clv_device *device, size_t *result);

// 1 if local memory is dedicated, 2 if it is part of global memory.
//
// `result` may be NULL.
clv_status clv_device_local_mem_type(const struct clv_device *device, int32_t *result);

// The bytes in the largest buffer, and so in the largest matrix.
//
// `result` may be NULL.
clv_status clv_device_max_mem_alloc_size(const struct clv_device *device, size_t *result);

// The bytes in the largest `__constant` buffer.
//
// `result` may be NULL.
clv_status clv_device_max_constant_buffer_size(const struct clv_device *device, size_t *result);

// The most `__constant` parameters of a kernel.
//
// `result` may be NULL.
clv_status clv_device_max_constant_args(const struct clv_device *device, int32_t *result);

// The most bytes in all the arguments of a kernel.
//
// `result` may be NULL.
clv_status clv_device_max_parameter_size(const struct clv_device *device, size_t *result);

// The alignment of a buffer, in bits.
//
// `result` may be NULL.
clv_status clv_device_mem_base_addr_align(const struct clv_device *device, int32_t *result);

// Whether the device has OpenCL images.
//
// `result` may be NULL.
clv_status clv_device_image_support(const struct clv_device *device, bool *result);

// Whether an image can share a buffer's memory.
//
// `result` may be NULL.
clv_status clv_device_image_from_buffer_support(const struct clv_device *device, bool *result);

// The width of the widest image.
//
// `result` may be NULL.
clv_status clv_device_image2d_max_width(const struct clv_device *device, size_t *result);

// The height of the tallest image.
//
// `result` may be NULL.
clv_status clv_device_image2d_max_height(const struct clv_device *device, size_t *result);

// The preferred length of a `char` vector.
//
// `result` may be NULL.
clv_status clv_device_preferred_vector_width_char(const struct clv_device *device, int32_t *result);

// The preferred length of a `short` vector.
//
// `result` may be NULL.
clv_status clv_device_preferred_vector_width_short(const struct clv_device *device, int32_t *result);

// The preferred length of a `int` vector.
//
// `result` may be NULL.
clv_status clv_device_preferred_vector_width_int(const struct clv_device *device, int32_t *result);

// The preferred length of a `long` vector.
//
// `result` may be NULL.
clv_status clv_device_preferred_vector_width_long(const struct clv_device *device, int32_t *result);

// The preferred length of a `float` vector.
//
// `result` may be NULL.
clv_status clv_device_preferred_vector_width_float(const struct clv_device *device, int32_t *result);

// The preferred length of a `double` vector.
//
// `result` may be NULL.
clv_status clv_device_preferred_vector_width_double(const struct clv_device *device, int32_t *result);

// The preferred length of a `half` vector.
//
// `result` may be NULL.
clv_status clv_device_preferred_vector_width_half(const struct clv_device *device, int32_t *result);

// The native length of a `char` vector.
//
// `result` may be NULL.
clv_status clv_device_native_vector_width_char(const struct clv_device *device, int32_t *result);

// The native length of a `short` vector.
//
// `result` may be NULL.
clv_status clv_device_native_vector_width_short(const struct clv_device *device, int32_t *result);

// The native length of a `int` vector.
//
// `result` may be NULL.
clv_status clv_device_native_vector_width_int(const struct clv_device *device, int32_t *result);

// The native length of a `long` vector.
//
// `result` may be NULL.
clv_status clv_device_native_vector_width_long(const struct clv_device *device, int32_t *result);

// The native length of a `float` vector.
//
// `result` may be NULL.
clv_status clv_device_native_vector_width_float(const struct clv_device *device, int32_t *result);

// The native length of a `double` vector.
//
// `result` may be NULL.
clv_status clv_device_native_vector_width_double(const struct clv_device *device, int32_t *result);

// The native length of a `half` vector.
//
// `result` may be NULL.
clv_status clv_device_native_vector_width_half(const struct clv_device *device, int32_t *result);

// Frees a string, a list or a `clv_host_mat`'s data that a call returned. NULL is allowed.
void clv_free(void *memory);

// A new, empty matrix: all that an output needs to be. Never NULL. Free it with `clv_mat_release`.
struct clv_mat *clv_mat_new(void);

// Starts to record the calling thread's calls, which then run nothing. Each of the `count` handles in `inputs` becomes
// a stand-in for matrices like that of `examples`, for the calls to use.
clv_status clv_pipeline_begin(const struct clv_mat *const *examples, struct clv_mat *const *inputs, size_t count);

// Queues a run on `inputs`, which are like the examples, and leaves its results in `outputs`.
clv_status clv_pipeline_run(const struct clv_pipeline *pipeline,
                            const struct clv_mat *const *inputs,
                            size_t inputs_count,
                            struct clv_mat *const *outputs,
                            size_t outputs_count);

// The message of the calling thread's latest failed call, or "". The library owns it, until that thread's next
// failure.
const char *clv_last_error(void);

// The library's version, such as "0.1.0". Never freed.
const char *clv_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CLVISION_H */
