// Memory stays flat and bounded. These run with a pool of 1 MiB, which is soon full.
#include <malloc.h>

#include <atomic>
#include <random>
#include <thread>

#include "suite.hpp"

/// What the library and the driver have on the heap, which unlike the resident size shows a leak of a few bytes a call.
static long heap_bytes() {
    struct mallinfo2 heap = mallinfo2();
    return static_cast<long>(heap.uordblks + heap.hblkhd);
}

void trimming_leaves_nothing() {
    cv::ocl::trimMemory();
    cv::ocl::trimPrograms();
    driver_counts left = driver().counts();
    CHECK(left.programs == 0 && left.kernels == 0 && left.mappings == 0 && left.queues == 1);
    // The queue keeps a counter for reductions, and its latest markers.
    CHECK(left.buffers <= 1 && left.events <= 17);
}

void test_memory(long calls) {
    Objects objects;
    std::minstd_rand random(1);
    long done = 0;
    // The least that was in use, which is what a leak would raise, and the most that the device held.
    auto run_until = [&](long end) {
        long least_heap = LONG_MAX;
        for (long round = 0; done < end; round++) {
            Image image(16 + random() % 48, 16 + random() % 48);
            auto run_all = [&] {
                for (const Job &job : jobs) {
                    job.run(objects, image);
                    show_progress(done, done + job.calls, calls);
                    done += job.calls;
                }
            };
            if (round % 16) run_all();
            else std::thread(run_all).join();
            least_heap = std::min(least_heap, heap_bytes());
        }
        long device = driver().counts().peak_bytes;
        printf("up to call %7ld: heap at least %ld KiB, device at most %ld KiB\n", done, least_heap >> 10,
               device >> 10);
        return std::pair{least_heap, device};
    };
    // The caches fill meanwhile.
    run_until(calls / 2);
    auto [early_heap, early_device] = run_until(calls * 5 / 8);
    run_until(calls * 7 / 8);
    auto [late_heap, late_device] = run_until(calls);
    CHECK(early_heap > 0 && late_heap - early_heap < 2 << 20 && late_device - early_device < 512 << 10);
}

/// How often a thread can call `produce` while the device does nothing.
static long lead_over_a_stalled_device(long attempts, const std::function<void()> &produce) {
    produce();
    cv::ocl::finish();
    driver().stall_queue(cv::ocl::Queue::getDefault().ptr());
    std::atomic<long> made{0};
    std::thread producer([&] {
        for (; made < attempts; made++) produce();
    });
    long lead = 0;
    for (long before = -1; before != lead || lead == 0; lead = made) {
        before = lead;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    driver().stall_queue(nullptr);
    producer.join();
    cv::ocl::finish();
    return lead;
}

void test_producers() {
    Image image(16, 16);
    Objects objects;
    cv::UMat inverse;
    CHECK(lead_over_a_stalled_device(3000, [&] { cv::bitwise_not(image.device, inverse); }) <= 1024);
    CHECK(lead_over_a_stalled_device(3000, [&] { objects.pipeline(image.device); }) <= 1024);
    // Each of these waits for a call in the stalled queue.
    cv::Mat pinned = cv::Mat::pinned(16, 16, CV_8UC1);
    auto in_stream = [&](std::function<void()> produce) {
        return lead_over_a_stalled_device(3000, [&, round = 0]() mutable {
            if (round++ == 1) cv::bitwise_not(image.device, inverse), objects.stream.download(inverse, pinned);
            produce();
        });
    };
    CHECK(in_stream([&] { objects.stream.download(inverse, pinned); }) <= 1024);
    CHECK(in_stream([&] { objects.stream.record(); }) <= 1024);

    driver().counts();
    lead_over_a_stalled_device(100,
                               [&] { cv::bitwise_not(image.device, cv::UMat(4096, 8192, CV_8UC1)({0, 0, 16, 16})); });
    long peak_mib = driver().counts().peak_bytes >> 20;
    printf("100 buffers of 32 MiB held at most %ld MiB\n", peak_mib);
    CHECK(peak_mib <= 256 + 2 * 32 + 1);
}
