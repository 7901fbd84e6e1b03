ROW("dnn/32 NV12 frames to a blob",
    ({ static clv_mat *frames[32];
       for (int i = 0; i < 32; i++) if (!frames[i]) check(clv_copy_to(IN(nv12), frames[i] = clv_mat_new(), NULL));
       clv_blob_from_frames((const clv_mat **)frames, 32, dst, SCALAR(1. / 255, 1. / 255, 1. / 255), SIZE(640, 640), SCALAR(0), true, CLV_32F, CLV_DNN_LAYOUT_NCHW, CLV_DNN_PMODE_NULL, SCALAR(0), CLV_DNN_FRAME_NV12, NULL, 0); }),
    ({ static std::vector<UMat> frames;
       while (frames.size() < 32) frames.push_back(IN(nv12).clone());
       dnn::blobFromFrames(frames, dst, dnn::Image2BlobParams(Scalar::all(1. / 255), {640, 640}, {}, true), DNN_FRAME_NV12); }))
