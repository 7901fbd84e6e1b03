// A model that has seen ten frames, every other one of which is `second`.
#define MOG2 KEPT(clv_mog2, clv_create_background_subtractor_mog2, createBackgroundSubtractorMOG2, 500, 16, true)
#define KNN KEPT(clv_knn, clv_create_background_subtractor_knn, createBackgroundSubtractorKNN, 500, 400, true)
#define TRAINED_ROW(name, MODEL, c_apply, second, c, cpp, ...) \
    ROW(name, \
        ({ static int seen; __auto_type model = MODEL; for (; seen < 10; seen++) check(c_apply(model, seen % 2 ? IN(second) : IN(bgr), spare, -1)); c(model, __VA_ARGS__); }), \
        ({ static int seen; auto model = MODEL; for (; seen < 10; seen++) model->apply(seen % 2 ? IN(second) : IN(bgr), spare); model->cpp(__VA_ARGS__); }))
TRAINED_ROW("video/MOG2", MOG2, clv_mog2_apply, bgr_again, clv_mog2_apply, apply, IN(visited), dst, 1e-6)
TRAINED_ROW("video/KNN", KNN, clv_knn_apply, bgr_again, clv_knn_apply, apply, IN(visited), dst, 1e-6)
TRAINED_ROW("more/MOG2 background", MOG2, clv_mog2_apply, bgr_again, clv_mog2_get_background_image, getBackgroundImage, dst)
TRAINED_ROW("more/KNN background", KNN, clv_knn_apply, bgr, clv_knn_get_background_image, getBackgroundImage, dst)
