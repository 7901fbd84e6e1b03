# What only a linked program shows: symbols, ownership, NULL, and the C++ header alone and beside OpenCV.
set(CMAKE_C_STANDARD 99)
# Imported targets' headers would count as system headers, whose warnings are hidden.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Werror)
# Before the sanitizers, whose allocator would hide the heap that these measure.
add_subdirectory(robustness)
set(environment OPENCV_OPENCL_CACHE_WRITE=0)
if(CLVISION_SANITIZE)
    # On PoCL alone, since the suppressions are its own.
    list(APPEND environment OCL_ICD_VENDORS=pocl.icd
        "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/driver-leaks.supp")
    # Up to GCC 13, the leak check crashes if a loaded library's thread-locals happen to start 16 bytes into a page.
    # Untracked, they are still scanned, as memory that the dynamic loader allocated.
    list(APPEND environment ASAN_OPTIONS=intercept_tls_get_addr=0)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

function(add_suite name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

if(CLVISION_SANITIZE)
    add_suite(a_leak_is_reported leak.c clvision::clvision)
    set_tests_properties(a_leak_is_reported PROPERTIES PASS_REGULAR_EXPRESSION "Direct leak of [0-9]+ byte.s. in 1 object")
endif()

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
