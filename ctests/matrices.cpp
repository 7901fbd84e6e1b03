// The C++ header with no OpenCV in sight.
#include <clvision.hpp>

#include "check.h"

namespace cv = clv;

template <class T = uchar>
static std::vector<T> values(const cv::UMat &mat) {
    std::vector<T> all;
    mat.clone().reshape(1, 1).copyTo(all);
    return all;
}
using Bytes = std::vector<uchar>;

static void copies_share_and_clones_do_not() {
    cv::UMat first = cv::UMat::zeros(2, 3, CV_8UC1), shared = first, own = first.clone();
    shared.col(1).setTo(7);
    CHECK(values(first) == Bytes{0, 7, 0, 0, 7, 0} && values(own) == Bytes(6));
    shared.create(2, 3, CV_8UC1);
    CHECK(shared.handle() == first.handle());
    shared.create(3, 3, CV_8UC1);
    CHECK(shared.handle() != first.handle() && first.size() == cv::Size(3, 2));
    cv::UMat moved = std::move(first);
    first.release();
    CHECK(first.empty() && moved.rows == 2 && moved.step == 3u && moved.type() == CV_8UC1);
}

static void makers_and_methods_follow_opencv() {
    CHECK(values(cv::UMat::ones(1, 2, CV_8UC2)) == Bytes{1, 0, 1, 0});
    CHECK(values<float>(cv::UMat::eye(2, 3, CV_32F)) == std::vector<float>{1, 0, 0, 0, 1, 0});
    cv::UMat colour(1, 2, CV_8UC3, cv::Scalar(1, 2, 300)), converted, masked;
    colour.convertTo(converted, CV_16S, -2, 1);
    CHECK(values<short>(converted) == std::vector<short>{-1, -3, -509, -1, -3, -509});
    colour.copyTo(masked, Bytes{0, 9});
    CHECK(values(masked.setTo(4, Bytes{1, 0})) == Bytes{4, 4, 4, 1, 2, 255});
}

static void views_take_results_in_place() {
    cv::UMat canvas = cv::UMat::zeros(3, 4, CV_8U), view = canvas(cv::Rect(1, 1, 2, 1));
    cv::add(view, cv::Scalar(5), canvas(cv::Range(2, 3), cv::Range(0, 2)));
    cv::Mat(1, 2, CV_8U, cv::Scalar(3)).copyTo(view);
    CHECK(values(canvas) == Bytes{0, 0, 0, 0, 0, 3, 3, 0, 5, 5, 0, 0});
    cv::Size whole;
    cv::Point corner;
    view.locateROI(whole, corner);
    CHECK(whole == canvas.size() && corner == cv::Point(1, 1) && view.offset == 5 && view.isSubmatrix());
    CHECK(view.adjustROI(1, 0, 0, 5).size() == cv::Size(3, 2) && !view.isContinuous());
    THROWS(cv::add(canvas, 1, canvas.row(0)), "add: dst is a temporary");
}

static void host_matrices_go_in_and_come_out() {
    cv::Mat host = cv::Mat::pinned(4, 4, CV_8UC3), gray;
    host(cv::Rect(1, 1, 2, 2)) = cv::Scalar(10, 20, 30);
    cv::cvtColor(host.rowRange(1, 3).colRange(0, 3), gray, cv::COLOR_BGR2GRAY);
    CHECK(gray.size() == cv::Size(3, 2) && gray.at<uchar>(1, 0) == 0 && gray.at<uchar>(1, 2) == 22);
    CHECK(host.at<cv::Vec3b>(2, 2) == cv::Vec3b(10, 20, 30));
    {
        cv::UMat device = gray.getUMat(cv::ACCESS_RW);
        CHECK(cv::threshold(device, device, 10.5, 200, cv::THRESH_BINARY) == 10);
    }
    CHECK(gray.at<uchar>(0, 1) == 200);
}

static void a_mapped_mat_survives_its_umat() {
    cv::UMat device(2, 2, CV_16UC1, cv::Scalar(9));
    device.getMat(cv::ACCESS_WRITE).at<ushort>(1, 1) = 500;
    cv::Mat mapped = device.row(1).getMat(cv::ACCESS_READ);
    THROWS(device.setTo(0), "still mapped");
    device.create(3, 3, CV_16UC1);
    device.release();
    cv::UMat(2, 2, CV_16UC1, cv::Scalar(1)).getMat(cv::ACCESS_READ);
    CHECK(mapped.at<ushort>(0, 0) == 9 && mapped.at<ushort>(0, 1) == 500);
}

static void volumes_have_views_too() {
    const int sizes[] = {3, 4, 5};
    cv::Mat host = cv::Mat::zeros(3, sizes, CV_32S), back;
    host.at<int>(1, 2, 3) = 40;
    const cv::Range part[] = {{1, 3}, {1, 3}, {2, 4}};
    cv::UMat volume(host);
    cv::add(volume(part), host(part), volume(part));
    cv::add(volume(part), 2, host(part));
    volume.copyTo(back);
    CHECK(volume.dims == 3 && volume.rows == -1 && volume.size[2] == 5 && back.at<int>(1, 2, 3) == 80);
    CHECK(host.at<int>(1, 2, 3) == 82 && host.at<int>(2, 1, 2) == 2 && host.at<int>(2, 0, 2) == 0);
}

static void lists_overloads_and_objects_work() {
    std::vector<cv::UMat> planes;
    cv::split(cv::UMat(8, 8, CV_8UC2, cv::Scalar(1, 2)), planes);
    cv::UMat swapped, dx, edges, direct;
    cv::merge({planes[1], planes[0]}, swapped);
    CHECK(planes.size() == 2 && values(swapped)[0] == 2);

    planes[0].colRange(4, 8).setTo(200);
    cv::Sobel(planes[0], dx, CV_16S, 1, 0);
    cv::Canny(dx, cv::UMat::zeros(8, 8, CV_16S), edges, 50, 100);
    cv::Canny(planes[0], direct, 50, 100);
    CHECK(values(edges.row(2)) == Bytes{0, 0, 0, 255, 0, 0, 0, 0} && values(edges) == values(direct));

    cv::Ptr<cv::CLAHE> clahe = cv::createCLAHE(0, cv::Size(2, 2));
    clahe->setTilesGridSize({1, 1});
    clahe->apply(planes[0], direct);
    CHECK(clahe->getTilesGridSize() == cv::Size(1, 1) && values(direct)[0] == 128 && values(direct)[7] == 255);
}

static void overloads_that_python_lacks_work() {
    cv::UMat left(1, 1, CV_8U, cv::Scalar(4)), right(1, 1, CV_8U, cv::Scalar(8)), row, square, quotients;
    cv::hconcat(left, right, row);
    cv::vconcat(row, row, square);
    CHECK(square.size() == cv::Size(2, 2) && values(square) == Bytes{4, 8, 4, 8});
    cv::divide(2, row, quotients, CV_32F);
    CHECK(values<float>(quotients) == std::vector<float>{0.5f, 0.25f});
}

static void plain_arrays_and_shorthands_work() {
    cv::UMat planes[2], swapped;
    cv::split(cv::UMat(cv::Mat(Bytes{1, 2, 3, 4}).reshape(2, 1)), planes);
    std::swap(planes[0], planes[1]);
    cv::merge(planes, 2, swapped);
    CHECK(values(swapped) == Bytes{2, 1, 4, 3} && values(swapped.reshape(1, 2).t()) == Bytes{2, 4, 1, 3});
    CHECK(values(planes[0].mul(planes[1], 10)) == Bytes{20, 120});
    const cv::Point2f from[] = {{0, 0}, {1, 0}, {0, 1}}, to[] = {{5, 0}, {6, 0}, {5, 1}};
    CHECK(cv::getAffineTransform(from, to).at<double>(0, 2) == 5);
    THROWS(cv::Mat(2, 3, CV_8U).reshape(4), "reshape: cn is 4");
}

static void errors_have_the_c_text() {
    cv::UMat src = cv::UMat::zeros(2, 3, CV_8U), dst = cv::UMat::ones(1, 2, CV_8U);
    THROWS(cv::add(src, dst, dst), "add: src2 is 2x1 CV_8UC1; its size must match src1, which is 3x2 CV_8UC1");
    THROWS(cv::threshold(src, dst, 1, 2, 77), "threshold: type is 77; it must be THRESH_BINARY (0)");
    THROWS(cv::GaussianBlur(cv::Scalar(1), dst, {3, 3}, 0), "GaussianBlur: src is a scalar; it must be a matrix");
    THROWS(cv::Canny(cv::Mat(), dst, 1, 2), "Canny: image is empty");
    THROWS(cv::Mat(2, 2, CV_8U).row(2), "it must lie within [0, 2)");
    CHECK(values(dst) == Bytes{1, 1});
}

static void a_diagonal_is_a_view() {
    clv::UMat square = clv::UMat::diag(clv::UMat(1, 3, CV_32FC1, clv::Scalar(5))), converted;
    square.diag(1).setTo(7);
    square.diag(-2).setTo(9);
    square.assignTo(converted, CV_32S);
    std::vector<int> values;
    converted.reshape(1, 9).copyTo(values);
    CHECK(values == std::vector<int>({5, 7, 0, 0, 5, 7, 9, 0, 5}));
    converted.diag(1).copyTo(values);
    CHECK(values == std::vector<int>({7, 7}) && clv::sum(square.diag())[0] == 15);
    THROWS(square.diag(3), "d is 3");
    THROWS(clv::UMat::diag(square), "a row or a column");
}

int main() {
    RUN(a_diagonal_is_a_view);
    RUN(copies_share_and_clones_do_not);
    RUN(makers_and_methods_follow_opencv);
    RUN(views_take_results_in_place);
    RUN(host_matrices_go_in_and_come_out);
    RUN(a_mapped_mat_survives_its_umat);
    RUN(volumes_have_views_too);
    RUN(lists_overloads_and_objects_work);
    RUN(overloads_that_python_lacks_work);
    RUN(plain_arrays_and_shorthands_work);
    RUN(errors_have_the_c_text);
}
