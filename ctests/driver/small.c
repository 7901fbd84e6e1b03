// Makes a device look like the least that clvision supports.
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "real.h"

enum { GROUP_ITEMS = 64, LOCAL_BYTES = 16 << 10 };

// Any use of these names that survives the preprocessor is then an error.
#define HIDE(name) "#undef " name "\n#define " name " this_device_has_no_fp64\n"
#define HIDE_WIDTH(width) HIDE("double" width) HIDE("convert_double" width) HIDE("as_double" width)
static const char NO_DOUBLES[] = HIDE_WIDTH("") HIDE_WIDTH("2") HIDE_WIDTH("3") HIDE_WIDTH("4") HIDE_WIDTH("8")
    HIDE_WIDTH("16") "#undef cl_khr_fp64\n#line 1\n";

static bool is_small(void) { return getenv("TEST_DRIVER_SMALL"); }

static void limit_groups(size_t *sizes, size_t count) {
    for (size_t index = 0; index < count; index++)
        if (sizes[index] > GROUP_ITEMS) sizes[index] = GROUP_ITEMS;
}

cl_int small_clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *size_out) {
    cl_int status = REAL(clGetDeviceInfo)(device, name, size, value, size_out);
    if (status || !value || !is_small()) return status;
    switch (name) {
        case CL_DEVICE_MAX_WORK_GROUP_SIZE:
        case CL_DEVICE_MAX_WORK_ITEM_SIZES:
            limit_groups(value, size / sizeof(size_t));
            break;
        case CL_DEVICE_LOCAL_MEM_SIZE:
            *(cl_ulong *)value = LOCAL_BYTES;
            break;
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
    return status;
}

cl_int small_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name,
                                      size_t size, void *value, size_t *size_out) {
    cl_int status = REAL(clGetKernelWorkGroupInfo)(kernel, device, name, size, value, size_out);
    if (!status && value && is_small() && name == CL_KERNEL_WORK_GROUP_SIZE) limit_groups(value, 1);
    return status;
}

cl_program small_clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts, const size_t *lengths,
                                           cl_int *status) {
    const char *all_texts[count + 1];
    size_t all_lengths[count + 1];
    all_texts[0] = NO_DOUBLES;
    all_lengths[0] = 0;
    for (cl_uint index = 0; index < count; index++) {
        all_texts[index + 1] = texts[index];
        all_lengths[index + 1] = lengths ? lengths[index] : 0;
    }
    return is_small() ? REAL(clCreateProgramWithSource)(context, count + 1, all_texts, all_lengths, status)
                      : REAL(clCreateProgramWithSource)(context, count, texts, lengths, status);
}

cl_int small_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                            void (*notify)(cl_program, void *), void *data) {
    // Without doubles, a literal such as 0.1 is a float.
    char *all;
    if (asprintf(&all, "%s%s", options ? options : "", is_small() ? " -cl-single-precision-constant" : "") < 0)
        return CL_OUT_OF_HOST_MEMORY;
    cl_int status = REAL(clBuildProgram)(program, count, devices, all, notify, data);
    free(all);
    return status;
}
