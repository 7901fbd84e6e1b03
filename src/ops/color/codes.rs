//! OpenCV's names for the conversions.

use clvision_macros::Constants;

/// The conversions that `cvtColor` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ColorConversion {
    #[cv(COLOR_BGR2BGRA, COLOR_RGB2RGBA)]
    BgrToBgra = 0,
    #[cv(COLOR_BGRA2BGR, COLOR_RGBA2RGB)]
    BgraToBgr = 1,
    #[cv(COLOR_BGR2RGBA, COLOR_RGB2BGRA)]
    BgrToRgba = 2,
    #[cv(COLOR_BGRA2RGB, COLOR_RGBA2BGR)]
    BgraToRgb = 3,
    #[cv(COLOR_BGR2RGB, COLOR_RGB2BGR)]
    BgrToRgb = 4,
    #[cv(COLOR_BGRA2RGBA, COLOR_RGBA2BGRA)]
    BgraToRgba = 5,
    #[cv(COLOR_BGR2GRAY)]
    BgrToGray = 6,
    #[cv(COLOR_RGB2GRAY)]
    RgbToGray = 7,
    #[cv(COLOR_GRAY2BGR, COLOR_GRAY2RGB)]
    GrayToBgr = 8,
    #[cv(COLOR_GRAY2BGRA, COLOR_GRAY2RGBA)]
    GrayToBgra = 9,
    #[cv(COLOR_BGRA2GRAY)]
    BgraToGray = 10,
    #[cv(COLOR_RGBA2GRAY)]
    RgbaToGray = 11,
    #[cv(COLOR_BGR2BGR565)]
    BgrToBgr565 = 12,
    #[cv(COLOR_RGB2BGR565)]
    RgbToBgr565 = 13,
    #[cv(COLOR_BGR5652BGR)]
    Bgr565ToBgr = 14,
    #[cv(COLOR_BGR5652RGB)]
    Bgr565ToRgb = 15,
    #[cv(COLOR_BGRA2BGR565)]
    BgraToBgr565 = 16,
    #[cv(COLOR_RGBA2BGR565)]
    RgbaToBgr565 = 17,
    #[cv(COLOR_BGR5652BGRA)]
    Bgr565ToBgra = 18,
    #[cv(COLOR_BGR5652RGBA)]
    Bgr565ToRgba = 19,
    #[cv(COLOR_GRAY2BGR565)]
    GrayToBgr565 = 20,
    #[cv(COLOR_BGR5652GRAY)]
    Bgr565ToGray = 21,
    #[cv(COLOR_BGR2BGR555)]
    BgrToBgr555 = 22,
    #[cv(COLOR_RGB2BGR555)]
    RgbToBgr555 = 23,
    #[cv(COLOR_BGR5552BGR)]
    Bgr555ToBgr = 24,
    #[cv(COLOR_BGR5552RGB)]
    Bgr555ToRgb = 25,
    #[cv(COLOR_BGRA2BGR555)]
    BgraToBgr555 = 26,
    #[cv(COLOR_RGBA2BGR555)]
    RgbaToBgr555 = 27,
    #[cv(COLOR_BGR5552BGRA)]
    Bgr555ToBgra = 28,
    #[cv(COLOR_BGR5552RGBA)]
    Bgr555ToRgba = 29,
    #[cv(COLOR_GRAY2BGR555)]
    GrayToBgr555 = 30,
    #[cv(COLOR_BGR5552GRAY)]
    Bgr555ToGray = 31,
    #[cv(COLOR_BGR2XYZ)]
    BgrToXyz = 32,
    #[cv(COLOR_RGB2XYZ)]
    RgbToXyz = 33,
    #[cv(COLOR_XYZ2BGR)]
    XyzToBgr = 34,
    #[cv(COLOR_XYZ2RGB)]
    XyzToRgb = 35,
    #[cv(COLOR_BGR2YCrCb, COLOR_BGR2YCR_CB)]
    BgrToYCrCb = 36,
    #[cv(COLOR_RGB2YCrCb, COLOR_RGB2YCR_CB)]
    RgbToYCrCb = 37,
    #[cv(COLOR_YCrCb2BGR, COLOR_YCR_CB2BGR)]
    YCrCbToBgr = 38,
    #[cv(COLOR_YCrCb2RGB, COLOR_YCR_CB2RGB)]
    YCrCbToRgb = 39,
    #[cv(COLOR_BGR2HSV)]
    BgrToHsv = 40,
    #[cv(COLOR_RGB2HSV)]
    RgbToHsv = 41,
    #[cv(COLOR_BGR2Lab, COLOR_BGR2LAB)]
    BgrToLab = 44,
    #[cv(COLOR_RGB2Lab, COLOR_RGB2LAB)]
    RgbToLab = 45,
    #[cv(
        COLOR_BayerBG2BGR,
        COLOR_BayerBGGR2RGB,
        COLOR_BayerRG2RGB,
        COLOR_BayerRGGB2BGR,
        COLOR_BAYER_BG2BGR,
        COLOR_BAYER_BGGR2RGB,
        COLOR_BAYER_RG2RGB,
        COLOR_BAYER_RGGB2BGR
    )]
    BayerBgToBgr = 46,
    #[cv(
        COLOR_BayerGB2BGR,
        COLOR_BayerGBRG2RGB,
        COLOR_BayerGR2RGB,
        COLOR_BayerGRBG2BGR,
        COLOR_BAYER_GB2BGR,
        COLOR_BAYER_GBRG2RGB,
        COLOR_BAYER_GR2RGB,
        COLOR_BAYER_GRBG2BGR
    )]
    BayerGbToBgr = 47,
    #[cv(
        COLOR_BayerRG2BGR,
        COLOR_BayerBG2RGB,
        COLOR_BayerBGGR2BGR,
        COLOR_BayerRGGB2RGB,
        COLOR_BAYER_BG2RGB,
        COLOR_BAYER_BGGR2BGR,
        COLOR_BAYER_RG2BGR,
        COLOR_BAYER_RGGB2RGB
    )]
    BayerRgToBgr = 48,
    #[cv(
        COLOR_BayerGR2BGR,
        COLOR_BayerGB2RGB,
        COLOR_BayerGBRG2BGR,
        COLOR_BayerGRBG2RGB,
        COLOR_BAYER_GB2RGB,
        COLOR_BAYER_GBRG2BGR,
        COLOR_BAYER_GR2BGR,
        COLOR_BAYER_GRBG2RGB
    )]
    BayerGrToBgr = 49,
    #[cv(COLOR_BGR2Luv, COLOR_BGR2LUV)]
    BgrToLuv = 50,
    #[cv(COLOR_RGB2Luv, COLOR_RGB2LUV)]
    RgbToLuv = 51,
    #[cv(COLOR_BGR2HLS)]
    BgrToHls = 52,
    #[cv(COLOR_RGB2HLS)]
    RgbToHls = 53,
    #[cv(COLOR_HSV2BGR)]
    HsvToBgr = 54,
    #[cv(COLOR_HSV2RGB)]
    HsvToRgb = 55,
    #[cv(COLOR_Lab2BGR, COLOR_LAB2BGR)]
    LabToBgr = 56,
    #[cv(COLOR_Lab2RGB, COLOR_LAB2RGB)]
    LabToRgb = 57,
    #[cv(COLOR_Luv2BGR, COLOR_LUV2BGR)]
    LuvToBgr = 58,
    #[cv(COLOR_Luv2RGB, COLOR_LUV2RGB)]
    LuvToRgb = 59,
    #[cv(COLOR_HLS2BGR)]
    HlsToBgr = 60,
    #[cv(COLOR_HLS2RGB)]
    HlsToRgb = 61,
    #[cv(
        COLOR_BayerBG2BGR_VNG,
        COLOR_BayerBGGR2RGB_VNG,
        COLOR_BayerRG2RGB_VNG,
        COLOR_BayerRGGB2BGR_VNG,
        COLOR_BAYER_BG2BGR_VNG,
        COLOR_BAYER_BGGR2RGB_VNG,
        COLOR_BAYER_RG2RGB_VNG,
        COLOR_BAYER_RGGB2BGR_VNG
    )]
    BayerBgToBgrVng = 62,
    #[cv(
        COLOR_BayerGB2BGR_VNG,
        COLOR_BayerGBRG2RGB_VNG,
        COLOR_BayerGR2RGB_VNG,
        COLOR_BayerGRBG2BGR_VNG,
        COLOR_BAYER_GB2BGR_VNG,
        COLOR_BAYER_GBRG2RGB_VNG,
        COLOR_BAYER_GR2RGB_VNG,
        COLOR_BAYER_GRBG2BGR_VNG
    )]
    BayerGbToBgrVng = 63,
    #[cv(
        COLOR_BayerRG2BGR_VNG,
        COLOR_BayerBG2RGB_VNG,
        COLOR_BayerBGGR2BGR_VNG,
        COLOR_BayerRGGB2RGB_VNG,
        COLOR_BAYER_BG2RGB_VNG,
        COLOR_BAYER_BGGR2BGR_VNG,
        COLOR_BAYER_RG2BGR_VNG,
        COLOR_BAYER_RGGB2RGB_VNG
    )]
    BayerRgToBgrVng = 64,
    #[cv(
        COLOR_BayerGR2BGR_VNG,
        COLOR_BayerGB2RGB_VNG,
        COLOR_BayerGBRG2BGR_VNG,
        COLOR_BayerGRBG2RGB_VNG,
        COLOR_BAYER_GB2RGB_VNG,
        COLOR_BAYER_GBRG2BGR_VNG,
        COLOR_BAYER_GR2BGR_VNG,
        COLOR_BAYER_GRBG2RGB_VNG
    )]
    BayerGrToBgrVng = 65,
    #[cv(COLOR_BGR2HSV_FULL)]
    BgrToHsvFull = 66,
    #[cv(COLOR_RGB2HSV_FULL)]
    RgbToHsvFull = 67,
    #[cv(COLOR_BGR2HLS_FULL)]
    BgrToHlsFull = 68,
    #[cv(COLOR_RGB2HLS_FULL)]
    RgbToHlsFull = 69,
    #[cv(COLOR_HSV2BGR_FULL)]
    HsvToBgrFull = 70,
    #[cv(COLOR_HSV2RGB_FULL)]
    HsvToRgbFull = 71,
    #[cv(COLOR_HLS2BGR_FULL)]
    HlsToBgrFull = 72,
    #[cv(COLOR_HLS2RGB_FULL)]
    HlsToRgbFull = 73,
    #[cv(COLOR_LBGR2Lab, COLOR_LBGR2LAB)]
    LbgrToLab = 74,
    #[cv(COLOR_LRGB2Lab, COLOR_LRGB2LAB)]
    LrgbToLab = 75,
    #[cv(COLOR_LBGR2Luv, COLOR_LBGR2LUV)]
    LbgrToLuv = 76,
    #[cv(COLOR_LRGB2Luv, COLOR_LRGB2LUV)]
    LrgbToLuv = 77,
    #[cv(COLOR_Lab2LBGR, COLOR_LAB2LBGR)]
    LabToLbgr = 78,
    #[cv(COLOR_Lab2LRGB, COLOR_LAB2LRGB)]
    LabToLrgb = 79,
    #[cv(COLOR_Luv2LBGR, COLOR_LUV2LBGR)]
    LuvToLbgr = 80,
    #[cv(COLOR_Luv2LRGB, COLOR_LUV2LRGB)]
    LuvToLrgb = 81,
    #[cv(COLOR_BGR2YUV)]
    BgrToYuv = 82,
    #[cv(COLOR_RGB2YUV)]
    RgbToYuv = 83,
    #[cv(COLOR_YUV2BGR)]
    YuvToBgr = 84,
    #[cv(COLOR_YUV2RGB)]
    YuvToRgb = 85,
    #[cv(COLOR_BayerBG2GRAY, COLOR_BayerRGGB2GRAY, COLOR_BAYER_BG2GRAY, COLOR_BAYER_RGGB2GRAY)]
    BayerBgToGray = 86,
    #[cv(COLOR_BayerGB2GRAY, COLOR_BayerGRBG2GRAY, COLOR_BAYER_GB2GRAY, COLOR_BAYER_GRBG2GRAY)]
    BayerGbToGray = 87,
    #[cv(COLOR_BayerRG2GRAY, COLOR_BayerBGGR2GRAY, COLOR_BAYER_BGGR2GRAY, COLOR_BAYER_RG2GRAY)]
    BayerRgToGray = 88,
    #[cv(COLOR_BayerGR2GRAY, COLOR_BayerGBRG2GRAY, COLOR_BAYER_GBRG2GRAY, COLOR_BAYER_GR2GRAY)]
    BayerGrToGray = 89,
    #[cv(COLOR_YUV2RGB_NV12)]
    YuvToRgbNv12 = 90,
    #[cv(COLOR_YUV2BGR_NV12)]
    YuvToBgrNv12 = 91,
    #[cv(COLOR_YUV2RGB_NV21, COLOR_YUV420SP2RGB, COLOR_YUV420sp2RGB)]
    YuvToRgbNv21 = 92,
    #[cv(COLOR_YUV2BGR_NV21, COLOR_YUV420SP2BGR, COLOR_YUV420sp2BGR)]
    YuvToBgrNv21 = 93,
    #[cv(COLOR_YUV2RGBA_NV12)]
    YuvToRgbaNv12 = 94,
    #[cv(COLOR_YUV2BGRA_NV12)]
    YuvToBgraNv12 = 95,
    #[cv(COLOR_YUV2RGBA_NV21, COLOR_YUV420SP2RGBA, COLOR_YUV420sp2RGBA)]
    YuvToRgbaNv21 = 96,
    #[cv(COLOR_YUV2BGRA_NV21, COLOR_YUV420SP2BGRA, COLOR_YUV420sp2BGRA)]
    YuvToBgraNv21 = 97,
    #[cv(COLOR_YUV2RGB_YV12, COLOR_YUV420P2RGB, COLOR_YUV420p2RGB)]
    YuvToRgbYv12 = 98,
    #[cv(COLOR_YUV2BGR_YV12, COLOR_YUV420P2BGR, COLOR_YUV420p2BGR)]
    YuvToBgrYv12 = 99,
    #[cv(COLOR_YUV2RGB_I420, COLOR_YUV2RGB_IYUV)]
    YuvToRgbI420 = 100,
    #[cv(COLOR_YUV2BGR_I420, COLOR_YUV2BGR_IYUV)]
    YuvToBgrI420 = 101,
    #[cv(COLOR_YUV2RGBA_YV12, COLOR_YUV420P2RGBA, COLOR_YUV420p2RGBA)]
    YuvToRgbaYv12 = 102,
    #[cv(COLOR_YUV2BGRA_YV12, COLOR_YUV420P2BGRA, COLOR_YUV420p2BGRA)]
    YuvToBgraYv12 = 103,
    #[cv(COLOR_YUV2RGBA_I420, COLOR_YUV2RGBA_IYUV)]
    YuvToRgbaI420 = 104,
    #[cv(COLOR_YUV2BGRA_I420, COLOR_YUV2BGRA_IYUV)]
    YuvToBgraI420 = 105,
    #[cv(
        COLOR_YUV2GRAY_420,
        COLOR_YUV2GRAY_I420,
        COLOR_YUV2GRAY_NV12,
        COLOR_YUV2GRAY_NV21,
        COLOR_YUV2GRAY_YV12,
        COLOR_YUV2GRAY_IYUV,
        COLOR_YUV420P2GRAY,
        COLOR_YUV420SP2GRAY,
        COLOR_YUV420p2GRAY,
        COLOR_YUV420sp2GRAY
    )]
    YuvToGray420 = 106,
    #[cv(COLOR_YUV2RGB_UYVY, COLOR_YUV2RGB_UYNV, COLOR_YUV2RGB_Y422)]
    YuvToRgbUyvy = 107,
    #[cv(COLOR_YUV2BGR_UYVY, COLOR_YUV2BGR_UYNV, COLOR_YUV2BGR_Y422)]
    YuvToBgrUyvy = 108,
    #[cv(COLOR_YUV2RGBA_UYVY, COLOR_YUV2RGBA_UYNV, COLOR_YUV2RGBA_Y422)]
    YuvToRgbaUyvy = 111,
    #[cv(COLOR_YUV2BGRA_UYVY, COLOR_YUV2BGRA_UYNV, COLOR_YUV2BGRA_Y422)]
    YuvToBgraUyvy = 112,
    #[cv(COLOR_YUV2RGB_YUY2, COLOR_YUV2RGB_YUNV, COLOR_YUV2RGB_YUYV)]
    YuvToRgbYuy2 = 115,
    #[cv(COLOR_YUV2BGR_YUY2, COLOR_YUV2BGR_YUNV, COLOR_YUV2BGR_YUYV)]
    YuvToBgrYuy2 = 116,
    #[cv(COLOR_YUV2RGB_YVYU)]
    YuvToRgbYvyu = 117,
    #[cv(COLOR_YUV2BGR_YVYU)]
    YuvToBgrYvyu = 118,
    #[cv(COLOR_YUV2RGBA_YUY2, COLOR_YUV2RGBA_YUNV, COLOR_YUV2RGBA_YUYV)]
    YuvToRgbaYuy2 = 119,
    #[cv(COLOR_YUV2BGRA_YUY2, COLOR_YUV2BGRA_YUNV, COLOR_YUV2BGRA_YUYV)]
    YuvToBgraYuy2 = 120,
    #[cv(COLOR_YUV2RGBA_YVYU)]
    YuvToRgbaYvyu = 121,
    #[cv(COLOR_YUV2BGRA_YVYU)]
    YuvToBgraYvyu = 122,
    #[cv(COLOR_YUV2GRAY_UYVY, COLOR_YUV2GRAY_UYNV, COLOR_YUV2GRAY_Y422)]
    YuvToGrayUyvy = 123,
    #[cv(COLOR_YUV2GRAY_YUY2, COLOR_YUV2GRAY_YVYU, COLOR_YUV2GRAY_YUNV, COLOR_YUV2GRAY_YUYV)]
    YuvToGrayYuy2 = 124,
    #[cv(COLOR_RGBA2mRGBA, COLOR_RGBA2M_RGBA)]
    RgbaToPremultiplied = 125,
    #[cv(COLOR_mRGBA2RGBA, COLOR_M_RGBA2RGBA)]
    PremultipliedToRgba = 126,
    #[cv(COLOR_RGB2YUV_I420, COLOR_RGB2YUV_IYUV)]
    RgbToYuvI420 = 127,
    #[cv(COLOR_BGR2YUV_I420, COLOR_BGR2YUV_IYUV)]
    BgrToYuvI420 = 128,
    #[cv(COLOR_RGBA2YUV_I420, COLOR_RGBA2YUV_IYUV)]
    RgbaToYuvI420 = 129,
    #[cv(COLOR_BGRA2YUV_I420, COLOR_BGRA2YUV_IYUV)]
    BgraToYuvI420 = 130,
    #[cv(COLOR_RGB2YUV_YV12)]
    RgbToYuvYv12 = 131,
    #[cv(COLOR_BGR2YUV_YV12)]
    BgrToYuvYv12 = 132,
    #[cv(COLOR_RGBA2YUV_YV12)]
    RgbaToYuvYv12 = 133,
    #[cv(COLOR_BGRA2YUV_YV12)]
    BgraToYuvYv12 = 134,
    #[cv(
        COLOR_BayerBG2BGR_EA,
        COLOR_BayerBGGR2RGB_EA,
        COLOR_BayerRG2RGB_EA,
        COLOR_BayerRGGB2BGR_EA,
        COLOR_BAYER_BG2BGR_EA,
        COLOR_BAYER_BGGR2RGB_EA,
        COLOR_BAYER_RG2RGB_EA,
        COLOR_BAYER_RGGB2BGR_EA
    )]
    BayerBgToBgrEa = 135,
    #[cv(
        COLOR_BayerGB2BGR_EA,
        COLOR_BayerGBRG2RGB_EA,
        COLOR_BayerGR2RGB_EA,
        COLOR_BayerGRBG2BGR_EA,
        COLOR_BAYER_GB2BGR_EA,
        COLOR_BAYER_GBRG2RGB_EA,
        COLOR_BAYER_GR2RGB_EA,
        COLOR_BAYER_GRBG2BGR_EA
    )]
    BayerGbToBgrEa = 136,
    #[cv(
        COLOR_BayerRG2BGR_EA,
        COLOR_BayerBG2RGB_EA,
        COLOR_BayerBGGR2BGR_EA,
        COLOR_BayerRGGB2RGB_EA,
        COLOR_BAYER_BG2RGB_EA,
        COLOR_BAYER_BGGR2BGR_EA,
        COLOR_BAYER_RG2BGR_EA,
        COLOR_BAYER_RGGB2RGB_EA
    )]
    BayerRgToBgrEa = 137,
    #[cv(
        COLOR_BayerGR2BGR_EA,
        COLOR_BayerGB2RGB_EA,
        COLOR_BayerGBRG2BGR_EA,
        COLOR_BayerGRBG2RGB_EA,
        COLOR_BAYER_GB2RGB_EA,
        COLOR_BAYER_GBRG2BGR_EA,
        COLOR_BAYER_GR2BGR_EA,
        COLOR_BAYER_GRBG2RGB_EA
    )]
    BayerGrToBgrEa = 138,
    #[cv(
        COLOR_BayerBG2BGRA,
        COLOR_BayerBGGR2RGBA,
        COLOR_BayerRG2RGBA,
        COLOR_BayerRGGB2BGRA,
        COLOR_BAYER_BG2BGRA,
        COLOR_BAYER_BGGR2RGBA,
        COLOR_BAYER_RG2RGBA,
        COLOR_BAYER_RGGB2BGRA
    )]
    BayerBgToBgra = 139,
    #[cv(
        COLOR_BayerGB2BGRA,
        COLOR_BayerGBRG2RGBA,
        COLOR_BayerGR2RGBA,
        COLOR_BayerGRBG2BGRA,
        COLOR_BAYER_GB2BGRA,
        COLOR_BAYER_GBRG2RGBA,
        COLOR_BAYER_GR2RGBA,
        COLOR_BAYER_GRBG2BGRA
    )]
    BayerGbToBgra = 140,
    #[cv(
        COLOR_BayerRG2BGRA,
        COLOR_BayerBG2RGBA,
        COLOR_BayerBGGR2BGRA,
        COLOR_BayerRGGB2RGBA,
        COLOR_BAYER_BG2RGBA,
        COLOR_BAYER_BGGR2BGRA,
        COLOR_BAYER_RG2BGRA,
        COLOR_BAYER_RGGB2RGBA
    )]
    BayerRgToBgra = 141,
    #[cv(
        COLOR_BayerGR2BGRA,
        COLOR_BayerGB2RGBA,
        COLOR_BayerGBRG2BGRA,
        COLOR_BayerGRBG2RGBA,
        COLOR_BAYER_GB2RGBA,
        COLOR_BAYER_GBRG2BGRA,
        COLOR_BAYER_GR2BGRA,
        COLOR_BAYER_GRBG2RGBA
    )]
    BayerGrToBgra = 142,
    #[cv(COLOR_RGB2YUV_UYVY, COLOR_RGB2YUV_UYNV, COLOR_RGB2YUV_Y422)]
    RgbToYuvUyvy = 143,
    #[cv(COLOR_BGR2YUV_UYVY, COLOR_BGR2YUV_UYNV, COLOR_BGR2YUV_Y422)]
    BgrToYuvUyvy = 144,
    #[cv(COLOR_RGBA2YUV_UYVY, COLOR_RGBA2YUV_UYNV, COLOR_RGBA2YUV_Y422)]
    RgbaToYuvUyvy = 145,
    #[cv(COLOR_BGRA2YUV_UYVY, COLOR_BGRA2YUV_UYNV, COLOR_BGRA2YUV_Y422)]
    BgraToYuvUyvy = 146,
    #[cv(COLOR_RGB2YUV_YUY2, COLOR_RGB2YUV_YUNV, COLOR_RGB2YUV_YUYV)]
    RgbToYuvYuy2 = 147,
    #[cv(COLOR_BGR2YUV_YUY2, COLOR_BGR2YUV_YUNV, COLOR_BGR2YUV_YUYV)]
    BgrToYuvYuy2 = 148,
    #[cv(COLOR_RGB2YUV_YVYU)]
    RgbToYuvYvyu = 149,
    #[cv(COLOR_BGR2YUV_YVYU)]
    BgrToYuvYvyu = 150,
    #[cv(COLOR_RGBA2YUV_YUY2, COLOR_RGBA2YUV_YUNV, COLOR_RGBA2YUV_YUYV)]
    RgbaToYuvYuy2 = 151,
    #[cv(COLOR_BGRA2YUV_YUY2, COLOR_BGRA2YUV_YUNV, COLOR_BGRA2YUV_YUYV)]
    BgraToYuvYuy2 = 152,
    #[cv(COLOR_RGBA2YUV_YVYU)]
    RgbaToYuvYvyu = 153,
    #[cv(COLOR_BGRA2YUV_YVYU)]
    BgraToYuvYvyu = 154,
}
