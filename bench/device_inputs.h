// Inputs and results of the timers that call clvision.
#pragma once

#include <clvision.h>
#include <float.h>
#include <math.h>

#include "timer.h"

static inline void check(clv_status status) {
    if (status != CLV_OK) fail("clvision", clv_last_error());
}

static inline int reflected(int index, int length) {
    int period = length > 1 ? 2 * length - 2 : 1, phase = abs(index) % period;
    return phase < length ? phase : period - phase;
}

// With views, the pixels lie at an odd offset in a larger matrix whose margin is the default border.
static inline clv_mat *upload_input(const pixels *input) {
    int margin = job.uses_views ? VIEW_MARGIN : 0;
    int rows = input->rows + 2 * margin, cols = input->cols + 2 * margin + job.uses_views;
    size_t pixel_bytes = input->row_bytes / input->cols;
    unsigned char *padded = (unsigned char *)malloc(pixel_bytes * cols * rows), *next = padded;
    for (int y = 0; y < rows; y++) {
        const unsigned char *row = input->data + input->row_bytes * reflected(y - margin, input->rows);
        for (int x = 0; margin && x < cols; x++, next += pixel_bytes)
            memcpy(next, row + pixel_bytes * reflected(x - margin, input->cols), pixel_bytes);
    }
    clv_mat *mat = clv_mat_new();
    clv_rect inside = {margin, margin, input->cols, input->rows};
    check(clv_mat_create(mat, rows, cols, input->depth, input->channels));
    check(clv_mat_upload(mat, margin ? padded : input->data, 0));
    check(clv_mat_roi(mat, mat, inside));
    free(padded);
    return mat;
}

static inline void save_mat(const char *row, const clv_mat *mat) {
    clv_mat_info info;
    check(clv_mat_get_info(mat, &info));
    if (info.dims > 2) {
        info.cols = info.sizes[info.dims - 1], info.rows = 1;
        for (int dimension = 0; dimension < info.dims - 1; dimension++) info.rows *= info.sizes[dimension];
    }
    if (info.rows <= 0) return;
    void *data = malloc(depth_bytes(info.depth) * info.channels * info.cols * info.rows);
    check(clv_mat_download(mat, data, 0));
    save_result(row, info.rows, info.cols, info.depth, info.channels, data);
    free(data);
}

static inline void print_device(void) {
    clv_context *context;
    clv_device *device;
    char *name;
    check(clv_context_current(&context));
    check(clv_context_device(context, &device));
    check(clv_device_name(device, &name));
    printf("# %s\n", name);
    clv_free(name);
    clv_device_release(device);
    clv_context_release(context);
}

// A row whose result is not `dst` sets how to save it.
static void (*save_instead)(const char *row, const clv_mat *dst);

static inline void save_row(const char *row, const clv_mat *dst) {
    (save_instead ? save_instead : save_mat)(row, dst);
    save_instead = NULL;
}

#define UNUSED __attribute__((unused))

static double numbers[24];
static int32_t number_count;

static inline void save_numbers(const char *row, UNUSED const clv_mat *dst) {
    save_result(row, 1, number_count, CLV_64F, 1, numbers);
}

// Room for the numbers that are a row's result.
static inline double *keep_numbers(int32_t count) { return save_instead = save_numbers, number_count = count, numbers; }

// The result is `start` numbers that are already in place, and then these.
static inline void keep_four(int32_t start, double a, double b, double c, double d) {
    double *next = keep_numbers(start + 4) + start;
    next[0] = a, next[1] = b, next[2] = c, next[3] = d;
}

static inline void save_first_channel(const char *row, const clv_mat *dst) {
    clv_mat *first = clv_mat_new();
    check(clv_extract_channel(dst, first, 0));
    save_mat(row, first);
    clv_mat_release(first);
}

// Segments are judged by their total length.
static inline void save_total_length(const char *row, const clv_mat *segments) {
    clv_mat_info info;
    check(clv_mat_get_info(segments, &info));
    int32_t (*ends)[4] = (int32_t (*)[4])malloc(sizeof *ends * info.rows);
    check(clv_mat_download(segments, ends, 0));
    double total = 0;
    for (int i = 0; i < info.rows; i++) total += hypot(ends[i][0] - ends[i][2], ends[i][1] - ends[i][3]);
    save_result(row, 1, 1, CLV_64F, 1, &total);
    free(ends);
}

// Each kind of list is saved as the table that its Python rows make of it.
typedef void list_saver(const char *row, void *items, size_t count);

static inline void save_count(const char *row, UNUSED void *items, size_t count) {
    double value = (double)count;
    save_result(row, 1, 1, CLV_64F, 1, &value);
}

static inline void save_floats(const char *row, void *items, size_t count) {
    save_result(row, 1, (int32_t)count, CLV_32F, 1, items);
}

static inline void save_points(const char *row, void *items, size_t count) {
    save_result(row, (int32_t)count, 2, CLV_32S, 1, items);
}

static inline void save_matches(const char *row, void *items, size_t count) {
    const clv_dmatch *matches = (const clv_dmatch *)items;
    float (*table)[2] = (float (*)[2])malloc(sizeof *table * count);
    for (size_t i = 0; i < count; i++) table[i][0] = (float)matches[i].train_idx, table[i][1] = matches[i].distance;
    save_result(row, (int32_t)count, 2, CLV_32F, 1, table);
    free(table);
}

static inline int compare_boxes(const void *one, const void *other) { return memcmp(one, other, sizeof(clv_rect)); }

// OpenCV's come in any order, so both sides sort them by their bytes. No box is saved as one of zeros.
static inline void save_boxes(const char *row, void *items, size_t count) {
    static clv_rect zeros;
    if (count) qsort(items, count, sizeof(clv_rect), compare_boxes);
    save_result(row, count ? (int32_t)count : 1, 4, CLV_32S, 1, count ? items : &zeros);
}

static inline int compare_keypoints(const void *first, const void *second) {
    const clv_key_point *one = (const clv_key_point *)first, *other = (const clv_key_point *)second;
    if (one->octave != other->octave) return one->octave - other->octave;
    return one->y != other->y ? (one->y > other->y ? 1 : -1) : (one->x > other->x) - (one->x < other->x);
}

static inline void save_plain_keypoints(const char *row, void *items, size_t count) {
    const clv_key_point *keypoints = (const clv_key_point *)items;
    float (*table)[2] = (float (*)[2])malloc(sizeof *table * count);
    qsort(items, count, sizeof *keypoints, compare_keypoints);
    for (size_t i = 0; i < count; i++) table[i][0] = keypoints[i].x, table[i][1] = keypoints[i].y;
    save_result(row, (int32_t)count, 2, CLV_32F, 1, table);
    free(table);
}

// The host images of the edge job: the photo, and room for its edges.
typedef struct {
    void *bgr, *edges;
} host_images;

static host_images *last_host_images;

static inline void save_host_edges(const char *row, UNUSED const clv_mat *dst) {
    save_result(row, job.height, job.width, CLV_8U, 1, last_host_images->edges);
}

static inline host_images *edge_job_images(bool is_pinned) {
    static host_images both[2];
    host_images *images = last_host_images = &both[is_pinned];
    size_t count = (size_t)job.width * job.height;
    save_instead = save_host_edges;
    if (images->bgr) return images;
    if (is_pinned) {
        check(clv_pinned_alloc(3 * count, &images->bgr));
        check(clv_pinned_alloc(count, &images->edges));
    } else {
        images->bgr = malloc(3 * count), images->edges = malloc(count);
    }
    memcpy(images->bgr, INPUT(bgr)->data, 3 * count);
    return images;
}
