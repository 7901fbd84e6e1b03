#define FACE_MODEL "/usr/share/opencv4/haarcascades/haarcascade_frontalface_default.xml"
#define KEEP_BOXES(found) (last_boxes = reinterpret_cast<clv_rect *>(found.data()), last_box_count = found.size())
ROW("objdetect/Haar faces",
    ({ static clv_cascade_classifier *faces; if (!faces) check(clv_load_cascade_classifier(FACE_MODEL, &faces)); clv_free(last_boxes);
       clv_cascade_classifier_detect_multi_scale(faces, IN(gray), &last_boxes, &last_box_count, 1.2, 3, 0, SIZE(0, 0), SIZE(0, 0)); }),
    ({ static CascadeClassifier faces(FACE_MODEL); static std::vector<Rect> found; faces.detectMultiScale(IN(gray), found, 1.2, 3); KEEP_BOXES(found); }))
ROW("objdetect/HOG people",
    ({ static clv_hog_descriptor *hog; float *weights; size_t count; clv_free(last_boxes);
       if (!hog) { check(clv_create_default_hog_descriptor(&hog)); check(clv_hog_default_people_detector(&weights, &count));
                   check(clv_hog_descriptor_set_svm_detector(hog, &(clv_host_mat){weights, 0, (int32_t)count, 1, CLV_32F, 1})); clv_free(weights); }
       clv_hog_descriptor_detect_multi_scale_plain(hog, IN(gray), &last_boxes, &last_box_count, 0, SIZE(8, 8), SIZE(0, 0), 1.1, 2, false); }),
    ({ static HOGDescriptor hog = [] { HOGDescriptor made; made.setSVMDetector(HOGDescriptor::getDefaultPeopleDetector()); return made; }();
       static std::vector<Rect> found; hog.detectMultiScale(IN(gray), found, 0, Size(8, 8), Size(0, 0), 1.1); KEEP_BOXES(found); }))
