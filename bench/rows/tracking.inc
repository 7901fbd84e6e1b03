#define WINDOW {60, 40, 150, 150}
ROW("more/meanShift",
    ({ clv_rect box = WINDOW; check(clv_mean_shift(IN(gray), &box, CRITERIA(10, 1), NULL)); keep_four(0, box.x, box.y, box.width, box.height); CLV_OK; }),
    ({ Rect box = WINDOW; meanShift(IN(gray), box, CRITERIA(10, 1)); keep_four(0, box.x, box.y, box.width, box.height); }))
ROW("more/CamShift",
    ({ clv_rect box = WINDOW; check(clv_cam_shift(IN(gray), &box, CRITERIA(10, 1), NULL)); keep_four(0, box.x, box.y, box.width, box.height); CLV_OK; }),
    ({ Rect box = WINDOW; CamShift(IN(gray), box, CRITERIA(10, 1)); keep_four(0, box.x, box.y, box.width, box.height); }))
