// Times NVIDIA's NPP on the rows that it has a call for. Its outputs are allocated once, and its results, which follow
// its own rounding and borders, are not checked. A row has `dst`, `scratch`, `w`, `h`, `size`, `origin` and `stream`.
#include <cuda_runtime.h>
#include <npp.h>

#include "timer.h"

// Calls without a border mode read this many rows round their input.
enum { SLACK_ROWS = 128 };

#define IN(name) (INPUT(name)->on_device)
#define SIZE(width, height) ((NppiSize){width, height})
#define POINT(x, y) ((NppiPoint){x, y})
#define ROW(name, c_call, cpp_call)
#define IN_PLACE_ROW(name, start, c_call, cpp_call)
#define NPP_ROW(name, call) \
    if (is_wanted(name)) { \
        if ((call) < 0) fprintf(stderr, "NPP refuses %s\n", name); \
        else TIME(name, check(cudaDeviceSynchronize()), call); \
    }

static void check(cudaError_t status) {
    if (status != cudaSuccess) fail("CUDA", cudaGetErrorString(status));
}

static void *allocate(size_t bytes) {
    void *memory;
    check(cudaMalloc(&memory, bytes));
    check(cudaMemset(memory, 1, bytes));
    return memory;
}

static void *place(const pixels *input) {
    char *start = (char *)allocate(input->row_bytes * (input->rows + 2 * SLACK_ROWS)) + input->row_bytes * SLACK_ROWS;
    check(cudaMemcpy(start, input->data, input->row_bytes * input->rows, cudaMemcpyHostToDevice));
    return start;
}

int main(int argc, char **argv) {
    start_job(argc, argv, place);
    struct cudaDeviceProp device;
    check(cudaGetDeviceProperties(&device, 0));
    printf("# %s\n", device.name);
    const NppStreamContext stream = {
        .nMultiProcessorCount = device.multiProcessorCount,
        .nMaxThreadsPerMultiProcessor = device.maxThreadsPerMultiProcessor,
        .nMaxThreadsPerBlock = device.maxThreadsPerBlock,
        .nSharedMemPerBlock = device.sharedMemPerBlock,
        .nCudaDevAttrComputeCapabilityMajor = device.major,
        .nCudaDevAttrComputeCapabilityMinor = device.minor,
    };
    const int w = job.width, h = job.height;
    const NppiSize size = {w, h};
    const NppiPoint origin = {0, 0};
    // `scratch` starts as bytes of 1, so it also serves as a full structuring element.
    size_t room = 32 * (size_t)(w + 64) * (h + 64);
    void *dst = allocate(room), *scratch = allocate(room);
#include "rows/all.inc"
    return 0;
}
