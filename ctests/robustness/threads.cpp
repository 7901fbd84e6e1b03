// Threads that share everything, and threads that must not wait for each other. A hang ends in ctest's time limit.
#include <atomic>
#include <future>
#include <optional>
#include <random>
#include <thread>

#include "suite.hpp"

/// Something new for another thread to release, with work on it still queued.
static std::shared_ptr<void> parcel(unsigned choice, Objects &objects, const Image &image) {
    switch (choice % 4) {
        case 0:
            return std::make_shared<cv::ocl::Event>(objects.stream.record());
        case 1: {
            auto both = std::make_shared<std::pair<cv::ocl::Stream, cv::Mat>>();
            both->second = cv::Mat::pinned(image.host.rows, image.host.cols, CV_8UC1);
            both->first.download(image.device, both->second);
            return both;
        }
        case 2:
            return std::make_shared<cv::Mat>(image.device.getMat(cv::ACCESS_READ));
        default:
            return std::make_shared<cv::UMat>(image.host);
    }
}

void test_threads(long calls) {
    constexpr int THREADS = 16;
    std::vector<Image> images;
    for (int index = 0; index < 6; index++) images.emplace_back(16 + 5 * index, 40 - 3 * index);
    std::vector<std::vector<Result>> expected;
    for (const Job &job : jobs) {
        Objects own;
        expected.emplace_back();
        for (const Image &image : images) expected.back().push_back(job.run(own, image));
    }
    // The threads then also meet at a compilation.
    cv::ocl::trimPrograms();
    Objects shared;
    shared.train();

    std::atomic<long> done{0};
    std::shared_ptr<void> mailbox;
    auto work = [&](int number) {
        std::minstd_rand random(number + 1);
        // A third of the threads use the context's queue, a third a stream each, and a third one stream together.
        cv::ocl::Stream own;
        std::optional<cv::ocl::Stream::Scope> scope;
        if (number % 3) scope.emplace(number % 3 == 1 ? own : shared.stream);
        while (done < calls) {
            size_t job = random() % jobs.size(), image = random() % images.size();
            CHECK(jobs[job].run(shared, images[image]) == expected[job][image] || !puts(jobs[job].name));
            std::atomic_exchange(&mailbox, parcel(random(), shared, images[image]));
            if (random() % 500 == 0) cv::ocl::trimMemory();
            long before = done.fetch_add(jobs[job].calls + 1);
            show_progress(before, before + jobs[job].calls + 1, calls);
        }
    };
    std::vector<std::thread> threads;
    for (int number = 0; number < THREADS; number++) threads.emplace_back(work, number);
    for (std::thread &thread : threads) thread.join();
    printf("%d threads made %ld calls, and every result was right\n", THREADS, done.load());
}

static void a_compilation_holds_up_no_other_call() {
    Image image(20, 20);
    Objects objects;
    Result expected = jobs[0].run(objects, image);
    long builds = driver().counts().builds;
    driver().stall_builds(true);
    auto compile = [&] { return cv::sum(image.device)[0]; };
    auto first = std::async(std::launch::async, compile), second = std::async(std::launch::async, compile);
    while (driver().counts().builds < builds + 2) std::this_thread::yield();
    CHECK(jobs[0].run(objects, image) == expected);
    cv::ocl::trimMemory();
    cv::ocl::trimPrograms();
    driver().stall_builds(false);
    CHECK(first.get() == second.get());
}

static void a_waiting_transfer_holds_up_no_other_stream() {
    cv::ocl::Stream stalled, free;
    Image image(30, 30);
    cv::Mat late(30, 30, CV_8UC1), early(30, 30, CV_8UC1);
    cv::UMat other;
    auto round_trip = [&] {
        memset(early.data, 0, early.total());
        free.upload(image.host, other);
        free.download(other, early);
        CHECK(!memcmp(early.data, image.host.data, early.total()));
    };
    for (bool is_upload : {false, true}) {
        cv::ocl::finish();
        {
            cv::ocl::Stream::Scope scope(stalled);
            driver().stall_queue(cv::ocl::Queue::getDefault().ptr());
        }
        auto waiting = std::async(std::launch::async, [&] {
            if (is_upload) stalled.upload(image.host, image.device);
            stalled.download(image.device, late);
        });
        CHECK(waiting.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout);
        for (int round = 0; round < 3; round++) round_trip();
        driver().stall_queue(nullptr);
        waiting.get();
        CHECK(!memcmp(late.data, image.host.data, late.total()));
    }
}

void test_stalls() {
    RUN(a_compilation_holds_up_no_other_call);
    RUN(a_waiting_transfer_holds_up_no_other_stream);
}
