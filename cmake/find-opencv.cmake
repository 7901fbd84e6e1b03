# Defines opencv::opencv from Debian's libopencv-core-dev and libopencv-imgproc-dev, which come without a CMake package.
find_path(OPENCV_HEADERS opencv2/imgproc.hpp PATH_SUFFIXES opencv4)
find_library(OPENCV_CORE opencv_core)
find_library(OPENCV_IMGPROC opencv_imgproc)
if(OPENCV_HEADERS AND OPENCV_CORE AND OPENCV_IMGPROC)
    add_library(opencv::opencv INTERFACE IMPORTED)
    target_include_directories(opencv::opencv INTERFACE "${OPENCV_HEADERS}")
    target_link_libraries(opencv::opencv INTERFACE "${OPENCV_IMGPROC}" "${OPENCV_CORE}")
endif()
