// The entry points that clvision uses; driver.h says what they add to the real ones.
#include "driver.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "real.h"

void *real_entry(const char *name) {
    const char *chosen = getenv("TEST_DRIVER_REAL");
    void *library = dlopen(chosen ? chosen : "libOpenCL.so.1", RTLD_NOW | RTLD_LOCAL);
    void *entry = library ? dlsym(library, name) : NULL;
    if (!entry) {
        fprintf(stderr, "test driver: %s\n", dlerror());
        abort();
    }
    return entry;
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static driver_counts counts;
static struct plan {
    int kinds;
    long passes, failures;
    cl_int status;
} plan;
static _Atomic bool are_builds_stalled;

#define LOCKED(...) (pthread_mutex_lock(&lock), (__VA_ARGS__), pthread_mutex_unlock(&lock))

/// The status that the plan has for the next call of this kind.
static cl_int planned(int kind) {
    pthread_mutex_lock(&lock);
    bool fails = plan.kinds & kind && plan.passes-- <= 0 && plan.failures-- > 0;
    cl_int status = fails ? plan.status : CL_SUCCESS;
    counts.failures += fails;
    pthread_mutex_unlock(&lock);
    return status;
}

static void fail(int kinds, long passes, long failures, int status) {
    LOCKED(plan = (struct plan){kinds, passes, failures, status});
}

static driver_counts take_counts(void) {
    driver_counts taken;
    LOCKED(taken = counts, counts.peak_bytes = counts.bytes);
    return taken;
}

static void stall_builds(bool is_on) { are_builds_stalled = is_on; }

static void stall_queue(void *queue) {
    static cl_event gate;
    if (queue) {
        cl_context context;
        REAL(clGetCommandQueueInfo)(queue, CL_QUEUE_CONTEXT, sizeof context, &context, NULL);
        gate = REAL(clCreateUserEvent)(context, NULL);
        REAL(clEnqueueBarrierWithWaitList)(queue, 1, &gate, NULL);
    } else {
        REAL(clSetUserEventStatus)(gate, CL_COMPLETE);
        REAL(clReleaseEvent)(gate);
    }
}

static _Thread_local bool has_lost_thread_local;

static void lose_thread_local(void *flag) { *(bool *)flag = true; }

static void use_thread_local(void) {
    // What a C++ compiler calls for a thread_local with a destructor.
    int __cxa_thread_atexit_impl(void (*destroy)(void *), void *object, void *in_library);
    __cxa_thread_atexit_impl(lose_thread_local, &has_lost_thread_local, &lock);
}

const driver_controls test_driver = {fail, take_counts, stall_builds, stall_queue, use_thread_local};

static void note_freed(cl_mem buffer, void *bytes) {
    (void)buffer;
    LOCKED(counts.bytes -= (long)bytes);
}

static cl_mem weighed(cl_mem buffer) {
    long bytes;
    if (!buffer || REAL(clGetMemObjectInfo)(buffer, CL_MEM_SIZE, sizeof bytes, &bytes, NULL)) return buffer;
    REAL(clSetMemObjectDestructorCallback)(buffer, note_freed, (void *)bytes);
    LOCKED(counts.bytes += bytes,
           counts.peak_bytes = counts.bytes > counts.peak_bytes ? counts.bytes : counts.peak_bytes);
    return buffer;
}

// Every entry point's body is one of these.
#define STATUS(kind, call) return planned(kind) ?: (call)
#define CREATE(kind, tally, call) \
    cl_int refusal = planned(kind); \
    if (refusal && status) *status = refusal; \
    void *made = refusal ? NULL : (call); \
    LOCKED(counts.tally += made != NULL); \
    return made
#define ENQUEUE(call) \
    cl_int outcome = planned(CALL_ENQUEUE) ?: (call); \
    if (!outcome && event) LOCKED(counts.events++); \
    return outcome
// The commands of a failed device have stopped, so the real ones must be over too.
#define WAIT(call) return (call) ?: planned(CALL_WAIT)

// A function of one object, whose count changes by `change`.
#define COUNTED(name, type, tally, change) \
    cl_int name(type object) { \
        LOCKED(counts.tally += change); \
        return REAL(name)(object); \
    }
COUNTED(clRetainMemObject, cl_mem, buffers, 1)
COUNTED(clReleaseMemObject, cl_mem, buffers, -1)
COUNTED(clRetainCommandQueue, cl_command_queue, queues, 1)
COUNTED(clReleaseCommandQueue, cl_command_queue, queues, -1)
COUNTED(clReleaseEvent, cl_event, events, -1)
COUNTED(clReleaseKernel, cl_kernel, kernels, -1)
COUNTED(clReleaseProgram, cl_program, programs, -1)

#define ANSWER size_t size, void *value, size_t *size_out
#define QUERY(function, type) \
    cl_int function(type object, cl_uint name, ANSWER) { \
        STATUS(CALL_QUERY, REAL(function)(object, name, size, value, size_out)); \
    }
QUERY(clGetCommandQueueInfo, cl_command_queue)
QUERY(clGetContextInfo, cl_context)
QUERY(clGetEventInfo, cl_event)
QUERY(clGetEventProfilingInfo, cl_event)
QUERY(clGetImageInfo, cl_mem)
QUERY(clGetKernelInfo, cl_kernel)
QUERY(clGetMemObjectInfo, cl_mem)
QUERY(clGetPlatformInfo, cl_platform_id)
QUERY(clGetProgramInfo, cl_program)

cl_int clGetDeviceInfo(cl_device_id device, cl_uint name, ANSWER) {
    STATUS(CALL_QUERY, disguised_clGetDeviceInfo(device, name, size, value, size_out));
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, ANSWER) {
    STATUS(CALL_QUERY, disguised_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_out));
}

cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, ANSWER) {
    STATUS(CALL_QUERY, REAL(clGetKernelArgInfo)(kernel, index, name, size, value, size_out));
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, ANSWER) {
    STATUS(CALL_QUERY, REAL(clGetProgramBuildInfo)(program, device, name, size, value, size_out));
}

cl_int clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_uint type, cl_uint room,
                                  cl_image_format *formats, cl_uint *count) {
    STATUS(CALL_QUERY, REAL(clGetSupportedImageFormats)(context, flags, type, room, formats, count));
}

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id *platforms, cl_uint *count) {
    STATUS(CALL_QUERY, REAL(clGetPlatformIDs)(room, platforms, count));
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id *ids, cl_uint *count) {
    STATUS(CALL_QUERY, REAL(clGetDeviceIDs)(platform, type, room, ids, count));
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint count, const cl_device_id *devices,
                           void (*notify)(const char *, const void *, size_t, void *), void *data, cl_int *status) {
    CREATE(CALL_ALLOCATE, contexts, REAL(clCreateContext)(properties, count, devices, notify, data, status));
}
COUNTED(clRetainContext, cl_context, contexts, 1)
COUNTED(clReleaseContext, cl_context, contexts, -1)

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_bitfield flags, cl_int *status) {
    CREATE(CALL_ALLOCATE, queues, REAL(clCreateCommandQueue)(context, device, flags, status));
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t bytes, void *host, cl_int *status) {
    CREATE(CALL_ALLOCATE, buffers, weighed(REAL(clCreateBuffer)(context, flags, bytes, host, status)));
}

cl_mem clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format *format,
                     const cl_image_desc *description, void *host, cl_int *status) {
    CREATE(CALL_ALLOCATE, buffers, REAL(clCreateImage)(context, flags, format, description, host, status));
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **texts, const size_t *lengths,
                                     cl_int *status) {
    LOCKED(counts.sources++);
    CREATE(CALL_BUILD, programs, disguised_clCreateProgramWithSource(context, count, texts, lengths, status));
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const size_t *lengths, const unsigned char **binaries, cl_int *statuses,
                                     cl_int *status) {
    CREATE(CALL_BUILD, programs,
           REAL(clCreateProgramWithBinary)(context, count, devices, lengths, binaries, statuses, status));
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                      void (*notify)(cl_program, void *), void *data) {
    LOCKED(counts.builds++);
    while (are_builds_stalled) usleep(1000);
    STATUS(CALL_BUILD, disguised_clBuildProgram(program, count, devices, options, notify, data));
}

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *status) {
    CREATE(CALL_BUILD, kernels, REAL(clCreateKernel)(program, name, status));
}

cl_int clCreateKernelsInProgram(cl_program program, cl_uint room, cl_kernel *kernels, cl_uint *count) {
    cl_int status = planned(CALL_BUILD) ?: REAL(clCreateKernelsInProgram)(program, room, kernels, count);
    if (!status && kernels) LOCKED(counts.kernels += count ? *count : room);
    return status;
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t bytes, const void *value) {
    STATUS(CALL_ENQUEUE, REAL(clSetKernelArg)(kernel, index, bytes, value));
}

cl_int clFlush(cl_command_queue queue) { STATUS(CALL_ENQUEUE, REAL(clFlush)(queue)); }
cl_int clFinish(cl_command_queue queue) {
    if (has_lost_thread_local) abort();
    WAIT(REAL(clFinish)(queue));
}
cl_int clWaitForEvents(cl_uint count, const cl_event *events) { WAIT(REAL(clWaitForEvents)(count, events)); }

#define EVENTS cl_uint waits, const cl_event *wait_list, cl_event *event
#define PASS_EVENTS waits, wait_list, event

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                              const size_t *global, const size_t *local, EVENTS) {
    ENQUEUE(REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, global, local, PASS_EVENTS));
}

cl_int clEnqueueMarkerWithWaitList(cl_command_queue queue, EVENTS) {
    ENQUEUE(REAL(clEnqueueMarkerWithWaitList)(queue, PASS_EVENTS));
}

cl_int clEnqueueBarrierWithWaitList(cl_command_queue queue, EVENTS) {
    ENQUEUE(REAL(clEnqueueBarrierWithWaitList)(queue, PASS_EVENTS));
}

#define TRANSFERS(dense, rectangle, pointer) \
    cl_int dense(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset, size_t bytes, pointer host, \
                 EVENTS) { \
        ENQUEUE(REAL(dense)(queue, buffer, blocks, offset, bytes, host, PASS_EVENTS)); \
    } \
    cl_int rectangle(cl_command_queue queue, cl_mem buffer, cl_bool blocks, const size_t *origin, \
                     const size_t *host_origin, const size_t *region, size_t step, size_t slice, size_t host_step, \
                     size_t host_slice, pointer host, EVENTS) { \
        ENQUEUE(REAL(rectangle)(queue, buffer, blocks, origin, host_origin, region, step, slice, host_step, \
                                host_slice, host, PASS_EVENTS)); \
    }
TRANSFERS(clEnqueueReadBuffer, clEnqueueReadBufferRect, void *)
TRANSFERS(clEnqueueWriteBuffer, clEnqueueWriteBufferRect, const void *)

cl_int clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem buffer, cl_mem image, size_t offset,
                                  const size_t *origin, const size_t *region, EVENTS) {
    ENQUEUE(REAL(clEnqueueCopyBufferToImage)(queue, buffer, image, offset, origin, region, PASS_EVENTS));
}

cl_int clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem buffer, const size_t *origin,
                                  const size_t *region, size_t offset, EVENTS) {
    ENQUEUE(REAL(clEnqueueCopyImageToBuffer)(queue, image, buffer, origin, region, offset, PASS_EVENTS));
}

void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, cl_map_flags flags, size_t offset,
                         size_t bytes, EVENTS, cl_int *status) {
    CREATE(CALL_ENQUEUE, mappings,
           REAL(clEnqueueMapBuffer)(queue, buffer, blocks, flags, offset, bytes, PASS_EVENTS, status));
}

cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem buffer, void *address, EVENTS) {
    // The caller cannot do more than try, so the mapping goes even if this is to fail.
    cl_int status = REAL(clEnqueueUnmapMemObject)(queue, buffer, address, PASS_EVENTS);
    LOCKED(counts.mappings--);
    return status ?: planned(CALL_ENQUEUE);
}
