// The library behind the test driver.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#pragma GCC visibility push(hidden)

void *real_entry(const char *name);

/// The real library's function, looked up once at each place of use.
#define REAL(name) \
    ({ \
        static void *_Atomic entry; \
        (__typeof__(&name))(entry ? entry : (entry = real_entry(#name))); \
    })

// These stand between driver.c and the real library, and change nothing unless TEST_DRIVER_DEVICE is set.
__typeof__(clGetDeviceInfo) disguised_clGetDeviceInfo;
__typeof__(clGetKernelWorkGroupInfo) disguised_clGetKernelWorkGroupInfo;
__typeof__(clCreateProgramWithSource) disguised_clCreateProgramWithSource;
__typeof__(clBuildProgram) disguised_clBuildProgram;

#pragma GCC visibility pop
