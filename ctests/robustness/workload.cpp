#include "suite.hpp"

Image::Image(int rows, int cols) : host(rows, cols, CV_8UC1) {
    unsigned state = rows * 1000 + cols;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++) {
            state = state * 1664525 + 1013904223;
            host.at<uchar>(y, x) = (state >> 26) + (2 * x >= cols ? 180 : 0);
        }
    host.copyTo(device);
}

static Result bytes_of(const cv::Mat &dense) {
    return Result(dense.data, dense.data + dense.total() * dense.elemSize());
}

static Result bytes_of(const cv::UMat &image) {
    cv::Mat host;
    image.copyTo(host);
    return bytes_of(host);
}

template <class T>
static Result bytes_of(const std::vector<T> &items) {
    CHECK(!items.empty());
    return Result(reinterpret_cast<const char *>(items.data()), items.size() * sizeof(T));
}

static cv::UMat corner(const cv::UMat &image) { return image(cv::Rect(0, 0, 16, 16)); }

static cv::UMat detail_of(const cv::UMat &image) {
    cv::UMat soft, detail;
    cv::GaussianBlur(image, soft, cv::Size(3, 3), 0);
    cv::absdiff(image, soft, detail);
    return detail;
}

Objects::Objects() : pipeline(detail_of) {
    // One stump, which accepts a window whose right half is brighter than its left.
    const std::string model = R"(cascade:
      {stageType: BOOST, featureType: HAAR, width: 8, height: 8,
       stages: [{stageThreshold: 0, weakClassifiers: [{internalNodes: [0, -1, 0, 1], leafValues: [-1, 1]}]}],
       features: [{rects: [[0, 0, 8, 8, -1], [4, 0, 4, 8, 2]]}]})";
    CHECK(cascade.loadFromMemory({model.begin(), model.end()}));
}

void Objects::train() {
    for (cv::UMat mask; steps_done_ < 3; steps_done_++) {
        Image frame(16, 16 + steps_done_);
        // The rate is fixed, since the automatic one depends on a count of frames that includes those that failed.
        if (steps_done_ < 2) background->apply(corner(frame.device), mask, 0.5);
        else matcher->add(std::vector<cv::UMat>{corner(frame.device)});
    }
}

static Result arithmetic(Objects &, const Image &image) {
    cv::UMat inverse;
    cv::bitwise_not(image.device, inverse);
    return bytes_of(inverse);
}

static Result filters(Objects &, const Image &image) {
    cv::UMat detail = detail_of(image.device);
    return bytes_of(detail) + std::to_string(cv::sum(detail)[0]);
}

static Result pipeline(Objects &objects, const Image &image) { return bytes_of(objects.pipeline(image.device)); }

static Result streams(Objects &objects, const Image &image) {
    cv::Mat pinned = cv::Mat::pinned(image.host.rows, image.host.cols, CV_8UC1);
    memcpy(pinned.data, image.host.data, pinned.total());
    cv::UMat pixels;
    objects.stream.upload(pinned, pixels);
    cv::bitwise_not(pixels, pixels);
    cv::ocl::Stream last;
    last.download(pixels, pinned);
    last.record().wait();
    return bytes_of(pinned);
}

static Result timer(Objects &objects, const Image &image) {
    cv::ocl::Timer timer;
    timer.start();
    Result result = arithmetic(objects, image);
    timer.stop();
    return result + std::to_string(timer.calls().size());
}

// Runs no kernel.
static Result transfers(Objects &objects, const Image &image) {
    cv::UMat pixels;
    objects.stream.upload(image.host, pixels);
    pixels.getMat(cv::ACCESS_RW).at<uchar>(0, 0) = 255;
    return bytes_of(corner(pixels)) + bytes_of(pixels);
}

static Result clahe(Objects &objects, const Image &image) {
    cv::UMat even;
    objects.clahe->apply(image.device, even);
    return bytes_of(even);
}

static Result background(Objects &objects, const Image &image) {
    objects.train();
    cv::UMat mask;
    objects.background->apply(corner(image.device), mask, 0);
    return bytes_of(mask);
}

static Result matcher(Objects &objects, const Image &image) {
    objects.train();
    std::vector<cv::DMatch> matches;
    objects.matcher->match(image.device.colRange(0, 16), matches);
    return bytes_of(matches);
}

static Result cascade(Objects &objects, const Image &image) {
    std::vector<cv::Rect> found;
    objects.cascade.detectMultiScale(image.device, found, 2, 0);
    return bytes_of(found);
}

std::vector<Job> jobs = {
    {"arithmetic", 2, arithmetic}, {"filters", 4, filters},       {"pipeline", 2, pipeline},
    {"streams", 4, streams},       {"timer", 2, timer},           {"transfers", 4, transfers},
    {"clahe", 2, clahe},           {"background", 2, background}, {"matcher", 1, matcher},
    {"cascade", 1, cascade},
};
