# What only a linked program shows: symbols, ownership, NULL, and the C++ header alone and beside OpenCV.
set(CMAKE_C_STANDARD 99)
# Imported targets' headers would count as system headers, whose warnings are hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Werror)

function(add_suite name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT OPENCV_OPENCL_CACHE_WRITE=0)
endfunction()

add_suite(c_matrices matrices.c clvision::clvision)
add_suite(c_matrices_static matrices.c clvision::static)
add_suite(cpp_flow flow.cpp clvision::clvision)
add_suite(c_kernels kernels.c clvision::clvision)
add_suite(cpp_matrices matrices.cpp clvision::clvision)
add_suite(cpp_stereo_and_video stereo_and_video.cpp clvision::clvision)
add_suite(cpp_kernels kernels.cpp clvision::clvision)
add_suite(c_pipelines pipelines.c clvision::clvision)
add_suite(cpp_pipelines pipelines.cpp clvision::clvision)
add_suite(cpp_detect detect.cpp clvision::clvision)
add_suite(cpp_features features.cpp clvision::clvision)
add_suite(cpp_dnn dnn.cpp clvision::clvision)
add_suite(cpp_matching matching.cpp clvision::clvision)

include(../cmake/find-opencv.cmake)
if(TARGET opencv::opencv)
    set(CMAKE_NO_SYSTEM_FROM_IMPORTED OFF)
    add_suite(cpp_opencv_first beside_opencv.cpp clvision::clvision opencv::opencv)
    add_suite(cpp_opencv_last beside_opencv.cpp clvision::clvision opencv::opencv)
    target_compile_definitions(cpp_opencv_first PRIVATE OPENCV_FIRST)
endif()

add_test(NAME exports COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/exports.sh" "${CMAKE_BINARY_DIR}/libclvision.so"
    "${PROJECT_SOURCE_DIR}/include/clvision.h" "${soname}")
