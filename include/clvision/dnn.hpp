// OpenCV's Image2BlobParams, and the forms of the blob functions that take it or that return a host matrix.
#pragma once

#include "methods.hpp"

namespace clv::dnn {

using clv::DNN_FRAME_BGR, clv::DNN_FRAME_NV12;
using clv::DNN_LAYOUT_NCHW, clv::DNN_LAYOUT_NHWC;
using clv::DNN_PMODE_CROP_CENTER, clv::DNN_PMODE_LETTERBOX, clv::DNN_PMODE_NULL;

/// How images become a blob. The fields are arguments of `blobFromFrames`.
struct Image2BlobParams {
    Scalar scalefactor;
    Size size;
    Scalar mean;
    bool swapRB;
    int ddepth, datalayout, paddingmode;
    Scalar borderValue;

    explicit Image2BlobParams(Scalar scale = Scalar::all(1), Size extent = {}, Scalar level = {}, bool swaps = false,
                              int depth = CV_32F, int layout = DNN_LAYOUT_NCHW, int mode = DNN_PMODE_NULL,
                              Scalar border = {})
        : scalefactor(scale),
          size(extent),
          mean(level),
          swapRB(swaps),
          ddepth(depth),
          datalayout(layout),
          paddingmode(mode),
          borderValue(border) {}

    /// Maps rectangles in the blob back to an image of `imageSize`.
    void blobRectsToImageRects(const detail::Items<Rect> &rBlob, detail::OutList<Rect> rImg, Size imageSize) const {
        dnn::blobRectsToImageRects(rBlob, rImg, imageSize, size, paddingmode);
    }

    Rect blobRectToImageRect(Rect rBlob, Size imageSize) const {
        std::vector<Rect> mapped;
        blobRectsToImageRects({rBlob}, mapped, imageSize);
        return mapped[0];
    }
};

inline void blobFromFrames(InputArrayOfArrays images, OutputArray blob, const Image2BlobParams &param,
                           int format = DNN_FRAME_BGR, const detail::Items<Rect> &crops = {}) {
    blobFromFrames(images, blob, param.scalefactor, param.size, param.mean, param.swapRB, param.ddepth,
                   param.datalayout, param.paddingmode, param.borderValue, format, crops);
}

inline void blobFromImagesWithParams(InputArrayOfArrays images, OutputArray blob,
                                     const Image2BlobParams &param = Image2BlobParams()) {
    blobFromFrames(images, blob, param);
}

inline void blobFromImageWithParams(InputArray image, OutputArray blob,
                                    const Image2BlobParams &param = Image2BlobParams()) {
    blobFromFrames(std::vector<UMat>{image.getUMat()}, blob, param);
}

inline Mat blobFromImagesWithParams(InputArrayOfArrays images, const Image2BlobParams &param = Image2BlobParams()) {
    Mat blob;
    return blobFromImagesWithParams(images, blob, param), blob;
}

inline Mat blobFromImageWithParams(InputArray image, const Image2BlobParams &param = Image2BlobParams()) {
    Mat blob;
    return blobFromImageWithParams(image, blob, param), blob;
}

inline Mat blobFromImages(InputArrayOfArrays images, double scalefactor = 1, Size size = {}, Scalar mean = {},
                          bool swapRB = false, bool crop = false, int ddepth = CV_32F) {
    Mat blob;
    return blobFromImages(images, blob, scalefactor, size, mean, swapRB, crop, ddepth), blob;
}

inline Mat blobFromImage(InputArray image, double scalefactor = 1, Size size = {}, Scalar mean = {},
                         bool swapRB = false, bool crop = false, int ddepth = CV_32F) {
    Mat blob;
    return blobFromImage(image, blob, scalefactor, size, mean, swapRB, crop, ddepth), blob;
}

}  // namespace clv::dnn
