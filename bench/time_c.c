// Times the rows through the C ABI. A row has a fresh `dst`, a kept `spare` matrix, and the scene's `w` and `h`.
#include "device_inputs.h"

#define IN(name) ((clv_mat *)INPUT(name)->on_device)
#define SIZE(width, height) ((clv_size){width, height})
#define POINT(x, y) ((clv_point){x, y})
#define SCALAR(...) ((clv_scalar){{__VA_ARGS__}})
#define COEFFICIENTS(name) \
    (&(clv_host_mat){INPUT(name)->data, 0, INPUT(name)->rows, INPUT(name)->cols, INPUT(name)->depth, 1})
#define NPP_ROW(name, call)
#define ROW(name, c_call, cpp_call) \
    if (is_wanted(name)) { \
        clv_mat *dst = NULL; \
        TIME(name, check(clv_finish()), clv_mat_release(dst); dst = clv_mat_new(); check(c_call)); \
        save_row(name, dst); \
        clv_mat_release(dst); \
    }

static void *place(const pixels *input) { return upload_input(input); }

static clv_status edges_job(bool is_pinned) {
    host_images *host = edge_job_images(is_pinned);
    clv_mat *photo = clv_mat_new(), *gray = clv_mat_new(), *smooth = clv_mat_new();
    check(clv_mat_create(photo, job.height, job.width, CLV_8U, 3));
    check(clv_mat_upload(photo, host->bgr, 0));
    check(clv_cvt_color(photo, gray, CLV_COLOR_BGR2GRAY, 0));
    check(clv_gaussian_blur(gray, smooth, SIZE(5, 5), 0, 0, CLV_BORDER_DEFAULT));
    check(clv_canny(smooth, gray, 60, 160, 3, false));
    clv_status status = clv_mat_download(gray, host->edges, 0);
    clv_mat_release(photo);
    clv_mat_release(gray);
    clv_mat_release(smooth);
    return status;
}

int main(int argc, char **argv) {
    start_job(argc, argv, place);
    print_device();
    __attribute__((unused)) const int w = job.width, h = job.height;
    clv_mat *spare = clv_mat_new();
#include "rows/all.inc"
    clv_mat_release(spare);
    return 0;
}
