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

static void motion_mask(const clv_mat *bgr, const clv_mat *background, clv_mat *count) {
    static const unsigned char ones[25] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    clv_mat *one = clv_mat_new(), *other = clv_mat_new();
    check(clv_cvt_color(bgr, one, CLV_COLOR_BGR2GRAY, 0));
    check(clv_gaussian_blur(one, other, SIZE(5, 5), 0, 0, CLV_BORDER_DEFAULT));
    check(clv_absdiff(other, background, one));
    check(clv_threshold(one, other, 25, 255, CLV_THRESH_BINARY, NULL));
    check(clv_dilate(other, one, &(clv_host_mat){ones, 0, 5, 5, CLV_8U, 1}, POINT(-1, -1), 1, CLV_BORDER_CONSTANT,
                     SCALAR(0)));
    check(clv_count_non_zero_on_device(one, count));
    clv_mat_release(one);
    clv_mat_release(other);
}

static clv_status motion_job(const clv_mat *bgr, const clv_mat *background, clv_mat *count, bool is_recorded) {
    static clv_pipeline *pipeline;
    const clv_mat *frames[] = {bgr, background};
    if (is_recorded && !pipeline) {
        clv_mat *inputs[] = {clv_mat_new(), clv_mat_new()};
        check(clv_pipeline_begin(frames, inputs, 2));
        motion_mask(inputs[0], inputs[1], count);
        check(clv_pipeline_end((const clv_mat *[]){count}, 1, &pipeline));
        clv_mat_release(inputs[0]);
        clv_mat_release(inputs[1]);
    }
    if (is_recorded) check(clv_pipeline_run(pipeline, frames, 2, &count, 1));
    else motion_mask(bgr, background, count);
    double moved;
    return clv_mat_download(count, &moved, 0);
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
