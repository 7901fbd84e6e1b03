// Leaks one matrix beside the driver's own leaks, to show that driver-leaks.supp hides only those.
#include "check.h"

static void leak_a_matrix(void) {
    clv_mat *mat = clv_mat_new();
    OK(clv_mat_create(mat, 4, 4, CLV_8U, 1));
    OK(clv_set_to(mat, (clv_scalar){{1, 0, 0, 0}}, NULL));
}

// A stale copy of the pointer would count as a reference.
static void overwrite_the_stack(void) {
    volatile char room[1 << 16];
    for (size_t at = 0; at < sizeof room; at++) room[at] = 0;
}

int main(void) {
    leak_a_matrix();
    OK(clv_finish());
    overwrite_the_stack();
    return 0;
}
