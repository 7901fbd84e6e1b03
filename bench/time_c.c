// Times the rows through the C ABI. rows/all.inc says what the macros mean.
#include "device_inputs.h"

#define IN(name) ((clv_mat *)INPUT(name)->on_device)
#define NONE NULL
#define SIZE(width, height) ((clv_size){width, height})
#define POINT(x, y) ((clv_point){x, y})
#define SCALAR(...) ((clv_scalar){{__VA_ARGS__}})
#define CRITERIA(count, epsilon) ((clv_term_criteria){3, count, epsilon})
#define TYPE(depth, channels) depth, channels
#define HOST(values, rows, cols, depth) (&(clv_host_mat){values, 0, rows, cols, depth, 1})
#define ITEMS(type, ...) (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}) / sizeof(type)
#define INPUTS(...) ITEMS(const clv_mat *, __VA_ARGS__)
#define KEPT(c_type, c_create, cpp_create, ...) \
    ({ \
        static c_type *kept; \
        if (!kept) check(c_create(__VA_ARGS__ __VA_OPT__(, ) & kept)); \
        kept; \
    })
#define OUT_LIST(c_type, cpp_type, saver) (c_type **)new_list(saver), &list.count
#define OUT_MATCH_LISTS (clv_dmatch **)new_list(save_matches), &list.starts, &list.count
#define OUT_MATRICES new_matrices(NULL, 0)
#define SPARE_LIST(c_type, cpp_type) \
    ({ \
        static c_type *items; \
        clv_free(items); \
        &items; \
    }), \
        &(size_t){0}
#define NPP_ROW(name, call)
#define ROW(name, c_call, cpp_call) \
    if (is_wanted(name)) { \
        clv_mat *dst = NULL; \
        TIME(name, check(clv_finish()), clv_mat_release(dst); dst = clv_mat_new(); check(c_call)); \
        save_row(name, dst); \
        clv_mat_release(dst); \
    }
#define IN_PLACE_ROW(name, start, c_call, cpp_call) \
    if (is_wanted(name)) { \
        clv_mat *dst = copy_of(IN(start), clv_mat_new()); \
        TIME(name, check(clv_finish()), check(c_call)); \
        copy_of(IN(start), dst); \
        check(c_call); \
        save_row(name, dst); \
        clv_mat_release(dst); \
    }

static clv_mat *copy_of(const clv_mat *src, clv_mat *dst) { return check(clv_copy_to(src, dst, NULL)), dst; }

// The list that the latest call returned. A list of lists has `starts`.
static struct {
    void *items;
    size_t *starts, count;
    list_saver *save;
} list;

static void save_list(const char *row, UNUSED const clv_mat *dst) {
    list.save(row, list.items, list.starts ? list.starts[list.count] : list.count);
}

static list_saver *const save_keypoints = save_plain_keypoints;

static void *new_list(list_saver *save) {
    clv_free(list.items), clv_free(list.starts);
    list.items = list.starts = NULL, list.save = save, save_instead = save_list;
    return &list.items;
}

static clv_mat_list *matrices;

static void save_last_matrix(const char *row, UNUSED const clv_mat *dst) {
    size_t count;
    clv_mat *last = clv_mat_new();
    check(clv_mat_list_size(matrices, &count));
    check(clv_mat_list_get(matrices, count - 1, last));
    save_mat(row, last);
    clv_mat_release(last);
}

static clv_mat_list *new_matrices(const clv_mat **given, size_t count) {
    clv_mat_list_release(matrices);
    check(clv_mat_list_create(given, count, &matrices));
    return save_instead = save_last_matrix, matrices;
}

// The scene's corners, as upright keypoints of ORB's size, in the first level that KAZE describes.
static const clv_key_point *corner_keypoints(void) {
    static clv_key_point *keypoints;
    if (keypoints) return keypoints;
    const float (*corners)[2] = (const float (*)[2])INPUT(corners)->data;
    keypoints = (clv_key_point *)calloc(INPUT(corners)->rows, sizeof *keypoints);
    for (int i = 0; i < INPUT(corners)->rows; i++)
        keypoints[i].x = corners[i][0], keypoints[i].y = corners[i][1], keypoints[i].size = 31,
        keypoints[i].class_id = 1;
    return keypoints;
}

static clv_status create_people_detector(clv_hog_descriptor **hog) {
    float *weights;
    size_t count;
    check(clv_create_default_hog_descriptor(hog));
    check(clv_hog_default_people_detector(&weights, &count));
    clv_status status = clv_hog_descriptor_set_svm_detector(*hog, HOST(weights, (int32_t)count, 1, CLV_32F));
    clv_free(weights);
    return status;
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
    const int w = job.width, h = job.height;
    clv_mat *spare = clv_mat_new(), *spare2 = clv_mat_new();
#include "rows/all.inc"
    clv_mat_release(spare), clv_mat_release(spare2);
    return 0;
}
