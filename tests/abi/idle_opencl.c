// An OpenCL library that compiles and runs no kernel, so that a call costs microseconds whatever its types. It reads
// the kernels' signatures from the preprocessor's output, and notes the buffers that a launch would write. New buffers
// hold zeros. Every other entry point is found in the system's library, which this one links.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#pragma GCC diagnostic ignored "-Wunused-parameter"
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PARAMETERS = 256, MAX_WRITTEN = 4096 };

struct parameter {
    const char *type, *name;
    cl_kernel_arg_address_qualifier space;
    bool is_const;
    cl_mem buffer;
};

struct _cl_kernel {
    char *signature;
    const char *name;
    cl_uint count;
    struct parameter parameters[MAX_PARAMETERS];
};

// The source, and once it is built the preprocessor's output.
struct _cl_program {
    char *text;
};

cl_mem idle_written[MAX_WRITTEN];
int idle_written_count;

static cl_int answer(const void *value, size_t bytes, size_t room, void *place, size_t *size) {
    if (size) *size = bytes;
    if (place && room < bytes) return CL_INVALID_VALUE;
    if (place) memcpy(place, value, bytes);
    return CL_SUCCESS;
}

#define ANSWER size_t room, void *place, size_t *size
#define ANSWER_VALUE(T, ...) answer(&(T){__VA_ARGS__}, sizeof(T), room, place, size)
#define ANSWER_TEXT(text) answer(text, strlen(text) + 1, room, place, size)

static void free_with_buffer(cl_mem buffer, void *memory) { free(memory); }

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t bytes, void *host, cl_int *status) {
    __typeof__(clCreateBuffer) *create = dlsym(RTLD_NEXT, "clCreateBuffer");
    if (host || bytes == 0 || flags & CL_MEM_ALLOC_HOST_PTR) return create(context, flags, bytes, host, status);
    void *zeros = calloc(bytes, 1);
    *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
    cl_mem buffer = zeros ? create(context, flags | CL_MEM_USE_HOST_PTR, bytes, zeros, status) : NULL;
    if (buffer) clSetMemObjectDestructorCallback(buffer, free_with_buffer, zeros);
    if (!buffer) free(zeros);
    return buffer;
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **sources, const size_t *lengths,
                                     cl_int *status) {
    cl_program program = malloc(sizeof *program);
    program->text = strndup(sources[0], lengths[0]);
    *status = CL_SUCCESS;
    return program;
}

// IDLE_PREPROCESSOR is a shell command that reads the file "$1".
cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                      void (*notify)(cl_program, void *), void *data) {
    FILE *source = tmpfile();
    fputs(program->text, source);
    rewind(source);
    char command[64];
    snprintf(command, sizeof command, "set /dev/fd/%d; eval \"$IDLE_PREPROCESSOR\" 2>&1", fileno(source));
    FILE *output = popen(command, "r");
    size_t room = strlen(program->text) + 1;
    bool has_text = getdelim(&program->text, &room, 0, output) > 0;
    fclose(source);
    return pclose(output) == 0 && has_text ? CL_SUCCESS : CL_BUILD_PROGRAM_FAILURE;
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info name, ANSWER) {
    return ANSWER_TEXT(program->text);
}

cl_int clReleaseProgram(cl_program program) {
    free(program->text);
    free(program);
    return CL_SUCCESS;
}

static struct parameter parameter_of(char *declaration) {
    struct parameter it = {.type = "", .name = "", .space = CL_KERNEL_ARG_ADDRESS_PRIVATE};
    for (char *word; (word = strtok_r(declaration, " \n*", &declaration));) {
        if (!strcmp(word, "__global")) it.space = CL_KERNEL_ARG_ADDRESS_GLOBAL;
        if (!strcmp(word, "__constant")) it.space = CL_KERNEL_ARG_ADDRESS_CONSTANT;
        if (!strcmp(word, "__local")) it.space = CL_KERNEL_ARG_ADDRESS_LOCAL;
        if (!strcmp(word, "const")) it.is_const = true;
        it.type = it.name;
        it.name = word;
    }
    return it;
}

// From the text after `__kernel`.
static cl_kernel kernel_of(const char *text) {
    const char *name = strstr(text, "void") + strlen("void");
    cl_kernel kernel = calloc(1, sizeof *kernel);
    char *rest = kernel->signature = strndup(name, strcspn(name, ")"));
    kernel->name = strtok_r(rest, " \n(", &rest);
    for (char *declaration; (declaration = strtok_r(rest, "(,", &rest));)
        kernel->parameters[kernel->count++] = parameter_of(declaration);
    return kernel;
}

cl_int clCreateKernelsInProgram(cl_program program, cl_uint room, cl_kernel *kernels, cl_uint *count) {
    cl_uint found = 0;
    for (const char *at = program->text; (at = strstr(at, "__kernel")); at++, found++)
        if (found < room) kernels[found] = kernel_of(at);
    if (count) *count = found;
    return CL_SUCCESS;
}

cl_int clReleaseKernel(cl_kernel kernel) {
    free(kernel->signature);
    free(kernel);
    return CL_SUCCESS;
}

cl_int clGetKernelInfo(cl_kernel kernel, cl_kernel_info name, ANSWER) {
    return name == CL_KERNEL_NUM_ARGS ? ANSWER_VALUE(cl_uint, kernel->count) : ANSWER_TEXT(kernel->name);
}

cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, ANSWER) {
    struct parameter it = kernel->parameters[index];
    if (name == CL_KERNEL_ARG_ADDRESS_QUALIFIER) return ANSWER_VALUE(cl_uint, it.space);
    return ANSWER_TEXT(name == CL_KERNEL_ARG_NAME ? it.name : it.type);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info name, ANSWER) {
    typedef size_t sides[3];
    if (name == CL_KERNEL_COMPILE_WORK_GROUP_SIZE) return ANSWER_VALUE(sides, 0);
    if (name == CL_KERNEL_WORK_GROUP_SIZE)
        return clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, room, place, size);
    return ANSWER_VALUE(cl_ulong, name == CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE ? 8 : 0);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t bytes, const void *value) {
    struct parameter *it = &kernel->parameters[index];
    if (it->space == CL_KERNEL_ARG_ADDRESS_GLOBAL && !it->is_const) it->buffer = *(const cl_mem *)value;
    return bytes ? CL_SUCCESS : CL_INVALID_ARG_SIZE;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                              const size_t *global, const size_t *local, cl_uint waits, const cl_event *events,
                              cl_event *event) {
    for (cl_uint side = 0; side < dimensions; side++)
        if (global[side] == 0) return CL_INVALID_GLOBAL_WORK_SIZE;
    for (cl_uint index = 0; index < kernel->count && idle_written_count < MAX_WRITTEN; index++)
        if (kernel->parameters[index].buffer) idle_written[idle_written_count++] = kernel->parameters[index].buffer;
    return event ? clEnqueueMarkerWithWaitList(queue, waits, events, event) : CL_SUCCESS;
}
