// A row of a matrix of keypoints.
typedef struct {
    float x, y, size, angle, response, octave;
} keypoint_t;
