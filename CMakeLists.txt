# Builds the Rust library with cargo, and installs it with its headers and its CMake and pkg-config files.
cmake_minimum_required(VERSION 3.16)
file(STRINGS Cargo.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(clvision VERSION ${version} DESCRIPTION "OpenCV's operators on any OpenCL device" LANGUAGES C CXX)

if(WIN32 OR APPLE)
    message(FATAL_ERROR "These CMake files are for Linux; `cargo build --release` builds the library without them")
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

find_program(CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT CARGO)
    message(FATAL_ERROR "clvision needs Rust's cargo; scripts/demo installs it, or see https://rustup.rs")
endif()
set(CLVISION_TARGET_DIR "${CMAKE_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(CLVISION_TESTS "Build the C and C++ tests" OFF)
option(CLVISION_SANITIZE "Build those tests with AddressSanitizer, LeakSanitizer and UBSan" OFF)

set(built "${CLVISION_TARGET_DIR}/release")
set(soname "libclvision.so.${PROJECT_VERSION_MAJOR}")
set(real_name "libclvision.so.${PROJECT_VERSION}")
# What Rust's standard library needs of the system, when it is linked statically.
set(static_needs dl pthread m rt)

# Cargo judges what is stale, so it always runs. It would warn about make's jobserver, which it cannot reach.
# With a Rust library among its outputs, cargo would skip link-time optimisation.
add_custom_target(clvision_cargo ALL
    COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=MFLAGS
        "${CARGO}" rustc --release --lib --crate-type cdylib,staticlib --locked --target-dir "${CLVISION_TARGET_DIR}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/libclvision.so" "${CMAKE_BINARY_DIR}/${real_name}"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/libclvision.a" "${CMAKE_BINARY_DIR}/libclvision.a"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink "${real_name}" "${CMAKE_BINARY_DIR}/${soname}"
    COMMAND "${CMAKE_COMMAND}" -E create_symlink "${soname}" "${CMAKE_BINARY_DIR}/libclvision.so"
    BYPRODUCTS "${CMAKE_BINARY_DIR}/${real_name}" "${CMAKE_BINARY_DIR}/libclvision.a"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)

set(library_dir "${CMAKE_BINARY_DIR}")
set(include_dir "${PROJECT_SOURCE_DIR}/include")
set(scope GLOBAL)
include(cmake/clvision-targets.cmake)
add_dependencies(clvision::clvision clvision_cargo)
add_dependencies(clvision::static clvision_cargo)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/clvision")
write_basic_package_version_file(clvision-config-version.cmake COMPATIBILITY SameMajorVersion)
# The paths are relative to the files, so that they hold for any prefix given at install time.
file(RELATIVE_PATH library_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/clvision-config.cmake.in clvision-config.cmake @ONLY)
string(REPLACE ";" " -l" pc_static_needs "-l${static_needs}")
configure_file(cmake/clvision.pc.in clvision.pc @ONLY)

list(APPEND libraries "${real_name}" "${soname}" libclvision.so libclvision.a)
list(TRANSFORM libraries PREPEND "${CMAKE_BINARY_DIR}/")
install(FILES ${libraries} DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES CHANGELOG.md LICENSE NOTICE README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
# Debian looks for this name, and its slim images drop every other file of the folder.
file(READ NOTICE notice)
file(READ LICENSE license)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${notice}\n\n${license}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml LICENSE NOTICE)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/clvision.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES cmake/clvision-targets.cmake "${CMAKE_CURRENT_BINARY_DIR}/clvision-config.cmake"
    "${CMAKE_CURRENT_BINARY_DIR}/clvision-config-version.cmake" DESTINATION "${package_dir}")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    include(cmake/packages.cmake)
    if(CLVISION_TESTS)
        enable_testing()
        add_subdirectory(ctests)
    endif()
endif()
