#include "check.h"

static clv_mat *ramp(int rows, int cols) {
    unsigned char pixels[256];
    for (int i = 0; i < rows * cols; i++) pixels[i] = (unsigned char)i;
    clv_mat *mat = clv_mat_new();
    OK(clv_mat_create(mat, rows, cols, CLV_8U, 1));
    OK(clv_mat_upload(mat, pixels, 0));
    return mat;
}

static void a_view_outlives_its_parent_and_moves_with_any_step(void) {
    clv_mat *parent = ramp(4, 6), *view = clv_mat_new();
    OK(clv_mat_roi(parent, view, (clv_rect){1, 2, 3, 2}));
    clv_mat_release(parent);
    clv_mat_release(ramp(4, 6));
    unsigned char rows[2][5] = {{0}};
    OK(clv_mat_download(view, rows, 5));
    CHECK(!memcmp(rows, (unsigned char[]){13, 14, 15, 0, 0, 19, 20, 21, 0, 0}, sizeof rows));
    rows[1][0] = 99;
    OK(clv_mat_upload(view, rows, 5));
    clv_size whole;
    clv_point corner;
    OK(clv_mat_locate_roi(view, &whole, &corner));
    CHECK(whole.width == 6 && whole.height == 4 && corner.x == 1 && corner.y == 2);
    OK(clv_mat_adjust_roi(view, -1, 9, 9, 0));
    OK(clv_mat_download(view, rows, 0));
    CHECK(!memcmp(rows, (unsigned char[]){18, 99, 20, 21}, 4));
    clv_mat_release(view);
}

static void one_handle_can_be_every_argument(void) {
    clv_mat *mat = ramp(1, 4);
    short sums[4];
    OK(clv_add(mat, mat, mat, mat, CLV_16S));
    OK(clv_scalar_add((clv_scalar){{-7}}, mat, mat, NULL, -1));
    OK(clv_mat_download(mat, sums, 0));
    CHECK(!memcmp(sums, (short[]){-7, -5, -3, -1}, sizeof sums));
    clv_mat_release(mat);
}

static void bad_input_is_named_and_changes_nothing(void) {
    clv_mat *src = ramp(2, 3), *dst = ramp(1, 2);
    clv_context *context;
    OK(clv_context_current(&context));
    double level = -1;
    REFUSED(clv_add(src, NULL, dst, NULL, -1), "add: src2 is NULL; it must be a clv_mat");
    REFUSED(clv_add(src, (clv_mat *)context, dst, NULL, -1),
            "add: src2 is another kind of handle; it must be a clv_mat");
    REFUSED(clv_add(src, dst, dst, NULL, -1),
            "add: src2 is 2x1 CV_8UC1; its size must match src1, which is 3x2 CV_8UC1");
    REFUSED(clv_threshold(src, dst, 1, 2, 77, &level), "threshold: type is 77; it must be THRESH_BINARY (0)");
    REFUSED(clv_mat_create(dst, -1, 2, CLV_8U, 1), "rows is -1");
    REFUSED(clv_mat_create(dst, 1, 2, 8, 1), "depth is 8");
    REFUSED(clv_mat_create(dst, 1, 2, CLV_8U, 513), "channels is 513");
    REFUSED(clv_mat_roi(src, dst, (clv_rect){1, 0, INT32_MAX, 1}), "the range of columns");
    REFUSED(clv_mat_upload(dst, NULL, 0), "data is NULL");
    REFUSED(clv_mat_upload(src, "abcdef", 2), "step is 2");
    REFUSED(clv_context_current(NULL), "result is NULL");
    CHECK(clv_mat_create(dst, 1 << 30, 1 << 29, CLV_64F, 2) == CLV_ERROR_OUT_OF_MEMORY);
    unsigned char kept[2];
    OK(clv_mat_download(dst, kept, 0));
    CHECK(kept[0] == 0 && kept[1] == 1 && level == -1);
    clv_mat_release(NULL);
    clv_context_release(context);
    clv_mat_release(src);
    clv_mat_release(dst);
}

static void a_mapping_outlives_its_matrix_and_bars_writers(void) {
    clv_mat *mat = ramp(2, 2), *copy = clv_mat_new();
    clv_mapping *mapping;
    void *data;
    OK(clv_mat_map(mat, CLV_ACCESS_RW, &data, &mapping));
    ((unsigned char *)data)[3] = 50;
    REFUSED(clv_copy_to(mat, copy, NULL), "still mapped");
    clv_mapping_release(mapping);
    OK(clv_mat_map(mat, CLV_ACCESS_READ, &data, &mapping));
    OK(clv_copy_to(mat, copy, NULL));
    REFUSED(clv_copy_to(copy, mat, NULL), "still mapped");
    clv_mat_release(mat);
    clv_mat_release(ramp(2, 2));
    CHECK(!memcmp(data, (unsigned char[]){0, 1, 2, 50}, 4));
    clv_mapping_release(mapping);
    clv_mat_release(copy);
}

static void pinned_memory_carries_pixels(void) {
    void *pinned;
    OK(clv_pinned_alloc(100, &pinned));
    clv_mat *mat = ramp(5, 10);
    OK(clv_mat_download(mat, (char *)pinned + 1, 20));
    CHECK(((char *)pinned)[0] == 0 && ((char *)pinned)[1 + 4 * 20 + 9] == 49);
    REFUSED(clv_pinned_free(&pinned), "it must come from clv_pinned_alloc");
    OK(clv_pinned_free(pinned));
    clv_mat_release(mat);
}

static void lists_and_strings_belong_to_the_caller(void) {
    clv_mat *mat = ramp(1, 6), *plane = clv_mat_new();
    clv_mat_list *planes;
    size_t count, *sides;
    OK(clv_mat_reshape(mat, mat, 3, 0));
    OK(clv_mat_list_create(NULL, 0, &planes));
    OK(clv_split(mat, planes));
    OK(clv_mat_list_size(planes, &count));
    OK(clv_mat_list_get(planes, 2, plane));
    clv_mat_list_release(planes);
    unsigned char last[2];
    OK(clv_mat_download(plane, last, 0));
    CHECK(count == 3 && last[0] == 2 && last[1] == 5);

    clv_device *device;
    char *version;
    OK(clv_device_get(0, &device));
    OK(clv_device_version(device, &version));
    OK(clv_device_max_work_item_sizes(device, &sides, &count));
    CHECK(!strncmp(version, "OpenCL ", 7) && count >= 3 && sides[0] >= 1);
    clv_free(version);
    clv_free(sides);
    clv_device_release(device);
    clv_mat_release(mat);
    clv_mat_release(plane);
}

int main(void) {
    RUN(a_view_outlives_its_parent_and_moves_with_any_step);
    RUN(one_handle_can_be_every_argument);
    RUN(bad_input_is_named_and_changes_nothing);
    RUN(a_mapping_outlives_its_matrix_and_bars_writers);
    RUN(pinned_memory_carries_pixels);
    RUN(lists_and_strings_belong_to_the_caller);
    return 0;
}
