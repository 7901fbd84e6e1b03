// The page's block.

int main() {
    Mat frame = Mat::zeros(16, 24, CV_8UC3), gray, got, want;
    frame(Rect(4, 4, 12, 8)) = Scalar::all(255);
    find_edges(frame, got);
    cvtColor(frame, gray, COLOR_BGR2GRAY);
    Canny(gray, want, 60, 160);
    return countNonZero(want) == 0 || norm(got, want) != 0;
}
