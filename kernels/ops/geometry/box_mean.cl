// The mean of `count` integers, rounded as OpenCV does for a box of `full` pixels, or for what the edge leaves of one.
INLINE float box_mean(float total, float count, float2 full_and_inverse) {
    return count == full_and_inverse.x ? total * full_and_inverse.y : total / count;
}
