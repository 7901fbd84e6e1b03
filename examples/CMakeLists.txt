# Builds the examples against an installed clvision: cmake -S examples -B build/examples -D CMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.16)
project(clvision_examples C CXX)
enable_testing()

find_package(clvision REQUIRED)
add_compile_options(-Wall -Wextra -Werror)

# pictures.h needs stb.
add_executable(edges edges/edges.c)
target_link_libraries(edges PRIVATE clvision::clvision stb m)

add_executable(disparity disparity/disparity.cpp)
target_link_libraries(disparity PRIVATE clvision::clvision stb)

# Debian's opencv-data has the cascade.
add_executable(faces faces/faces.c)
target_link_libraries(faces PRIVATE clvision::clvision stb m)
add_test(NAME faces COMMAND faces /usr/share/opencv4/haarcascades/haarcascade_frontalface_alt2.xml
    "${PROJECT_SOURCE_DIR}/edges/astronaut.png" faces.png)
set_tests_properties(faces PROPERTIES PASS_REGULAR_EXPRESSION "^face: 95x95 at .129, 67.\nwrote faces.png")

add_executable(flow flow/flow.cpp)
target_link_libraries(flow PRIVATE clvision::clvision stb m)

# The second photo is the first, turned by 25 degrees and shrunk by a fifth.
add_executable(matches matches/matches.c)
target_link_libraries(matches PRIVATE clvision::clvision stb m)
add_test(NAME matches COMMAND matches "${PROJECT_SOURCE_DIR}/edges/astronaut.png"
    "${PROJECT_SOURCE_DIR}/matches/astronaut-turned.jpg" matches.png)
set_tests_properties(matches PROPERTIES PASS_REGULAR_EXPRESSION "keypoints, [4-9][0-9][0-9] matches\nwrote matches.png")

add_executable(custom_kernel custom-kernel/vignette.cpp)
target_link_libraries(custom_kernel PRIVATE clvision::clvision)
add_test(NAME custom_kernel COMMAND custom_kernel)

include(../cmake/find-opencv.cmake)
if(TARGET opencv::opencv)
    add_executable(beside_opencv beside-opencv/port.cpp)
    target_link_libraries(beside_opencv PRIVATE clvision::clvision opencv::opencv)
    add_test(NAME beside_opencv COMMAND beside_opencv)
endif()
