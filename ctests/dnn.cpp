// Blobs through the C++ header.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;
using namespace cv;
using namespace cv::dnn;

static void a_blob_is_returned_on_the_host() {
    Mat blob = blobFromImage(UMat(4, 6, CV_8UC3, Scalar(10, 20, 30)), 0.5, Size(3, 2), Scalar(2, 2, 2), true);
    CHECK(blob.dims == 4 && blob.size[1] == 3 && blob.size[2] == 2 && blob.size[3] == 3);
    CHECK(blob.ptr<float>()[0] == 14 && blob.ptr<float>()[17] == 4);
}

static void params_letterbox_frames_and_map_boxes_back() {
    Image2BlobParams params;
    params.size = {4, 4}, params.paddingmode = DNN_PMODE_LETTERBOX, params.borderValue = Scalar::all(114);
    UMat white(6, 8, CV_8UC1, Scalar(128));
    white.rowRange(0, 4).setTo(235);
    Mat blob;
    blobFromFrames(std::vector<UMat>{white, white}, blob, params, DNN_FRAME_NV12);
    CHECK(blob.size[0] == 2 && blob.ptr<float>()[0] == 114 && blob.ptr<float>()[4] == 255);
    CHECK(blobFromImageWithParams(white, params).size[1] == 1);
    CHECK(params.blobRectToImageRect({1, 1, 2, 2}, {8, 4}) == Rect(2, 0, 4, 4));
}

int main() {
    RUN(a_blob_is_returned_on_the_host);
    RUN(params_letterbox_frames_and_map_boxes_back);
}
