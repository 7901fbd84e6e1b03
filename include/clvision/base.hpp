// Type codes, errors and the owner of a C handle.
#pragma once

#include <algorithm>
#include <cfloat>
#include <climits>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../clvision.h"
#include "constants.hpp"

typedef unsigned char uchar;
typedef signed char schar;
typedef unsigned short ushort;

namespace clv {

using String = std::string;

template <class T>
using Ptr = std::shared_ptr<T>;

/// A failed call. `code` is one of the `ERROR_` constants.
class Exception : public std::runtime_error {
public:
    Exception(int status, const String &message) : std::runtime_error(message), code(status), msg(message) {}

    int code;
    String msg;
};

/// `printf` into a string.
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
inline String format(const char *pattern, ...) {
    va_list arguments, again;
    va_start(arguments, pattern);
    va_copy(again, arguments);
    String text(static_cast<size_t>(std::max(std::vsnprintf(nullptr, 0, pattern, arguments), 0)), '\0');
    std::vsnprintf(text.data(), text.size() + 1, pattern, again);
    va_end(again);
    va_end(arguments);
    return text;
}

template <class T>
constexpr T divUp(T a, unsigned b) {
    return (a + static_cast<T>(b) - 1) / static_cast<T>(b);
}
constexpr size_t alignSize(size_t size, int n) {
    return divUp(size, static_cast<unsigned>(n)) * static_cast<size_t>(n);
}

namespace detail {

template <bool Condition>
using If = std::enable_if_t<Condition, int>;

[[noreturn]] inline void refuse(const String &message) { throw Exception(ERROR_INVALID_ARGUMENT, message); }

inline void check(clv_status status) {
    if (status != CLV_OK) throw Exception(status, clv_last_error());
}

/// The thread's own T. It is emptied when the thread ends, but never destroyed, since later destructors may use it.
template <class T>
T &per_thread() {
    alignas(T) thread_local unsigned char room[sizeof(T)];
    thread_local T *value = [] {
        thread_local struct Emptier {
            T *owned = new (room) T();
            ~Emptier() { *owned = T(); }
        } emptier;
        return emptier.owned;
    }();
    return *value;
}

/// Calls a C function whose last parameter receives its result.
template <class T, class Function, class... Arguments>
T result(Function function, Arguments... arguments) {
    T value{};
    check(function(arguments..., &value));
    return value;
}

constexpr int depth_of(int type) { return type & 7; }
constexpr int channels_of(int type) { return (type >> 3) + 1; }
constexpr int type_of(int depth, int channels) { return depth_of(depth) + (channels - 1) * 8; }
constexpr size_t depth_bytes(int type) { return static_cast<size_t>("\1\1\2\2\4\4\10\2"[depth_of(type)]); }

/// Copies share the object, and the last one releases it.
template <class Handle, void (*Release)(Handle *)>
class Shared {
public:
    Shared() = default;
    /// Takes over a handle from the C API.
    explicit Shared(Handle *owned) : handle_(owned, Release) {}

    /// The handle for the C API, which stays this object's own.
    Handle *c_handle() const { return handle_.get(); }
    bool empty() const { return !handle_; }

private:
    std::shared_ptr<Handle> handle_;
};

template <class Items, class Function>
auto map(const Items &items, Function function) {
    std::vector<decltype(function(*items.begin()))> mapped;
    mapped.reserve(static_cast<size_t>(items.end() - items.begin()));
    for (const auto &item : items) mapped.push_back(function(item));
    return mapped;
}

}  // namespace detail
}  // namespace clv

// OpenCV's macros, as constants and functions: if OpenCV is included later, its macros hide these without a clash.
#ifndef CV_8U
#define CLV_DEPTH_(name) \
    inline constexpr int CV_##name = CLV_##name; \
    constexpr int CV_##name##C(int channels) { return clv::detail::type_of(CLV_##name, channels); } \
    inline constexpr int CV_##name##C1 = CV_##name##C(1), CV_##name##C2 = CV_##name##C(2), \
                         CV_##name##C3 = CV_##name##C(3), CV_##name##C4 = CV_##name##C(4);
CLV_DEPTH_(8U)
CLV_DEPTH_(8S)
CLV_DEPTH_(16U)
CLV_DEPTH_(16S)
CLV_DEPTH_(32S)
CLV_DEPTH_(32F)
CLV_DEPTH_(64F)
CLV_DEPTH_(16F)
#undef CLV_DEPTH_
inline constexpr double CV_PI = 3.14159265358979323846;
constexpr int CV_MAKETYPE(int depth, int channels) { return clv::detail::type_of(depth, channels); }
constexpr int CV_MAKE_TYPE(int depth, int channels) { return clv::detail::type_of(depth, channels); }
constexpr int CV_MAT_DEPTH(int type) { return clv::detail::depth_of(type); }
#else
static_assert(CV_CN_SHIFT == 3, "clvision.hpp packs type codes as OpenCV 4 does");
#endif

#ifndef CV_MAT_CN
constexpr int CV_MAT_CN(int type) { return clv::detail::channels_of(type); }
constexpr int CV_ELEM_SIZE1(int type) { return static_cast<int>(clv::detail::depth_bytes(type)); }
constexpr int CV_ELEM_SIZE(int type) { return CV_ELEM_SIZE1(type) * CV_MAT_CN(type); }
#endif

#ifndef CV_Assert
inline void CV_Assert(bool holds) {
    if (!holds) clv::detail::refuse("CV_Assert: the condition is false");
}
#endif
