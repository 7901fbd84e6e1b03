// What the suites for threads, memory, faults and exit share: a small workload, and the test driver's controls.
#pragma once

#include <dlfcn.h>

#include <clvision.hpp>
#include <functional>

#include "../check.h"
#include "../driver/driver.h"

namespace cv = clv;

inline const driver_controls &driver() {
    static void *found = dlsym(dlopen(getenv("OPENCV_OPENCL_RUNTIME"), RTLD_NOW), "test_driver");
    CHECK(found);
    return *static_cast<const driver_controls *>(found);
}

/// Noise with a bright right half. Both sides are at least 16.
struct Image {
    Image(int rows, int cols);
    cv::Mat host;
    cv::UMat device;
};

/// The objects that jobs keep between calls. Threads may share them.
struct Objects {
    Objects();
    cv::Ptr<cv::CLAHE> clahe = cv::createCLAHE(2, cv::Size(2, 2));
    cv::Ptr<cv::BackgroundSubtractorMOG2> background = cv::createBackgroundSubtractorMOG2();
    cv::Ptr<cv::BFMatcher> matcher = cv::BFMatcher::create(cv::NORM_HAMMING);
    cv::CascadeClassifier cascade;
    cv::Pipeline<cv::UMat (*)(const cv::UMat &)> pipeline;
    cv::ocl::Stream stream;

    /// Teaches the background model and the matcher. After a failure it goes on from the call that failed.
    void train();

private:
    int steps_done_ = 0;
};

/// The bytes of a job's results.
using Result = std::string;

struct Job {
    const char *name;
    /// The operators and transfers in a run.
    int calls;
    /// Its result depends on the image alone.
    Result (*run)(Objects &, const Image &);
};

/// Those that the command line chose.
extern std::vector<Job> jobs;

/// Prints a line for each tenth of a long run.
void show_progress(long before, long after, long total);

void test_threads(long calls);
void test_stalls();
void test_memory(long calls);
void trimming_leaves_nothing();
void test_producers();
void test_faults(bool compiles_every_job);
void test_process(const std::string &name);
