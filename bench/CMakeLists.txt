# The native timers, against an installed clvision. NPP's is built where the CUDA toolkit is.
cmake_minimum_required(VERSION 3.17)
project(clvision_bench C CXX)

find_package(clvision REQUIRED)
find_package(CUDAToolkit QUIET)
add_compile_options(-O2 -Wall -Wextra -Werror)

add_executable(time_c time_c.c)
add_executable(time_cpp time_cpp.cpp)
target_link_libraries(time_c PRIVATE clvision::clvision m)
target_link_libraries(time_cpp PRIVATE clvision::clvision)

if(CUDAToolkit_FOUND)
    add_executable(time_npp time_npp.c)
    set(npp nppc nppial nppicc nppidei nppif nppig nppim nppist nppitc)
    list(TRANSFORM npp PREPEND CUDA::)
    target_link_libraries(time_npp PRIVATE CUDA::cudart ${npp} m)
endif()
