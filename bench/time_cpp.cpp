// Times the rows through the C++ header. rows/all.inc says what the macros mean.
#include <clvision.hpp>

#include "device_inputs.h"

using namespace clv;

#define IN(name) (*static_cast<UMat *>(INPUT(name)->on_device))
#define NONE noArray()
#define SIZE Size
#define POINT Point
#define SCALAR Scalar
#define CRITERIA(count, epsilon) TermCriteria(3, count, epsilon)
#define TYPE CV_MAKETYPE
#define HOST(values, rows, cols, depth) Mat(rows, cols, depth, values)
#define ITEMS(type, ...) (std::vector<type>{__VA_ARGS__})
#define INPUTS(...) ITEMS(UMat, __VA_ARGS__)
#define KEPT(c_type, c_create, cpp_create, ...) \
    ({ \
        static auto kept = cpp_create(__VA_ARGS__); \
        kept.get(); \
    })
#define OUT_LIST(c_type, cpp_type, saver) out_list<cpp_type, saver>()
#define OUT_MATCH_LISTS out_list<std::vector<DMatch>, save_match_lists>()
#define OUT_MATRICES out_list<UMat, save_last_matrix>()
#define SPARE_LIST(c_type, cpp_type) spare_list<cpp_type>
#define NPP_ROW(name, call)
#define ROW(name, c_call, cpp_call) time_row(name, []([[maybe_unused]] UMat &dst) { cpp_call; });
#define IN_PLACE_ROW(name, start, c_call, cpp_call) \
    if (is_wanted(name)) time_in_place(name, IN(start), [](UMat &dst) { cpp_call; });

static int w, h;

static void time_row(const char *name, void (*work)(UMat &dst)) {
    if (!is_wanted(name)) return;
    TIME(name, ocl::finish(), UMat dst; work(dst));
    UMat result;
    work(result);
    save_row(name, result.c_handle());
}

static void time_in_place(const char *name, const UMat &start, void (*work)(UMat &dst)) {
    UMat dst = start.clone();
    TIME(name, ocl::finish(), work(dst));
    start.copyTo(dst);
    work(dst);
    save_row(name, dst.c_handle());
}

static const UMat &copy_of(const UMat &src, UMat &dst) { return src.copyTo(dst), dst; }

template <class T>
static std::vector<T> spare_list;

template <class T, list_saver save>
static std::vector<T> &out_list() {
    static std::vector<T> items;
    save_instead = [](const char *row, const clv_mat *) { save(row, items.data(), items.size()); };
    return items.clear(), items;
}

static void save_match_lists(const char *row, void *items, size_t count) {
    std::vector<DMatch> all;
    std::for_each_n(static_cast<std::vector<DMatch> *>(items), count,
                    [&](const auto &list) { all.insert(all.end(), list.begin(), list.end()); });
    save_matches(row, all.data(), all.size());
}

static void save_keypoints(const char *row, void *items, size_t count) {
    std::vector<clv_key_point> plain;
    std::for_each_n(static_cast<KeyPoint *>(items), count, [&](const KeyPoint &it) {
        plain.push_back({it.pt.x, it.pt.y, it.size, it.angle, it.response, it.octave, it.class_id});
    });
    save_plain_keypoints(row, plain.data(), count);
}

static std::vector<KeyPoint> corner_keypoints() {
    std::vector<KeyPoint> keypoints;
    std::for_each_n(reinterpret_cast<const Point2f *>(INPUT(corners)->data), INPUT(corners)->rows,
                    [&](Point2f corner) { keypoints.emplace_back(corner, 31.f, 0.f, 0.f, 0, 1); });
    return keypoints;
}

static void save_last_matrix(const char *row, void *items, size_t count) {
    save_mat(row, static_cast<UMat *>(items)[count - 1].c_handle());
}

static Ptr<HOGDescriptor> create_people_detector() {
    auto hog = std::make_shared<HOGDescriptor>();
    hog->setSVMDetector(HOGDescriptor::getDefaultPeopleDetector());
    return hog;
}

static void edges_job(bool is_pinned) {
    host_images *host = edge_job_images(is_pinned);
    Mat edges(job.height, job.width, CV_8UC1, host->edges);
    UMat gray, smooth;
    cvtColor(Mat(job.height, job.width, CV_8UC3, host->bgr), gray, COLOR_BGR2GRAY);
    GaussianBlur(gray, smooth, {5, 5}, 0);
    Canny(smooth, edges, 60, 160);
}

static UMat motion_mask(const UMat &bgr, const UMat &background) {
    static const Mat square = getStructuringElement(MORPH_RECT, {5, 5});
    UMat one, other, count;
    cvtColor(bgr, one, COLOR_BGR2GRAY);
    GaussianBlur(one, other, {5, 5}, 0);
    absdiff(other, background, one);
    threshold(one, other, 25, 255, THRESH_BINARY);
    dilate(other, one, square);
    countNonZeroOnDevice(one, count);
    return count;
}

static void motion_job(const UMat &bgr, const UMat &background, UMat &count, bool is_recorded) {
    static Pipeline pipeline(motion_mask);
    count = is_recorded ? pipeline(bgr, background) : motion_mask(bgr, background);
    double moved;
    count.copyTo(Mat(1, 1, CV_64F, &moved));
}

int main(int argc, char **argv) {
    start_job(argc, argv, [](const pixels *input) -> void * { return new UMat(upload_input(input)); });
    print_device();
    w = job.width, h = job.height;
    static UMat spare, spare2;
#include "rows/all.inc"
}
