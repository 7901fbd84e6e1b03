ROW("pipeline/edges from host", edges_job(false), edges_job(false))
ROW("pipeline/edges from pinned", edges_job(true), edges_job(true))
ROW("pipeline/motion mask", motion_job(IN(bgr), IN(gray2), dst, false), motion_job(IN(bgr), IN(gray2), dst, false))
ROW("pipeline/motion mask recorded", motion_job(IN(bgr), IN(gray2), dst, true), motion_job(IN(bgr), IN(gray2), dst, true))
