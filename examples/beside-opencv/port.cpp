// An OpenCV program after its port: one more include, and clv::UMat for cv::UMat. OpenCV stays for all the rest.
#include <clvision.hpp>
#include <opencv2/imgproc.hpp>

using namespace cv;

// The same source serves both libraries, since C++ finds each call in the namespace of its matrices.
template <class Matrix>
static Mat edges_of(const Mat &frame) {
    Matrix gray, smooth, edges;
    cvtColor(frame, gray, COLOR_BGR2GRAY);
    GaussianBlur(gray, smooth, Size(5, 5), 0);
    Canny(smooth, edges, 60, 160);
    Mat result;
    edges.copyTo(result);
    return result;
}

int main() {
    Mat frame(240, 320, CV_8UC3, Scalar(30, 30, 30));
    circle(frame, Point(160, 120), 70, Scalar(90, 200, 250), FILLED, LINE_AA);

    Mat ported = edges_of<clv::UMat>(frame);
    int differences = countNonZero(ported != edges_of<Mat>(frame));
    std::printf("%d edge pixels, of which %d differ from OpenCV's\n", countNonZero(ported), differences);
    return differences != 0;
}
