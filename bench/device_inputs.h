// Inputs and results of the timers that call clvision.
#pragma once

#include <clvision.h>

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

// The host images of the edge job: the photo, and room for its edges.
typedef struct {
    void *bgr, *edges;
} host_images;

static host_images *last_host_images;

static inline host_images *edge_job_images(bool is_pinned) {
    static host_images both[2];
    host_images *images = last_host_images = &both[is_pinned];
    size_t count = (size_t)job.width * job.height;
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

// The matches of a row's latest call, which the row keeps alive.
static const clv_dmatch *last_matches;
static size_t last_match_count;

static inline void save_matches(const char *row) {
    float (*table)[2] = (float (*)[2])malloc(sizeof *table * last_match_count);
    for (size_t i = 0; i < last_match_count; i++)
        table[i][0] = (float)last_matches[i].train_idx, table[i][1] = last_matches[i].distance;
    save_result(row, (int32_t)last_match_count, 2, CLV_32F, 1, table);
    free(table);
}

// The boxes of a row's latest call, which the row keeps alive.
static clv_rect *last_boxes;
static size_t last_box_count = SIZE_MAX;

static inline int compare_boxes(const void *one, const void *other) { return memcmp(one, other, sizeof(clv_rect)); }

// OpenCV's come in any order, so both sides sort them by their bytes. No box is saved as one of zeros.
static inline void save_boxes(const char *row) {
    static clv_rect zeros;
    if (last_box_count) qsort(last_boxes, last_box_count, sizeof(clv_rect), compare_boxes);
    save_result(row, last_box_count ? (int32_t)last_box_count : 1, 4, CLV_32S, 1, last_box_count ? last_boxes : &zeros);
    last_boxes = NULL, last_box_count = SIZE_MAX;
}

// The keypoints of a row's latest call, which the row keeps alive.
static const clv_key_point *last_keypoints;
static size_t last_keypoint_count;

static inline void save_keypoints(const char *row) {
    float (*table)[2] = (float (*)[2])malloc(sizeof *table * last_keypoint_count);
    for (size_t i = 0; i < last_keypoint_count; i++)
        table[i][0] = last_keypoints[i].x, table[i][1] = last_keypoints[i].y;
    save_result(row, (int32_t)last_keypoint_count, 2, CLV_32F, 1, table);
    free(table);
    last_keypoints = NULL;
}

// Saves what a row made: the edge job's host image, keypoints, matches, boxes, or else `mat`.
static inline void save_row(const char *row, const clv_mat *mat) {
    if (last_host_images) save_result(row, job.height, job.width, CLV_8U, 1, last_host_images->edges);
    else if (last_keypoints) save_keypoints(row);
    else if (last_matches) save_matches(row);
    else if (last_box_count != SIZE_MAX) save_boxes(row);
    else save_mat(row, mat);
    last_host_images = NULL, last_matches = NULL;
}
