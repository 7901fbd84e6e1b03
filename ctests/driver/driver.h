// An OpenCL library for tests. It passes calls on to the real one, counts objects, and fails or stalls on demand.
//
// OPENCV_OPENCL_RUNTIME names it, and TEST_DRIVER_REAL the library behind it if that is not libOpenCL.so.1. With
// TEST_DRIVER_DEVICE=small each device has no doubles, 16 KiB of local memory and groups of 64. With
// TEST_DRIVER_DEVICE=gpu each is a discrete GPU, so a CPU runs the source, grids and transfers that a GPU gets.
#pragma once

#include <stdbool.h>

enum {
    /// Buffers, images and queues.
    CALL_ALLOCATE = 1,
    /// Programs and kernels.
    CALL_BUILD = 2,
    /// Commands, their arguments, and flushes.
    CALL_ENQUEUE = 4,
    /// A failure here is that of an earlier command.
    CALL_WAIT = 8,
    CALL_QUERY = 16,
    CALL_ANY = 31,
};

typedef struct {
    /// References that the caller holds.
    long buffers, contexts, events, kernels, mappings, programs, queues;
    /// What the real driver has not yet freed, which includes released buffers that queued work uses.
    long bytes, peak_bytes;
    /// Calls so far: of clBuildProgram, of clCreateProgramWithSource, and those made to fail.
    long builds, sources, failures;
} driver_counts;

/// The library exports this as `test_driver`.
typedef struct {
    /// Lets `passes` calls of these kinds through, and gives `status` to the next `failures`. No kinds ends it.
    void (*fail)(int kinds, long passes, long failures, int status);
    /// Also starts a new peak.
    driver_counts (*counts)(void);
    /// While this is on, clBuildProgram does not return.
    void (*stall_builds)(bool is_on);
    /// Holds back the later commands of one cl_command_queue, until it is called with NULL.
    void (*stall_queue)(void *queue);
    /// Makes clFinish abort on this thread once its thread-locals are destroyed, as if the driver had one.
    void (*use_thread_local)(void);
} driver_controls;
