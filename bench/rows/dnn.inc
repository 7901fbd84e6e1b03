// Each frame is in memory of its own, as from a decoder.
#define C_FRAMES(name) (const clv_mat **)({ static clv_mat *frames[32]; for (int i = 0; i < 32; i++) if (!frames[i]) frames[i] = copy_of(IN(name), clv_mat_new()); &frames[0]; }), 32
#define CPP_FRAMES(name) *({ static std::vector<UMat> frames; while (frames.size() < 32) frames.push_back(IN(name).clone()); &frames; })
#define BLOB_OPTIONS 1. / 255, SIZE(640, 640), SCALAR(0), false, false, CLV_32F
ROW("dnn/32 NV12 frames to a blob",
    clv_blob_from_frames(C_FRAMES(nv12), dst, SCALAR(1. / 255, 1. / 255, 1. / 255), SIZE(640, 640), SCALAR(0), true, CLV_32F, CLV_DNN_LAYOUT_NCHW, CLV_DNN_PMODE_NULL, SCALAR(0), CLV_DNN_FRAME_NV12, NULL, 0),
    dnn::blobFromFrames(CPP_FRAMES(nv12), dst, dnn::Image2BlobParams(Scalar::all(1. / 255), {640, 640}, {}, true), DNN_FRAME_NV12))
ROW("more/blobFromImages", clv_blob_from_images(C_FRAMES(bgr), dst, BLOB_OPTIONS), dnn::blobFromImages(CPP_FRAMES(bgr), dst, BLOB_OPTIONS))
CALL_ROW("more/blobFromImage", clv_blob_from_image, dnn::blobFromImage, IN(bgr), dst, BLOB_OPTIONS)
