// Generated from the Rust source by `cargo run -p clvision-codegen`. Do not edit.
#pragma once

namespace clv {

/// OpenCV's leave to approximate. C++ and Python accept it, and results are the accurate ones whatever it says.
inline constexpr int ALGO_HINT_DEFAULT = 0;
inline constexpr int ALGO_HINT_ACCURATE = 1;
inline constexpr int ALGO_HINT_APPROX = 2;

/// How the pixels left of `abcd` are made up.
inline constexpr int BORDER_CONSTANT = 0;
inline constexpr int BORDER_REPLICATE = 1;
inline constexpr int BORDER_REFLECT = 2;
inline constexpr int BORDER_WRAP = 3;
inline constexpr int BORDER_REFLECT_101 = 4;
inline constexpr int BORDER_REFLECT101 = 4;
inline constexpr int BORDER_DEFAULT = 4;

/// Bits added to a border mode.
inline constexpr int BORDER_ISOLATED = 16;

/// The border that only the warps and `remap` take.
inline constexpr int BORDER_TRANSPARENT = 5;

/// What went wrong. In C these are the status codes, and 0 is success.
inline constexpr int ERROR_INVALID_ARGUMENT = 1;
inline constexpr int ERROR_UNSUPPORTED = 2;
inline constexpr int ERROR_NO_DEVICE = 3;
inline constexpr int ERROR_OUT_OF_MEMORY = 4;
inline constexpr int ERROR_BUILD_FAILED = 5;
inline constexpr int ERROR_DRIVER = 6;
inline constexpr int ERROR_FORKED = 7;
inline constexpr int ERROR_INTERNAL = 8;
inline constexpr int ERROR_RECORDING = 9;

/// The bits of `cv::ocl::KernelArg::flags`.
inline constexpr int ARG_READ_ONLY = 2;
inline constexpr int ARG_WRITE_ONLY = 4;
inline constexpr int ARG_READ_WRITE = 6;
inline constexpr int ARG_PTR_ONLY = 16;
inline constexpr int ARG_NO_SIZE = 256;

/// Whether matrices of different types may share a vector width.
inline constexpr int OCL_VECTOR_OWN = 0;
inline constexpr int OCL_VECTOR_DEFAULT = 0;
inline constexpr int OCL_VECTOR_MAX = 1;

/// The tests that `compare` makes.
inline constexpr int CMP_EQ = 0;
inline constexpr int CMP_GT = 1;
inline constexpr int CMP_GE = 2;
inline constexpr int CMP_LT = 3;
inline constexpr int CMP_LE = 4;
inline constexpr int CMP_NE = 5;

/// The conversions that `cvtColor` makes.
inline constexpr int COLOR_BGR2BGRA = 0;
inline constexpr int COLOR_RGB2RGBA = 0;
inline constexpr int COLOR_BGRA2BGR = 1;
inline constexpr int COLOR_RGBA2RGB = 1;
inline constexpr int COLOR_BGR2RGBA = 2;
inline constexpr int COLOR_RGB2BGRA = 2;
inline constexpr int COLOR_BGRA2RGB = 3;
inline constexpr int COLOR_RGBA2BGR = 3;
inline constexpr int COLOR_BGR2RGB = 4;
inline constexpr int COLOR_RGB2BGR = 4;
inline constexpr int COLOR_BGRA2RGBA = 5;
inline constexpr int COLOR_RGBA2BGRA = 5;
inline constexpr int COLOR_BGR2GRAY = 6;
inline constexpr int COLOR_RGB2GRAY = 7;
inline constexpr int COLOR_GRAY2BGR = 8;
inline constexpr int COLOR_GRAY2RGB = 8;
inline constexpr int COLOR_GRAY2BGRA = 9;
inline constexpr int COLOR_GRAY2RGBA = 9;
inline constexpr int COLOR_BGRA2GRAY = 10;
inline constexpr int COLOR_RGBA2GRAY = 11;
inline constexpr int COLOR_BGR2BGR565 = 12;
inline constexpr int COLOR_RGB2BGR565 = 13;
inline constexpr int COLOR_BGR5652BGR = 14;
inline constexpr int COLOR_BGR5652RGB = 15;
inline constexpr int COLOR_BGRA2BGR565 = 16;
inline constexpr int COLOR_RGBA2BGR565 = 17;
inline constexpr int COLOR_BGR5652BGRA = 18;
inline constexpr int COLOR_BGR5652RGBA = 19;
inline constexpr int COLOR_GRAY2BGR565 = 20;
inline constexpr int COLOR_BGR5652GRAY = 21;
inline constexpr int COLOR_BGR2BGR555 = 22;
inline constexpr int COLOR_RGB2BGR555 = 23;
inline constexpr int COLOR_BGR5552BGR = 24;
inline constexpr int COLOR_BGR5552RGB = 25;
inline constexpr int COLOR_BGRA2BGR555 = 26;
inline constexpr int COLOR_RGBA2BGR555 = 27;
inline constexpr int COLOR_BGR5552BGRA = 28;
inline constexpr int COLOR_BGR5552RGBA = 29;
inline constexpr int COLOR_GRAY2BGR555 = 30;
inline constexpr int COLOR_BGR5552GRAY = 31;
inline constexpr int COLOR_BGR2XYZ = 32;
inline constexpr int COLOR_RGB2XYZ = 33;
inline constexpr int COLOR_XYZ2BGR = 34;
inline constexpr int COLOR_XYZ2RGB = 35;
inline constexpr int COLOR_BGR2YCrCb = 36;
inline constexpr int COLOR_BGR2YCR_CB = 36;
inline constexpr int COLOR_RGB2YCrCb = 37;
inline constexpr int COLOR_RGB2YCR_CB = 37;
inline constexpr int COLOR_YCrCb2BGR = 38;
inline constexpr int COLOR_YCR_CB2BGR = 38;
inline constexpr int COLOR_YCrCb2RGB = 39;
inline constexpr int COLOR_YCR_CB2RGB = 39;
inline constexpr int COLOR_BGR2HSV = 40;
inline constexpr int COLOR_RGB2HSV = 41;
inline constexpr int COLOR_BGR2Lab = 44;
inline constexpr int COLOR_BGR2LAB = 44;
inline constexpr int COLOR_RGB2Lab = 45;
inline constexpr int COLOR_RGB2LAB = 45;
inline constexpr int COLOR_BayerBG2BGR = 46;
inline constexpr int COLOR_BayerBGGR2RGB = 46;
inline constexpr int COLOR_BayerRG2RGB = 46;
inline constexpr int COLOR_BayerRGGB2BGR = 46;
inline constexpr int COLOR_BAYER_BG2BGR = 46;
inline constexpr int COLOR_BAYER_BGGR2RGB = 46;
inline constexpr int COLOR_BAYER_RG2RGB = 46;
inline constexpr int COLOR_BAYER_RGGB2BGR = 46;
inline constexpr int COLOR_BayerGB2BGR = 47;
inline constexpr int COLOR_BayerGBRG2RGB = 47;
inline constexpr int COLOR_BayerGR2RGB = 47;
inline constexpr int COLOR_BayerGRBG2BGR = 47;
inline constexpr int COLOR_BAYER_GB2BGR = 47;
inline constexpr int COLOR_BAYER_GBRG2RGB = 47;
inline constexpr int COLOR_BAYER_GR2RGB = 47;
inline constexpr int COLOR_BAYER_GRBG2BGR = 47;
inline constexpr int COLOR_BayerRG2BGR = 48;
inline constexpr int COLOR_BayerBG2RGB = 48;
inline constexpr int COLOR_BayerBGGR2BGR = 48;
inline constexpr int COLOR_BayerRGGB2RGB = 48;
inline constexpr int COLOR_BAYER_BG2RGB = 48;
inline constexpr int COLOR_BAYER_BGGR2BGR = 48;
inline constexpr int COLOR_BAYER_RG2BGR = 48;
inline constexpr int COLOR_BAYER_RGGB2RGB = 48;
inline constexpr int COLOR_BayerGR2BGR = 49;
inline constexpr int COLOR_BayerGB2RGB = 49;
inline constexpr int COLOR_BayerGBRG2BGR = 49;
inline constexpr int COLOR_BayerGRBG2RGB = 49;
inline constexpr int COLOR_BAYER_GB2RGB = 49;
inline constexpr int COLOR_BAYER_GBRG2BGR = 49;
inline constexpr int COLOR_BAYER_GR2BGR = 49;
inline constexpr int COLOR_BAYER_GRBG2RGB = 49;
inline constexpr int COLOR_BGR2Luv = 50;
inline constexpr int COLOR_BGR2LUV = 50;
inline constexpr int COLOR_RGB2Luv = 51;
inline constexpr int COLOR_RGB2LUV = 51;
inline constexpr int COLOR_BGR2HLS = 52;
inline constexpr int COLOR_RGB2HLS = 53;
inline constexpr int COLOR_HSV2BGR = 54;
inline constexpr int COLOR_HSV2RGB = 55;
inline constexpr int COLOR_Lab2BGR = 56;
inline constexpr int COLOR_LAB2BGR = 56;
inline constexpr int COLOR_Lab2RGB = 57;
inline constexpr int COLOR_LAB2RGB = 57;
inline constexpr int COLOR_Luv2BGR = 58;
inline constexpr int COLOR_LUV2BGR = 58;
inline constexpr int COLOR_Luv2RGB = 59;
inline constexpr int COLOR_LUV2RGB = 59;
inline constexpr int COLOR_HLS2BGR = 60;
inline constexpr int COLOR_HLS2RGB = 61;
inline constexpr int COLOR_BayerBG2BGR_VNG = 62;
inline constexpr int COLOR_BayerBGGR2RGB_VNG = 62;
inline constexpr int COLOR_BayerRG2RGB_VNG = 62;
inline constexpr int COLOR_BayerRGGB2BGR_VNG = 62;
inline constexpr int COLOR_BAYER_BG2BGR_VNG = 62;
inline constexpr int COLOR_BAYER_BGGR2RGB_VNG = 62;
inline constexpr int COLOR_BAYER_RG2RGB_VNG = 62;
inline constexpr int COLOR_BAYER_RGGB2BGR_VNG = 62;
inline constexpr int COLOR_BayerGB2BGR_VNG = 63;
inline constexpr int COLOR_BayerGBRG2RGB_VNG = 63;
inline constexpr int COLOR_BayerGR2RGB_VNG = 63;
inline constexpr int COLOR_BayerGRBG2BGR_VNG = 63;
inline constexpr int COLOR_BAYER_GB2BGR_VNG = 63;
inline constexpr int COLOR_BAYER_GBRG2RGB_VNG = 63;
inline constexpr int COLOR_BAYER_GR2RGB_VNG = 63;
inline constexpr int COLOR_BAYER_GRBG2BGR_VNG = 63;
inline constexpr int COLOR_BayerRG2BGR_VNG = 64;
inline constexpr int COLOR_BayerBG2RGB_VNG = 64;
inline constexpr int COLOR_BayerBGGR2BGR_VNG = 64;
inline constexpr int COLOR_BayerRGGB2RGB_VNG = 64;
inline constexpr int COLOR_BAYER_BG2RGB_VNG = 64;
inline constexpr int COLOR_BAYER_BGGR2BGR_VNG = 64;
inline constexpr int COLOR_BAYER_RG2BGR_VNG = 64;
inline constexpr int COLOR_BAYER_RGGB2RGB_VNG = 64;
inline constexpr int COLOR_BayerGR2BGR_VNG = 65;
inline constexpr int COLOR_BayerGB2RGB_VNG = 65;
inline constexpr int COLOR_BayerGBRG2BGR_VNG = 65;
inline constexpr int COLOR_BayerGRBG2RGB_VNG = 65;
inline constexpr int COLOR_BAYER_GB2RGB_VNG = 65;
inline constexpr int COLOR_BAYER_GBRG2BGR_VNG = 65;
inline constexpr int COLOR_BAYER_GR2BGR_VNG = 65;
inline constexpr int COLOR_BAYER_GRBG2RGB_VNG = 65;
inline constexpr int COLOR_BGR2HSV_FULL = 66;
inline constexpr int COLOR_RGB2HSV_FULL = 67;
inline constexpr int COLOR_BGR2HLS_FULL = 68;
inline constexpr int COLOR_RGB2HLS_FULL = 69;
inline constexpr int COLOR_HSV2BGR_FULL = 70;
inline constexpr int COLOR_HSV2RGB_FULL = 71;
inline constexpr int COLOR_HLS2BGR_FULL = 72;
inline constexpr int COLOR_HLS2RGB_FULL = 73;
inline constexpr int COLOR_LBGR2Lab = 74;
inline constexpr int COLOR_LBGR2LAB = 74;
inline constexpr int COLOR_LRGB2Lab = 75;
inline constexpr int COLOR_LRGB2LAB = 75;
inline constexpr int COLOR_LBGR2Luv = 76;
inline constexpr int COLOR_LBGR2LUV = 76;
inline constexpr int COLOR_LRGB2Luv = 77;
inline constexpr int COLOR_LRGB2LUV = 77;
inline constexpr int COLOR_Lab2LBGR = 78;
inline constexpr int COLOR_LAB2LBGR = 78;
inline constexpr int COLOR_Lab2LRGB = 79;
inline constexpr int COLOR_LAB2LRGB = 79;
inline constexpr int COLOR_Luv2LBGR = 80;
inline constexpr int COLOR_LUV2LBGR = 80;
inline constexpr int COLOR_Luv2LRGB = 81;
inline constexpr int COLOR_LUV2LRGB = 81;
inline constexpr int COLOR_BGR2YUV = 82;
inline constexpr int COLOR_RGB2YUV = 83;
inline constexpr int COLOR_YUV2BGR = 84;
inline constexpr int COLOR_YUV2RGB = 85;
inline constexpr int COLOR_BayerBG2GRAY = 86;
inline constexpr int COLOR_BayerRGGB2GRAY = 86;
inline constexpr int COLOR_BAYER_BG2GRAY = 86;
inline constexpr int COLOR_BAYER_RGGB2GRAY = 86;
inline constexpr int COLOR_BayerGB2GRAY = 87;
inline constexpr int COLOR_BayerGRBG2GRAY = 87;
inline constexpr int COLOR_BAYER_GB2GRAY = 87;
inline constexpr int COLOR_BAYER_GRBG2GRAY = 87;
inline constexpr int COLOR_BayerRG2GRAY = 88;
inline constexpr int COLOR_BayerBGGR2GRAY = 88;
inline constexpr int COLOR_BAYER_BGGR2GRAY = 88;
inline constexpr int COLOR_BAYER_RG2GRAY = 88;
inline constexpr int COLOR_BayerGR2GRAY = 89;
inline constexpr int COLOR_BayerGBRG2GRAY = 89;
inline constexpr int COLOR_BAYER_GBRG2GRAY = 89;
inline constexpr int COLOR_BAYER_GR2GRAY = 89;
inline constexpr int COLOR_YUV2RGB_NV12 = 90;
inline constexpr int COLOR_YUV2BGR_NV12 = 91;
inline constexpr int COLOR_YUV2RGB_NV21 = 92;
inline constexpr int COLOR_YUV420SP2RGB = 92;
inline constexpr int COLOR_YUV420sp2RGB = 92;
inline constexpr int COLOR_YUV2BGR_NV21 = 93;
inline constexpr int COLOR_YUV420SP2BGR = 93;
inline constexpr int COLOR_YUV420sp2BGR = 93;
inline constexpr int COLOR_YUV2RGBA_NV12 = 94;
inline constexpr int COLOR_YUV2BGRA_NV12 = 95;
inline constexpr int COLOR_YUV2RGBA_NV21 = 96;
inline constexpr int COLOR_YUV420SP2RGBA = 96;
inline constexpr int COLOR_YUV420sp2RGBA = 96;
inline constexpr int COLOR_YUV2BGRA_NV21 = 97;
inline constexpr int COLOR_YUV420SP2BGRA = 97;
inline constexpr int COLOR_YUV420sp2BGRA = 97;
inline constexpr int COLOR_YUV2RGB_YV12 = 98;
inline constexpr int COLOR_YUV420P2RGB = 98;
inline constexpr int COLOR_YUV420p2RGB = 98;
inline constexpr int COLOR_YUV2BGR_YV12 = 99;
inline constexpr int COLOR_YUV420P2BGR = 99;
inline constexpr int COLOR_YUV420p2BGR = 99;
inline constexpr int COLOR_YUV2RGB_I420 = 100;
inline constexpr int COLOR_YUV2RGB_IYUV = 100;
inline constexpr int COLOR_YUV2BGR_I420 = 101;
inline constexpr int COLOR_YUV2BGR_IYUV = 101;
inline constexpr int COLOR_YUV2RGBA_YV12 = 102;
inline constexpr int COLOR_YUV420P2RGBA = 102;
inline constexpr int COLOR_YUV420p2RGBA = 102;
inline constexpr int COLOR_YUV2BGRA_YV12 = 103;
inline constexpr int COLOR_YUV420P2BGRA = 103;
inline constexpr int COLOR_YUV420p2BGRA = 103;
inline constexpr int COLOR_YUV2RGBA_I420 = 104;
inline constexpr int COLOR_YUV2RGBA_IYUV = 104;
inline constexpr int COLOR_YUV2BGRA_I420 = 105;
inline constexpr int COLOR_YUV2BGRA_IYUV = 105;
inline constexpr int COLOR_YUV2GRAY_420 = 106;
inline constexpr int COLOR_YUV2GRAY_I420 = 106;
inline constexpr int COLOR_YUV2GRAY_NV12 = 106;
inline constexpr int COLOR_YUV2GRAY_NV21 = 106;
inline constexpr int COLOR_YUV2GRAY_YV12 = 106;
inline constexpr int COLOR_YUV2GRAY_IYUV = 106;
inline constexpr int COLOR_YUV420P2GRAY = 106;
inline constexpr int COLOR_YUV420SP2GRAY = 106;
inline constexpr int COLOR_YUV420p2GRAY = 106;
inline constexpr int COLOR_YUV420sp2GRAY = 106;
inline constexpr int COLOR_YUV2RGB_UYVY = 107;
inline constexpr int COLOR_YUV2RGB_UYNV = 107;
inline constexpr int COLOR_YUV2RGB_Y422 = 107;
inline constexpr int COLOR_YUV2BGR_UYVY = 108;
inline constexpr int COLOR_YUV2BGR_UYNV = 108;
inline constexpr int COLOR_YUV2BGR_Y422 = 108;
inline constexpr int COLOR_YUV2RGBA_UYVY = 111;
inline constexpr int COLOR_YUV2RGBA_UYNV = 111;
inline constexpr int COLOR_YUV2RGBA_Y422 = 111;
inline constexpr int COLOR_YUV2BGRA_UYVY = 112;
inline constexpr int COLOR_YUV2BGRA_UYNV = 112;
inline constexpr int COLOR_YUV2BGRA_Y422 = 112;
inline constexpr int COLOR_YUV2RGB_YUY2 = 115;
inline constexpr int COLOR_YUV2RGB_YUNV = 115;
inline constexpr int COLOR_YUV2RGB_YUYV = 115;
inline constexpr int COLOR_YUV2BGR_YUY2 = 116;
inline constexpr int COLOR_YUV2BGR_YUNV = 116;
inline constexpr int COLOR_YUV2BGR_YUYV = 116;
inline constexpr int COLOR_YUV2RGB_YVYU = 117;
inline constexpr int COLOR_YUV2BGR_YVYU = 118;
inline constexpr int COLOR_YUV2RGBA_YUY2 = 119;
inline constexpr int COLOR_YUV2RGBA_YUNV = 119;
inline constexpr int COLOR_YUV2RGBA_YUYV = 119;
inline constexpr int COLOR_YUV2BGRA_YUY2 = 120;
inline constexpr int COLOR_YUV2BGRA_YUNV = 120;
inline constexpr int COLOR_YUV2BGRA_YUYV = 120;
inline constexpr int COLOR_YUV2RGBA_YVYU = 121;
inline constexpr int COLOR_YUV2BGRA_YVYU = 122;
inline constexpr int COLOR_YUV2GRAY_UYVY = 123;
inline constexpr int COLOR_YUV2GRAY_UYNV = 123;
inline constexpr int COLOR_YUV2GRAY_Y422 = 123;
inline constexpr int COLOR_YUV2GRAY_YUY2 = 124;
inline constexpr int COLOR_YUV2GRAY_YVYU = 124;
inline constexpr int COLOR_YUV2GRAY_YUNV = 124;
inline constexpr int COLOR_YUV2GRAY_YUYV = 124;
inline constexpr int COLOR_RGBA2mRGBA = 125;
inline constexpr int COLOR_RGBA2M_RGBA = 125;
inline constexpr int COLOR_mRGBA2RGBA = 126;
inline constexpr int COLOR_M_RGBA2RGBA = 126;
inline constexpr int COLOR_RGB2YUV_I420 = 127;
inline constexpr int COLOR_RGB2YUV_IYUV = 127;
inline constexpr int COLOR_BGR2YUV_I420 = 128;
inline constexpr int COLOR_BGR2YUV_IYUV = 128;
inline constexpr int COLOR_RGBA2YUV_I420 = 129;
inline constexpr int COLOR_RGBA2YUV_IYUV = 129;
inline constexpr int COLOR_BGRA2YUV_I420 = 130;
inline constexpr int COLOR_BGRA2YUV_IYUV = 130;
inline constexpr int COLOR_RGB2YUV_YV12 = 131;
inline constexpr int COLOR_BGR2YUV_YV12 = 132;
inline constexpr int COLOR_RGBA2YUV_YV12 = 133;
inline constexpr int COLOR_BGRA2YUV_YV12 = 134;
inline constexpr int COLOR_BayerBG2BGR_EA = 135;
inline constexpr int COLOR_BayerBGGR2RGB_EA = 135;
inline constexpr int COLOR_BayerRG2RGB_EA = 135;
inline constexpr int COLOR_BayerRGGB2BGR_EA = 135;
inline constexpr int COLOR_BAYER_BG2BGR_EA = 135;
inline constexpr int COLOR_BAYER_BGGR2RGB_EA = 135;
inline constexpr int COLOR_BAYER_RG2RGB_EA = 135;
inline constexpr int COLOR_BAYER_RGGB2BGR_EA = 135;
inline constexpr int COLOR_BayerGB2BGR_EA = 136;
inline constexpr int COLOR_BayerGBRG2RGB_EA = 136;
inline constexpr int COLOR_BayerGR2RGB_EA = 136;
inline constexpr int COLOR_BayerGRBG2BGR_EA = 136;
inline constexpr int COLOR_BAYER_GB2BGR_EA = 136;
inline constexpr int COLOR_BAYER_GBRG2RGB_EA = 136;
inline constexpr int COLOR_BAYER_GR2RGB_EA = 136;
inline constexpr int COLOR_BAYER_GRBG2BGR_EA = 136;
inline constexpr int COLOR_BayerRG2BGR_EA = 137;
inline constexpr int COLOR_BayerBG2RGB_EA = 137;
inline constexpr int COLOR_BayerBGGR2BGR_EA = 137;
inline constexpr int COLOR_BayerRGGB2RGB_EA = 137;
inline constexpr int COLOR_BAYER_BG2RGB_EA = 137;
inline constexpr int COLOR_BAYER_BGGR2BGR_EA = 137;
inline constexpr int COLOR_BAYER_RG2BGR_EA = 137;
inline constexpr int COLOR_BAYER_RGGB2RGB_EA = 137;
inline constexpr int COLOR_BayerGR2BGR_EA = 138;
inline constexpr int COLOR_BayerGB2RGB_EA = 138;
inline constexpr int COLOR_BayerGBRG2BGR_EA = 138;
inline constexpr int COLOR_BayerGRBG2RGB_EA = 138;
inline constexpr int COLOR_BAYER_GB2RGB_EA = 138;
inline constexpr int COLOR_BAYER_GBRG2BGR_EA = 138;
inline constexpr int COLOR_BAYER_GR2BGR_EA = 138;
inline constexpr int COLOR_BAYER_GRBG2RGB_EA = 138;
inline constexpr int COLOR_BayerBG2BGRA = 139;
inline constexpr int COLOR_BayerBGGR2RGBA = 139;
inline constexpr int COLOR_BayerRG2RGBA = 139;
inline constexpr int COLOR_BayerRGGB2BGRA = 139;
inline constexpr int COLOR_BAYER_BG2BGRA = 139;
inline constexpr int COLOR_BAYER_BGGR2RGBA = 139;
inline constexpr int COLOR_BAYER_RG2RGBA = 139;
inline constexpr int COLOR_BAYER_RGGB2BGRA = 139;
inline constexpr int COLOR_BayerGB2BGRA = 140;
inline constexpr int COLOR_BayerGBRG2RGBA = 140;
inline constexpr int COLOR_BayerGR2RGBA = 140;
inline constexpr int COLOR_BayerGRBG2BGRA = 140;
inline constexpr int COLOR_BAYER_GB2BGRA = 140;
inline constexpr int COLOR_BAYER_GBRG2RGBA = 140;
inline constexpr int COLOR_BAYER_GR2RGBA = 140;
inline constexpr int COLOR_BAYER_GRBG2BGRA = 140;
inline constexpr int COLOR_BayerRG2BGRA = 141;
inline constexpr int COLOR_BayerBG2RGBA = 141;
inline constexpr int COLOR_BayerBGGR2BGRA = 141;
inline constexpr int COLOR_BayerRGGB2RGBA = 141;
inline constexpr int COLOR_BAYER_BG2RGBA = 141;
inline constexpr int COLOR_BAYER_BGGR2BGRA = 141;
inline constexpr int COLOR_BAYER_RG2BGRA = 141;
inline constexpr int COLOR_BAYER_RGGB2RGBA = 141;
inline constexpr int COLOR_BayerGR2BGRA = 142;
inline constexpr int COLOR_BayerGB2RGBA = 142;
inline constexpr int COLOR_BayerGBRG2BGRA = 142;
inline constexpr int COLOR_BayerGRBG2RGBA = 142;
inline constexpr int COLOR_BAYER_GB2RGBA = 142;
inline constexpr int COLOR_BAYER_GBRG2BGRA = 142;
inline constexpr int COLOR_BAYER_GR2BGRA = 142;
inline constexpr int COLOR_BAYER_GRBG2RGBA = 142;
inline constexpr int COLOR_RGB2YUV_UYVY = 143;
inline constexpr int COLOR_RGB2YUV_UYNV = 143;
inline constexpr int COLOR_RGB2YUV_Y422 = 143;
inline constexpr int COLOR_BGR2YUV_UYVY = 144;
inline constexpr int COLOR_BGR2YUV_UYNV = 144;
inline constexpr int COLOR_BGR2YUV_Y422 = 144;
inline constexpr int COLOR_RGBA2YUV_UYVY = 145;
inline constexpr int COLOR_RGBA2YUV_UYNV = 145;
inline constexpr int COLOR_RGBA2YUV_Y422 = 145;
inline constexpr int COLOR_BGRA2YUV_UYVY = 146;
inline constexpr int COLOR_BGRA2YUV_UYNV = 146;
inline constexpr int COLOR_BGRA2YUV_Y422 = 146;
inline constexpr int COLOR_RGB2YUV_YUY2 = 147;
inline constexpr int COLOR_RGB2YUV_YUNV = 147;
inline constexpr int COLOR_RGB2YUV_YUYV = 147;
inline constexpr int COLOR_BGR2YUV_YUY2 = 148;
inline constexpr int COLOR_BGR2YUV_YUNV = 148;
inline constexpr int COLOR_BGR2YUV_YUYV = 148;
inline constexpr int COLOR_RGB2YUV_YVYU = 149;
inline constexpr int COLOR_BGR2YUV_YVYU = 150;
inline constexpr int COLOR_RGBA2YUV_YUY2 = 151;
inline constexpr int COLOR_RGBA2YUV_YUNV = 151;
inline constexpr int COLOR_RGBA2YUV_YUYV = 151;
inline constexpr int COLOR_BGRA2YUV_YUY2 = 152;
inline constexpr int COLOR_BGRA2YUV_YUNV = 152;
inline constexpr int COLOR_BGRA2YUV_YUYV = 152;
inline constexpr int COLOR_RGBA2YUV_YVYU = 153;
inline constexpr int COLOR_BGRA2YUV_YVYU = 154;

/// The matrices that `gemm` transposes first. The flags add up.
inline constexpr int GEMM_1_T = 1;
inline constexpr int GEMM_2_T = 2;
inline constexpr int GEMM_3_T = 4;

/// The flags of `detectMultiScale`. As in OpenCV 4, they have no effect.
inline constexpr int CASCADE_DO_CANNY_PRUNING = 1;
inline constexpr int CASCADE_SCALE_IMAGE = 2;
inline constexpr int CASCADE_FIND_BIGGEST_OBJECT = 4;
inline constexpr int CASCADE_DO_ROUGH_SEARCH = 8;

/// The constants of `HOGDescriptor`.
inline constexpr int HOGDescriptor_L2Hys = 0;
inline constexpr int HOGDESCRIPTOR_L2HYS = 0;
inline constexpr int HOGDescriptor_DEFAULT_NLEVELS = 64;
inline constexpr int HOGDESCRIPTOR_DEFAULT_NLEVELS = 64;

/// The order of a blob's dimensions.
inline constexpr int DNN_LAYOUT_NCHW = 2;
inline constexpr int DNN_LAYOUT_NHWC = 4;

/// How a frame holds its picture.
inline constexpr int DNN_FRAME_BGR = 0;
inline constexpr int DNN_FRAME_NV12 = 1;

/// What happens when a picture's proportions differ from the blob's.
inline constexpr int DNN_PMODE_NULL = 0;
inline constexpr int DNN_PMODE_CROP_CENTER = 1;
inline constexpr int DNN_PMODE_LETTERBOX = 2;

/// AKAZE's descriptors. `MLDB` is binary and `KAZE` is 64 floats; an upright one does not turn with its keypoint.
inline constexpr int AKAZE_DESCRIPTOR_KAZE_UPRIGHT = 2;
inline constexpr int AKAZE_DESCRIPTOR_KAZE = 3;
inline constexpr int AKAZE_DESCRIPTOR_MLDB_UPRIGHT = 4;
inline constexpr int AKAZE_DESCRIPTOR_MLDB = 5;

/// How KAZE's and AKAZE's diffusion slows with r, the squared ratio of the slope to the image's contrast.
inline constexpr int KAZE_DIFF_PM_G1 = 0;
inline constexpr int KAZE_DIFF_PM_G2 = 1;
inline constexpr int KAZE_DIFF_WEICKERT = 2;
inline constexpr int KAZE_DIFF_CHARBONNIER = 3;

/// OpenCV's labelling algorithms. Here they choose only the order of 8-connected labels: `CCL_WU` and `CCL_SAUF` number
/// components by their first pixel, and the others by their first 2x2 block.
inline constexpr int CCL_DEFAULT = -1;
inline constexpr int CCL_WU = 0;
inline constexpr int CCL_GRANA = 1;
inline constexpr int CCL_BOLELLI = 2;
inline constexpr int CCL_SAUF = 3;
inline constexpr int CCL_BBDT = 4;
inline constexpr int CCL_SPAGHETTI = 5;

/// The columns of `connectedComponentsWithStats`' `stats`.
inline constexpr int CC_STAT_LEFT = 0;
inline constexpr int CC_STAT_TOP = 1;
inline constexpr int CC_STAT_WIDTH = 2;
inline constexpr int CC_STAT_HEIGHT = 3;
inline constexpr int CC_STAT_AREA = 4;
inline constexpr int CC_STAT_MAX = 5;

/// How many pixels in a row, of how many on a circle, must differ from a corner.
inline constexpr int FastFeatureDetector_TYPE_5_8 = 0;
inline constexpr int FAST_FEATURE_DETECTOR_TYPE_5_8 = 0;
inline constexpr int FastFeatureDetector_TYPE_7_12 = 1;
inline constexpr int FAST_FEATURE_DETECTOR_TYPE_7_12 = 1;
inline constexpr int FastFeatureDetector_TYPE_9_16 = 2;
inline constexpr int FAST_FEATURE_DETECTOR_TYPE_9_16 = 2;

/// What ranks ORB's keypoints.
inline constexpr int ORB_HARRIS_SCORE = 0;
inline constexpr int ORB_FAST_SCORE = 1;

/// How `adaptiveThreshold` averages a block.
inline constexpr int ADAPTIVE_THRESH_MEAN_C = 0;
inline constexpr int ADAPTIVE_THRESH_GAUSSIAN_C = 1;

/// A value of `ksize` that is not a size.
inline constexpr int FILTER_SCHARR = -1;

/// The settings of a `DISOpticalFlow`, from the fastest to the most accurate.
inline constexpr int DISOpticalFlow_PRESET_ULTRAFAST = 0;
inline constexpr int DISOPTICAL_FLOW_PRESET_ULTRAFAST = 0;
inline constexpr int DISOpticalFlow_PRESET_FAST = 1;
inline constexpr int DISOPTICAL_FLOW_PRESET_FAST = 1;
inline constexpr int DISOpticalFlow_PRESET_MEDIUM = 2;
inline constexpr int DISOPTICAL_FLOW_PRESET_MEDIUM = 2;

/// Bits of the `flags` of optical flow.
inline constexpr int OPTFLOW_USE_INITIAL_FLOW = 4;
inline constexpr int OPTFLOW_LK_GET_MIN_EIGENVALS = 8;
inline constexpr int OPTFLOW_FARNEBACK_GAUSSIAN = 256;

/// How a value between pixels is made.
inline constexpr int INTER_NEAREST = 0;
inline constexpr int INTER_LINEAR = 1;
inline constexpr int INTER_CUBIC = 2;
inline constexpr int INTER_AREA = 3;
inline constexpr int INTER_LANCZOS4 = 4;
inline constexpr int INTER_LINEAR_EXACT = 5;
inline constexpr int INTER_NEAREST_EXACT = 6;

/// Bits added to an interpolation.
inline constexpr int WARP_FILL_OUTLIERS = 8;
inline constexpr int WARP_INVERSE_MAP = 16;
inline constexpr int WARP_RELATIVE_MAP = 32;

/// OpenCV's ways to solve a linear system.
inline constexpr int DECOMP_LU = 0;
inline constexpr int DECOMP_SVD = 1;
inline constexpr int DECOMP_EIG = 2;
inline constexpr int DECOMP_CHOLESKY = 3;
inline constexpr int DECOMP_QR = 4;
inline constexpr int DECOMP_NORMAL = 16;

/// How a polar image's columns are spaced.
inline constexpr int WARP_POLAR_LINEAR = 0;
inline constexpr int WARP_POLAR_LOG = 256;

/// What `threshold` writes for a value above the level, and for any other.
inline constexpr int THRESH_BINARY = 0;
inline constexpr int THRESH_BINARY_INV = 1;
inline constexpr int THRESH_TRUNC = 2;
inline constexpr int THRESH_TOZERO = 3;
inline constexpr int THRESH_TOZERO_INV = 4;

/// Added to a threshold's type, to choose the level from the histogram.
inline constexpr int THRESH_OTSU = 8;
inline constexpr int THRESH_TRIANGLE = 16;

/// Other bits of a threshold's type.
inline constexpr int THRESH_MASK = 7;
inline constexpr int THRESH_DRYRUN = 128;

/// The turns that `rotate` makes.
inline constexpr int ROTATE_90_CLOCKWISE = 0;
inline constexpr int ROTATE_180 = 1;
inline constexpr int ROTATE_90_COUNTERCLOCKWISE = 2;

/// The operations of `morphologyEx`.
inline constexpr int MORPH_ERODE = 0;
inline constexpr int MORPH_DILATE = 1;
inline constexpr int MORPH_OPEN = 2;
inline constexpr int MORPH_CLOSE = 3;
inline constexpr int MORPH_GRADIENT = 4;
inline constexpr int MORPH_TOPHAT = 5;
inline constexpr int MORPH_BLACKHAT = 6;
inline constexpr int MORPH_HITMISS = 7;

/// The shapes of `getStructuringElement`.
inline constexpr int MORPH_RECT = 0;
inline constexpr int MORPH_CROSS = 1;
inline constexpr int MORPH_ELLIPSE = 2;
inline constexpr int MORPH_DIAMOND = 3;

/// The bits of `flags` for `dft`, `idft` and `mulSpectrums`.
inline constexpr int DFT_INVERSE = 1;
inline constexpr int DFT_SCALE = 2;
inline constexpr int DFT_ROWS = 4;
inline constexpr int DFT_COMPLEX_OUTPUT = 16;
inline constexpr int DFT_REAL_OUTPUT = 32;
inline constexpr int DFT_COMPLEX_INPUT = 64;

/// How `matchTemplate` compares a window I with the template T. A normed method divides by `sqrt(sum(I^2) sum(T^2))`.
inline constexpr int TM_SQDIFF = 0;
inline constexpr int TM_SQDIFF_NORMED = 1;
inline constexpr int TM_CCORR = 2;
inline constexpr int TM_CCORR_NORMED = 3;
inline constexpr int TM_CCOEFF = 4;
inline constexpr int TM_CCOEFF_NORMED = 5;

/// How the size of a matrix, or the distance between two, is measured.
inline constexpr int NORM_INF = 1;
inline constexpr int NORM_L1 = 2;
inline constexpr int NORM_L2 = 4;
inline constexpr int NORM_L2SQR = 5;
inline constexpr int NORM_HAMMING = 6;
inline constexpr int NORM_HAMMING2 = 7;

/// Other values of a norm's code.
inline constexpr int NORM_TYPE_MASK = 7;
inline constexpr int NORM_RELATIVE = 8;
inline constexpr int NORM_MINMAX = 32;

/// What `reduce` makes of a row or a column.
inline constexpr int REDUCE_SUM = 0;
inline constexpr int REDUCE_AVG = 1;
inline constexpr int REDUCE_MAX = 2;
inline constexpr int REDUCE_MIN = 3;
inline constexpr int REDUCE_SUM2 = 4;

/// How `StereoBM` takes the differences in brightness out of its images.
inline constexpr int StereoBM_PREFILTER_NORMALIZED_RESPONSE = 0;
inline constexpr int STEREO_BM_PREFILTER_NORMALIZED_RESPONSE = 0;
inline constexpr int StereoBM_PREFILTER_XSOBEL = 1;
inline constexpr int STEREO_BM_PREFILTER_XSOBEL = 1;

/// The fixed point of CV_16S disparities.
inline constexpr int StereoMatcher_DISP_SHIFT = 4;
inline constexpr int StereoMatcher_DISP_SCALE = 16;

/// What the holder of a mapping or a handle will do with the data.
inline constexpr int ACCESS_READ = 16777216;
inline constexpr int ACCESS_WRITE = 33554432;
inline constexpr int ACCESS_RW = 50331648;

/// The kinds of device, with OpenCL's values.
inline constexpr int DEVICE_CPU = 2;
inline constexpr int DEVICE_GPU = 4;
inline constexpr int DEVICE_ACCELERATOR = 8;

/// The parts of a `TermCriteria`.
inline constexpr int TERM_CRITERIA_COUNT = 1;
inline constexpr int TERM_CRITERIA_MAX_ITER = 1;
inline constexpr int TermCriteria_COUNT = 1;
inline constexpr int TermCriteria_MAX_ITER = 1;
inline constexpr int TERM_CRITERIA_EPS = 2;
inline constexpr int TermCriteria_EPS = 2;

}  // namespace clv
