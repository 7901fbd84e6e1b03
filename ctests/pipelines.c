// Recording, running and streams, through the C ABI.
#include "check.h"

enum { ROWS = 9, COLS = 21, PIXELS = ROWS * COLS };

static clv_mat *filled(double value) {
    clv_mat *mat = clv_mat_new();
    OK(clv_mat_create(mat, ROWS, COLS, CLV_8U, 1));
    OK(clv_set_to(mat, (clv_scalar){{value}}, NULL));
    return mat;
}

static bool is_filled(const clv_mat *mat, int value) {
    unsigned char pixels[PIXELS];
    OK(clv_mat_download(mat, pixels, 0));
    return pixels[0] == value && !memcmp(pixels, pixels + 1, PIXELS - 1);
}

// 255 - (input + 10), in place as C programs write it.
static clv_pipeline *recorded(const clv_mat *example) {
    clv_mat *input = clv_mat_new(), *image = clv_mat_new();
    clv_pipeline *pipeline;
    int64_t count = -1;
    OK(clv_pipeline_begin(&example, &input, 1));
    OK(clv_add_scalar(input, (clv_scalar){{10}}, image, NULL, -1));
    CHECK(clv_count_non_zero(image, &count) == CLV_ERROR_RECORDING && count == -1);
    CHECK(clv_pipeline_begin(NULL, NULL, 0) == CLV_ERROR_RECORDING);
    OK(clv_bitwise_not(image, image, NULL));
    OK(clv_pipeline_end((const clv_mat *[]){image}, 1, &pipeline));
    clv_mat_release(input);
    clv_mat_release(image);
    return pipeline;
}

static void a_run_writes_new_outputs_views_and_its_own_input(void) {
    clv_mat *input = filled(5), *output = clv_mat_new(), *canvas = clv_mat_new();
    clv_pipeline *pipeline = recorded(input);
    const clv_mat *inputs[] = {input};
    size_t launches;
    OK(clv_pipeline_launches(pipeline, &launches));
    CHECK(launches == 1);
    for (int round = 0; round < 2; round++) {
        OK(clv_pipeline_run(pipeline, inputs, 1, &output, 1));
        CHECK(is_filled(output, 240) && is_filled(input, 5));
    }
    OK(clv_mat_create(canvas, ROWS, 2 * COLS, CLV_8U, 1));
    OK(clv_set_to(canvas, (clv_scalar){{7}}, NULL));
    OK(clv_mat_roi(canvas, output, (clv_rect){COLS, 0, COLS, ROWS}));
    OK(clv_pipeline_run(pipeline, inputs, 1, &output, 1));
    OK(clv_mat_roi(canvas, canvas, (clv_rect){0, 0, COLS, ROWS}));
    CHECK(is_filled(output, 240) && is_filled(canvas, 7));
    OK(clv_pipeline_run(pipeline, inputs, 1, &input, 1));
    CHECK(is_filled(input, 240));

    REFUSED(clv_pipeline_run(pipeline, (const clv_mat *[]){canvas}, 1, &input, 1),
            "a view needs a recording of its own");
    REFUSED(clv_pipeline_run(pipeline, inputs, 1, NULL, 0), "there are 0 outputs; the pipeline has 1");
    OK(clv_mat_create(canvas, 2, 3, CLV_32F, 1));
    REFUSED(clv_pipeline_run(pipeline, (const clv_mat *[]){canvas}, 1, &input, 1), "input 0 is 3x2 CV_32FC1; it must");
    CHECK(is_filled(input, 240));
    clv_pipeline_release(pipeline);
    CHECK(clv_pipeline_end(NULL, 0, &pipeline) == CLV_ERROR_RECORDING);
    clv_mat_release(input);
    clv_mat_release(output);
    clv_mat_release(canvas);
}

static void a_frame_goes_through_two_streams(void) {
    clv_stream *up, *down;
    clv_event *arrival;
    clv_mat *image = filled(0);
    void *host;
    OK(clv_stream_create(NULL, &up));
    OK(clv_stream_create(NULL, &down));
    OK(clv_pinned_alloc(PIXELS, &host));
    memset(host, 3, PIXELS);
    OK(clv_stream_upload(up, image, host, 0));
    OK(clv_stream_enter(down));
    OK(clv_bitwise_not(image, image, NULL));
    OK(clv_stream_download(down, image, host, 0));
    OK(clv_stream_leave(down));
    OK(clv_stream_record(down, &arrival));
    OK(clv_event_wait(arrival));
    CHECK(((unsigned char *)host)[PIXELS - 1] == 252);
    clv_event_release(arrival);
    clv_stream_release(up);
    clv_stream_release(down);
    clv_mat_release(image);
    OK(clv_pinned_free(host));
}

int main(void) {
    RUN(a_run_writes_new_outputs_views_and_its_own_input);
    RUN(a_frame_goes_through_two_streams);
    return 0;
}
