// A plug-in that leaves work queued.
#include "../check.h"

void work(void) {
    clv_mat *image = clv_mat_new();
    OK(clv_mat_create(image, 1000, 1000, CLV_8U, 1));
    for (int round = 0; round < 100; round++) OK(clv_bitwise_not(image, image, NULL));
    clv_mat_release(image);
}
