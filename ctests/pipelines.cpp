// Pipelines, streams and timers, through the C++ header.
#include <clvision.hpp>

#include "check.h"

using namespace clv;

static void a_lambda_is_recorded_once_for_each_size() {
    int recordings = 0;
    Pipeline pipeline([&](const UMat &one, const UMat &other) {
        UMat difference, total;
        absdiff(one, other, difference);
        sumOnDevice(difference, total);
        recordings++;
        return std::vector<UMat>{total};
    });
    for (int side : {4, 6, 4}) {
        std::vector<UMat> results = pipeline(UMat(side, 5, CV_8U, Scalar(9)), UMat(side, 5, CV_8U, Scalar(2)));
        CHECK(results[0].getMat(ACCESS_READ).at<double>(0, 0) == 35 * side && pipeline.launches() == 1);
    }
    CHECK(recordings == 2);
}

static void a_failed_recording_leaves_calls_eager() {
    UMat image(3, 4, CV_8U, Scalar(1));
    Pipeline pipeline([](const UMat &input) { countNonZero(input); });
    THROWS(pipeline(image), "countNonZero: the call needs a result of the device on the host");
    CHECK(countNonZero(image) == 12);
}

static void a_stream_runs_a_pipeline_and_a_timer_times_it() {
    Pipeline invert([](const UMat &input) {
        UMat output;
        bitwise_not(input, output);
        return output;
    });
    ocl::Stream stream;
    Mat frame = Mat::pinned(30, 40, CV_8UC3);
    UMat image;
    stream.upload(frame, image);
    invert.warmUp(image);
    {
        ocl::Stream::Scope scope(stream);
        stream.download(invert(image), frame);
    }
    stream.record().wait();
    CHECK(frame.at<Vec3b>(29, 39) == Vec3b(255, 255, 255));
    THROWS(stream.download(image, Mat(3, 3, CV_8U)), "dst is 3x3 of type 0; it must match src");

    ocl::Timer timer(ocl::Queue::getDefault());
    timer.start();
    invert(image);
    timer.stop();
    CHECK(timer.calls().size() == 1 && timer.calls()[0].name == "Pipeline" && timer.durationNS() > 0);
}

int main() {
    RUN(a_lambda_is_recorded_once_for_each_size);
    RUN(a_failed_recording_leaves_calls_eager);
    RUN(a_stream_runs_a_pipeline_and_a_timer_times_it);
}
