// How a process may end or fork. Each case is a process of its own, which must exit with 0.
#include <sys/wait.h>
#include <unistd.h>

#include <map>
#include <thread>

#include "suite.hpp"

static void queue_long_work() {
    cv::UMat image(1000, 1000, CV_8UC1);
    for (int round = 0; round < 100; round++) cv::bitwise_not(image, image);
}

static void exit_inside_a_stream_a_timer_and_a_recording() {
    cv::ocl::Context usual = cv::ocl::Context::getDefault();
    cv::ocl::Context::fromHandles(usual.ptr(), usual.device().ptr()).bind();
    queue_long_work();
    cv::ocl::Context().bind();
    queue_long_work();
    cv::ocl::Stream stream;
    cv::ocl::Stream::Scope scope(stream);
    queue_long_work();
    cv::ocl::Timer timer;
    timer.start();
    queue_long_work();
    atexit(queue_long_work);
    cv::Pipeline([](const cv::UMat &) { queue_long_work(), exit(0); })(cv::UMat(1, 1, CV_8UC1));
}

static void exit_after_the_drivers_thread_locals() {
    driver().use_thread_local();
    queue_long_work();
}

static void exit_while_other_threads_compile_and_call() {
    queue_long_work();
    auto for_ever = [](void (*calls)()) {
        std::thread([calls] {
            while (true) calls();
        }).detach();
    };
    for_ever(queue_long_work);
    long builds = driver().counts().builds;
    for_ever([] {
        static int count;
        clv_program *program = nullptr;
        std::string source = cv::format("__kernel void k(__global int *p) { *p = %d + %d; }", getpid(), count++);
        clv_program_build(nullptr, source.c_str(), "", &program);
        clv_program_release(program);
    });
    while (driver().counts().builds < builds + 2) std::this_thread::yield();
}

/// Made before OpenCL starts, so it is destroyed after the driver's own statics.
static struct Late {
    std::function<void()> calls;
    ~Late() {
        if (calls) calls();
    }
} late;

static void use_from_destructors() {
    auto image = std::make_shared<Image>(20, 24);
    auto objects = std::make_shared<Objects>();
    std::vector<std::pair<Job, Result>> expected;
    for (const Job &job : jobs) expected.emplace_back(job, job.run(*objects, *image));
    auto calls = [=] {
        for (const auto &[job, result] : expected) CHECK(job.run(*objects, *image) == result);
        CHECK(!cv::ocl::Device::getDefault().name().empty());
        THROWS(cv::UMat(-1, 1, CV_8UC1), "-1");
    };
    std::thread([&] {
        thread_local Late of_thread{calls};
        of_thread.calls();
    }).join();
    calls();
    late.calls = [=] {
        calls();
        cv::UMat turned;
        THROWS(cv::transpose(image->device, turned), "as the process exits");
        queue_long_work();
    };
}

static void start_in_a_destructor() {
    late.calls = [job = jobs[0]] { CHECK(job.run(*std::make_unique<Objects>(), Image(16, 16)).size() == 256); };
}

static void in_child(const std::function<void()> &calls) {
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        calls();
        exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
}

static void fork_before_and_after_starting() {
    in_child(queue_long_work);
    auto image = std::make_unique<Image>(20, 24);
    auto objects = std::make_unique<Objects>();
    cv::Mat pinned = cv::Mat::pinned(4, 4, CV_8UC1), mapped = image->device.getMat(cv::ACCESS_READ);
    Result expected = jobs[0].run(*objects, *image);
    queue_long_work();
    in_child([&] {
        for (const Job &job : jobs) THROWS(job.run(*objects, *image), "spawn the child");
        pinned = mapped = cv::Mat();
        image.reset();
        objects.reset();
    });
    CHECK(jobs[0].run(*objects, *image) == expected);
}

void test_process(const std::string &name) {
    std::map<std::string, void (*)()>{
        {"exit", exit_inside_a_stream_a_timer_and_a_recording},
        {"exit_thread_locals", exit_after_the_drivers_thread_locals},
        {"exit_among_threads", exit_while_other_threads_compile_and_call},
        {"destructors", use_from_destructors},
        {"late_start", start_in_a_destructor},
        {"fork", fork_before_and_after_starting},
    }
        .at(name)();
}
