// Makes a device look like another: the least that clvision supports, or a large discrete GPU.
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "real.h"

typedef struct {
    const char *name;
    size_t device_items, kernel_items;
    cl_ulong local_bytes;
} disguise;

static const disguise SMALL = {"small", 64, 64, 16 << 10};
// An H100's, with a kernel's limit below the device's, as OpenCL allows.
static const disguise GPU = {"gpu", 1024, 256, 48 << 10};
enum { GPU_UNITS = 132 };

// Any use of these names that survives the preprocessor is then an error.
#define HIDE(name) "#undef " name "\n#define " name " this_device_has_no_fp64\n"
#define HIDE_WIDTH(width) HIDE("double" width) HIDE("convert_double" width) HIDE("as_double" width)
static const char NO_DOUBLES[] = HIDE_WIDTH("") HIDE_WIDTH("2") HIDE_WIDTH("3") HIDE_WIDTH("4") HIDE_WIDTH("8")
    HIDE_WIDTH("16") "#undef cl_khr_fp64\n#line 1\n";

static const disguise *worn(void) {
    const char *chosen = getenv("TEST_DRIVER_DEVICE") ?: "";
    return !strcmp(chosen, SMALL.name) ? &SMALL : !strcmp(chosen, GPU.name) ? &GPU : NULL;
}

static void limit_groups(size_t *sizes, size_t count, size_t most) {
    for (size_t index = 0; index < count; index++)
        if (sizes[index] > most) sizes[index] = most;
}

static void answer_as_small(cl_device_info name, size_t size, void *value) {
    switch (name) {
        case CL_DEVICE_DOUBLE_FP_CONFIG:
        case CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE:
        case CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE:
            memset(value, 0, size);
            break;
        case CL_DRIVER_VERSION:
            *(char *)value = '?';
            break;
        case CL_DEVICE_EXTENSIONS:
            for (char *found; (found = strstr(value, "cl_khr_fp64"));) memset(found, ' ', strlen("cl_khr_fp64"));
    }
}

static void answer_as_gpu(cl_device_info name, void *value) {
    switch (name) {
        case CL_DEVICE_TYPE:
            *(cl_device_type *)value = CL_DEVICE_TYPE_GPU;
            break;
        case CL_DEVICE_HOST_UNIFIED_MEMORY:
            *(cl_bool *)value = CL_FALSE;
            break;
        case CL_DEVICE_MAX_COMPUTE_UNITS:
            *(cl_uint *)value = GPU_UNITS;
    }
}

cl_int disguised_clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *size_out) {
    cl_int status = REAL(clGetDeviceInfo)(device, name, size, value, size_out);
    const disguise *as = worn();
    if (status || !value || !as) return status;
    if (name == CL_DEVICE_MAX_WORK_GROUP_SIZE || name == CL_DEVICE_MAX_WORK_ITEM_SIZES)
        limit_groups(value, size / sizeof(size_t), as->device_items);
    if (name == CL_DEVICE_LOCAL_MEM_SIZE) *(cl_ulong *)value = as->local_bytes;
    if (as == &SMALL) answer_as_small(name, size, value);
    if (as == &GPU) answer_as_gpu(name, value);
    return status;
}

cl_int disguised_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name,
                                          size_t size, void *value, size_t *size_out) {
    cl_int status = REAL(clGetKernelWorkGroupInfo)(kernel, device, name, size, value, size_out);
    const disguise *as = worn();
    if (!status && value && as && name == CL_KERNEL_WORK_GROUP_SIZE) limit_groups(value, 1, as->kernel_items);
    return status;
}

cl_program disguised_clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts,
                                               const size_t *lengths, cl_int *status) {
    const char *all_texts[count + 1];
    size_t all_lengths[count + 1];
    all_texts[0] = NO_DOUBLES;
    all_lengths[0] = 0;
    for (cl_uint index = 0; index < count; index++) {
        all_texts[index + 1] = texts[index];
        all_lengths[index + 1] = lengths ? lengths[index] : 0;
    }
    return worn() == &SMALL ? REAL(clCreateProgramWithSource)(context, count + 1, all_texts, all_lengths, status)
                            : REAL(clCreateProgramWithSource)(context, count, texts, lengths, status);
}

cl_int disguised_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                                void (*notify)(cl_program, void *), void *data) {
    // Without doubles, a literal such as 0.1 is a float.
    char *all;
    if (asprintf(&all, "%s%s", options ? options : "", worn() == &SMALL ? " -cl-single-precision-constant" : "") < 0)
        return CL_OUT_OF_HOST_MEMORY;
    cl_int status = REAL(clBuildProgram)(program, count, devices, all, notify, data);
    free(all);
    return status;
}
