#include "check.h"

static const char *SOURCE =
    "__kernel void image(__global uchar *p, int step, int offset, int rows, int cols, __global int *out) {\n"
    "    out[0] = step; out[1] = offset; out[2] = rows; out[3] = cols;\n"
    "}\n"
    "__kernel void volume(__global uchar *p, int slice, int step, int offset, int slices, int rows, int cols,\n"
    "                     __global int *out) {\n"
    "    out[0] = slice; out[1] = step; out[2] = offset; out[3] = slices; out[4] = rows; out[5] = cols;\n"
    "}\n"
    "__kernel __attribute__((reqd_work_group_size(4, 1, 1)))\n"
    "void mirror(__constant int *table, int2 shift, __local int *shared, __global int *out) {\n"
    "    int i = get_local_id(0);\n"
    "    shared[i] = table[i] * SCALE + shift.y;\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    out[i] = shared[3 - i];\n"
    "}\n";

static const size_t ONE = 1, FOUR = 4;
static clv_program *program;
static clv_mat *out;

static bool gives(clv_kernel *kernel, int32_t index, const size_t *items, const int *want, size_t count) {
    int got[6];
    OK(clv_kernel_set_mat(kernel, &index, out, CLV_ARG_WRITE_ONLY | CLV_ARG_PTR_ONLY, 1, 1));
    OK(clv_kernel_run(kernel, items, 1, items, 1, false, NULL));
    OK(clv_mat_download(out, got, 0));
    clv_kernel_release(kernel);
    return !memcmp(got, want, count * sizeof(int));
}

static clv_kernel *kernel_named(const char *name) {
    clv_kernel *kernel;
    OK(clv_kernel_create(program, name, &kernel));
    return kernel;
}

static void matrices_expand_as_opencvs_do(void) {
    clv_mat *mat = clv_mat_new();
    OK(clv_mat_create(mat, 20, 30, CLV_16U, 3));
    OK(clv_mat_roi(mat, mat, (clv_rect){2, 3, 10, 5}));
    for (int divisor = 1; divisor <= 4; divisor *= 2) {
        clv_kernel *kernel = kernel_named("image");
        int32_t index = 0;
        OK(clv_kernel_set_mat(kernel, &index, mat, CLV_ARG_READ_ONLY, 3, divisor));
        CHECK(index == 5 && gives(kernel, index, &ONE, (int[]){180, 552, 5, 30 / divisor}, 4));
    }
    OK(clv_mat_create_nd(mat, (int32_t[]){4, 5, 6}, 3, CLV_32F, 2));
    OK(clv_mat_view(mat, mat, (clv_range[]){{1, 3}, {1, 4}, {2, 6}}, 3));
    clv_kernel *kernel = kernel_named("volume");
    int32_t index = 0;
    OK(clv_kernel_set_mat(kernel, &index, mat, CLV_ARG_READ_WRITE, 2, 1));
    clv_mat_release(mat);
    CHECK(gives(kernel, index, &ONE, (int[]){240, 48, 304, 2, 3, 8}, 6));
}

static void constants_values_and_local_memory_arrive(void) {
    clv_kernel *kernel = kernel_named("mirror");
    int32_t index = 0;
    OK(clv_kernel_set_constant_buffer(kernel, &index, (int[]){1, 2, 3, 4}, 16));
    OK(clv_kernel_set_value(kernel, &index, (int[]){0, 5}, 8));
    OK(clv_kernel_set_local(kernel, &index, 16));
    clv_kernel_info info;
    OK(clv_kernel_get_info(kernel, &info));
    CHECK(info.compile_work_group_size[0] == 4 && info.work_group_size >= 4 && info.local_mem_size >= 16);
    CHECK(info.preferred_work_group_size_multiple >= 1);
    CHECK(gives(kernel, index, &FOUR, (int[]){45, 35, 25, 15}, 4));
}

static void wrong_arguments_are_errors(void) {
    clv_kernel *kernel = kernel_named("image");
    int32_t index = 0;
    int64_t wide = 1;
    REFUSED(clv_kernel_set_value(kernel, &index, &wide, 8),
            "is a value of 8 bytes; it must suit the parameter `__global uchar* p`");
    OK(clv_kernel_set_mat(kernel, &index, out, CLV_ARG_READ_ONLY | CLV_ARG_NO_SIZE, 1, 1));
    REFUSED(clv_kernel_set_value(kernel, &index, &wide, 8), "argument 3 of kernel image");
    REFUSED(clv_kernel_set_mat(kernel, &index, out, CLV_ARG_READ_ONLY, 1, 1), "has 6 parameters, but is given 8");
    REFUSED(clv_kernel_set_mat(kernel, &index, out, 1, 1, 1), "flags is 1");
    REFUSED(clv_kernel_set_mat(kernel, &index, out, CLV_ARG_READ_ONLY, 1, 0), "iwscale is 0");
    CHECK(index == 3);
    REFUSED(clv_kernel_run(kernel, &ONE, 1, NULL, 0, true, NULL), "`int rows` is missing");
    REFUSED(clv_kernel_run(kernel, (size_t[]){0}, 1, NULL, 0, true, NULL), "globalsize is [0]");
    clv_kernel_release(kernel);
    REFUSED(clv_kernel_create(program, "absent", &kernel), "it must be a kernel of the program");
}

static void a_failed_build_gives_the_compilers_log(void) {
    clv_program *broken = NULL;
    CHECK(clv_program_build(NULL, "__kernel void k() { no_such_name = 1; }", "", &broken) == CLV_ERROR_BUILD_FAILED);
    CHECK(broken == NULL && strstr(clv_last_error(), "no_such_name"));
}

int main(void) {
    OK(clv_program_build(NULL, SOURCE, "-D SCALE=10", &program));
    OK(clv_mat_create(out = clv_mat_new(), 1, 6, CLV_32S, 1));
    RUN(matrices_expand_as_opencvs_do);
    RUN(constants_values_and_local_memory_arrive);
    RUN(wrong_arguments_are_errors);
    RUN(a_failed_build_gives_the_compilers_log);
    clv_mat_release(out);
    clv_program_release(program);
    return 0;
}
