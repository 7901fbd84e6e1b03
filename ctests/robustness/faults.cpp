// Fails the n-th driver call of each job, for every n.
#include <optional>

#include "suite.hpp"

enum { ALLOCATION_FAILURE = -4, OUT_OF_RESOURCES = -5, OUT_OF_HOST_MEMORY = -6, BUILD_FAILURE = -11, LOST = -36 };
enum class Outcome { RECOVERS, REPORTS, EITHER };

struct Fault {
    const char *name;
    int kinds;
    long failures;
    int status;
    Outcome outcome;
};

static const Fault FAILED_QUERY = {"a query", CALL_QUERY, 1, OUT_OF_HOST_MEMORY, Outcome::EITHER};

static const Fault FAULTS[] = {
    FAILED_QUERY,
    {"one allocation", CALL_ALLOCATE, 1, ALLOCATION_FAILURE, Outcome::RECOVERS},
    {"all allocations", CALL_ALLOCATE, LONG_MAX, ALLOCATION_FAILURE, Outcome::REPORTS},
    {"an enqueue, for lack of memory", CALL_ENQUEUE, 1, OUT_OF_RESOURCES, Outcome::EITHER},
    {"an enqueue", CALL_ENQUEUE, 1, LOST, Outcome::EITHER},
    {"a queued command", CALL_WAIT, 1, LOST, Outcome::REPORTS},
    {"the device", CALL_ANY, LONG_MAX, LOST, Outcome::EITHER},
};

static const Fault FAILED_BUILD = {"a build", CALL_BUILD, 1, BUILD_FAILURE, Outcome::REPORTS};

/// Whether the calls, or the wait after them, report an error. It must not be one that blames the caller or a bug.
static bool fails(const std::function<void()> &calls) {
    try {
        calls();
        cv::ocl::finish();
        return false;
    } catch (const cv::Exception &error) {
        CHECK(error.code == cv::ERROR_DRIVER || error.code == cv::ERROR_OUT_OF_MEMORY ||
              error.code == cv::ERROR_BUILD_FAILED);
        return true;
    }
}

static auto live_objects() {
    cv::ocl::trimMemory();
    driver_counts live = driver().counts();
    // A queue keeps its latest markers.
    CHECK(live.events <= 17);
    return std::tuple{live.buffers, live.contexts, live.kernels, live.mappings, live.programs, live.queues};
}

static std::string trial_under_way;

/// Returns how many calls it made fail, each in a run of its own.
static long fail_each_call(const Job &job, const Image &image, const Fault &fault, bool compiles) {
    auto start_cold = [&] {
        if (compiles) cv::ocl::trimPrograms();
    };
    start_cold();
    Result expected = job.run(*std::make_unique<Objects>(), image);
    auto before = live_objects();
    for (long passes = 0;; passes++) {
        trial_under_way = cv::format("%s, failing %s after %ld calls", job.name, fault.name, passes);
        start_cold();
        std::optional<Objects> objects(std::in_place);
        long failures = driver().counts().failures;
        driver().fail(fault.kinds, passes, fault.failures, fault.status);
        bool is_reported = fails([&] { CHECK(job.run(*objects, image) == expected); });
        driver().fail(0, 0, 0, 0);
        if (driver().counts().failures == failures) return passes;
        CHECK(fault.outcome == Outcome::EITHER || is_reported == (fault.outcome == Outcome::REPORTS));
        // A release on the way out of the failed call may have failed too.
        if (is_reported) fails([] {});
        CHECK(job.run(*objects, image) == expected);
        objects.reset();
        CHECK(live_objects() == before);
    }
}

static void a_failed_start_is_not_remembered() {
    long passes = 0;
    do driver().fail(CALL_ANY, passes++, LONG_MAX, OUT_OF_HOST_MEMORY);
    while (!cv::ocl::useOpenCL());
    driver().fail(0, 0, 0, 0);
    CHECK(passes > 10 && driver().counts().contexts == 1 && driver().counts().queues == 1);
}

static void a_failed_release_shows_at_the_next_wait() {
    cv::UMat pixels(4, 4, CV_8UC1);
    cv::Mat mapped = pixels.getMat(cv::ACCESS_WRITE), copy;
    driver().fail(CALL_ENQUEUE, 0, 1, LOST);
    mapped = cv::Mat();
    THROWS(pixels.copyTo(copy), "clEnqueueUnmapMemObject failed");
    driver().fail(CALL_WAIT, 0, 1, LOST);
    (void)cv::ocl::Stream();
    THROWS(cv::ocl::finish(), "clFinish failed");
    cv::ocl::finish();
}

void test_faults(bool compiles_every_job) {
    atexit([] { fprintf(stderr, "%s\n", trial_under_way.c_str()); });
    RUN(a_failed_start_is_not_remembered);
    RUN(a_failed_release_shows_at_the_next_wait);
    Image image(20, 24);
    long total = 0;
    for (const Job &job : jobs) {
        long runs = 0;
        for (const Fault &fault : FAULTS) runs += fail_each_call(job, image, fault, false);
        if (compiles_every_job || &job == &jobs[0]) runs += fail_each_call(job, image, FAILED_BUILD, true);
        // Every program is asked the same questions.
        if (&job == &jobs[0]) runs += fail_each_call(job, image, FAILED_QUERY, true);
        printf("%s: %ld faults\n", job.name, runs);
        total += runs;
    }
    trial_under_way = cv::format("%ld faults were survived", total);
}
