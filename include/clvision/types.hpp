// The small value types. Each converts from and to OpenCV's type of the same name, which it knows by its members alone.
#pragma once

#include <cmath>
#include <limits>
#include <tuple>

#include "base.hpp"

namespace clv {

/// Rounds ties to even and clamps, as the operators do. NaN gives 0.
template <class To, class From>
To saturate_cast(From value) {
    if constexpr (std::is_floating_point_v<To>) {
        return static_cast<To>(value);
    } else {
        using Limits = std::numeric_limits<To>;
        long double whole = std::nearbyint(static_cast<long double>(value));
        return whole != whole ? To() : static_cast<To>(std::clamp<long double>(whole, Limits::min(), Limits::max()));
    }
}

namespace detail {

/// Marks this library's types, which convert among themselves by their constructors alone.
struct Own {};

#define CLV_TRAIT_(name, ...) \
    template <class T, class = void> \
    inline constexpr bool name = false; \
    template <class T> \
    inline constexpr bool name<T, std::void_t<__VA_ARGS__>> = true;
CLV_TRAIT_(has_corner, decltype(std::declval<T &>().x + std::declval<T &>().y))
CLV_TRAIT_(has_z, decltype(std::declval<T &>().z))
CLV_TRAIT_(has_extent, decltype(std::declval<T &>().width + std::declval<T &>().height))
CLV_TRAIT_(is_range, decltype(std::declval<T &>().start - std::declval<T &>().end))
CLV_TRAIT_(is_scalar, decltype(std::declval<T &>().val[3]), decltype(std::declval<T &>().isReal()))
CLV_TRAIT_(is_matx, decltype(std::declval<T &>().val[0]), std::integral_constant<int, T::rows * T::cols>)
CLV_TRAIT_(is_host_mat, decltype(std::declval<T &>().datastart), decltype(std::declval<T &>().allocator))
CLV_TRAIT_(is_moments, decltype(std::declval<T &>().m00 + std::declval<T &>().nu03))
CLV_TRAIT_(is_criteria, decltype(std::declval<T &>().maxCount + std::declval<T &>().epsilon))
CLV_TRAIT_(is_key_point, decltype(std::declval<T &>().pt.x + std::declval<T &>().class_id))
CLV_TRAIT_(is_match, decltype(std::declval<T &>().queryIdx + std::declval<T &>().distance))
CLV_TRAIT_(is_rotated_rect, decltype(std::declval<T &>().center.x + std::declval<T &>().angle))
#undef CLV_TRAIT_

template <class T>
inline constexpr bool is_point = has_corner<T> && !has_extent<T> && !has_z<T>;
template <class T>
inline constexpr bool is_size = has_extent<T> && !has_corner<T>;
template <class T>
inline constexpr bool is_rect = has_extent<T> && has_corner<T>;
template <class T>
inline constexpr bool is_foreign = std::is_class_v<T> && !std::is_base_of_v<Own, T>;

}  // namespace detail

template <class T>
struct Point_ : detail::Own {
    T x = 0, y = 0;

    Point_() = default;
    Point_(T column, T row) : x(column), y(row) {}
    template <class P, detail::If<detail::is_point<P>> = 0>
    Point_(const P &other) : x(saturate_cast<T>(other.x)), y(saturate_cast<T>(other.y)) {}
    template <class P, detail::If<detail::is_point<P> && detail::is_foreign<P>> = 0>
    operator P() const {
        return P{saturate_cast<decltype(P::x)>(x), saturate_cast<decltype(P::y)>(y)};
    }

    Point_ operator+(const Point_ &other) const { return {T(x + other.x), T(y + other.y)}; }
    Point_ operator-(const Point_ &other) const { return {T(x - other.x), T(y - other.y)}; }
    bool operator==(const Point_ &other) const { return x == other.x && y == other.y; }
    bool operator!=(const Point_ &other) const { return !(*this == other); }
};

template <class T>
struct Size_ : detail::Own {
    T width = 0, height = 0;

    Size_() = default;
    Size_(T columns, T rows) : width(columns), height(rows) {}
    template <class S, detail::If<detail::is_size<S>> = 0>
    Size_(const S &other) : width(saturate_cast<T>(other.width)), height(saturate_cast<T>(other.height)) {}
    template <class S, detail::If<detail::is_size<S> && detail::is_foreign<S>> = 0>
    operator S() const {
        return S{saturate_cast<decltype(S::width)>(width), saturate_cast<decltype(S::height)>(height)};
    }

    T area() const { return width * height; }
    bool empty() const { return width <= 0 || height <= 0; }
    Size_ operator*(T factor) const { return {T(width * factor), T(height * factor)}; }
    Size_ operator/(T divisor) const { return {T(width / divisor), T(height / divisor)}; }
    bool operator==(const Size_ &other) const { return width == other.width && height == other.height; }
    bool operator!=(const Size_ &other) const { return !(*this == other); }
};

template <class T>
struct Rect_ : detail::Own {
    T x = 0, y = 0, width = 0, height = 0;

    Rect_() = default;
    Rect_(T left, T top, T columns, T rows) : x(left), y(top), width(columns), height(rows) {}
    Rect_(const Point_<T> &corner, const Size_<T> &extent) : Rect_(corner.x, corner.y, extent.width, extent.height) {}
    Rect_(const Point_<T> &a, const Point_<T> &b)
        : Rect_(std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)) {}
    template <class R, detail::If<detail::is_rect<R>> = 0>
    Rect_(const R &other)
        : Rect_(saturate_cast<T>(other.x), saturate_cast<T>(other.y), saturate_cast<T>(other.width),
                saturate_cast<T>(other.height)) {}
    template <class R, detail::If<detail::is_rect<R> && detail::is_foreign<R>> = 0>
    operator R() const {
        Rect_<decltype(R::x)> same(*this);
        return R{same.x, same.y, same.width, same.height};
    }

    Point_<T> tl() const { return {x, y}; }
    Point_<T> br() const { return {T(x + width), T(y + height)}; }
    Size_<T> size() const { return {width, height}; }
    T area() const { return width * height; }
    bool empty() const { return size().empty(); }
    bool contains(const Point_<T> &p) const { return x <= p.x && p.x < x + width && y <= p.y && p.y < y + height; }
    /// The intersection.
    Rect_ operator&(const Rect_ &other) const {
        T left = std::max(x, other.x), top = std::max(y, other.y);
        Rect_ both(left, top, std::min(br().x, other.br().x) - left, std::min(br().y, other.br().y) - top);
        return both.empty() ? Rect_() : both;
    }
    bool operator==(const Rect_ &other) const { return tl() == other.tl() && size() == other.size(); }
    bool operator!=(const Rect_ &other) const { return !(*this == other); }
};

using Point = Point_<int>;
using Point2i = Point_<int>;
using Point2f = Point_<float>;
using Point2d = Point_<double>;
using Size = Size_<int>;
using Size2f = Size_<float>;
using Size2d = Size_<double>;
using Rect = Rect_<int>;
using Rect2f = Rect_<float>;
using Rect2d = Rect_<double>;

/// The indices from `start` up to, but without, `end`.
struct Range : detail::Own {
    int start = 0, end = 0;

    Range() = default;
    Range(int first, int past_last) : start(first), end(past_last) {}
    template <class R, detail::If<detail::is_range<R>> = 0>
    Range(const R &other) : start(other.start), end(other.end) {}
    template <class R, detail::If<detail::is_range<R> && detail::is_foreign<R>> = 0>
    operator R() const {
        return R{start, end};
    }

    static Range all() { return {INT_MIN, INT_MAX}; }
    int size() const { return end - start; }
    bool empty() const { return start == end; }
    bool operator==(const Range &other) const { return start == other.start && end == other.end; }
    bool operator!=(const Range &other) const { return !(*this == other); }
};

/// The channels of one pixel.
template <class T, int Channels>
struct Vec : detail::Own {
    using value_type = T;
    static constexpr int rows = Channels, cols = 1, channels = Channels;
    T val[Channels] = {};

    Vec() = default;
    template <class... Values, detail::If<sizeof...(Values) <= Channels && (std::is_arithmetic_v<Values> && ...)> = 0>
    Vec(Values... values) : val{static_cast<T>(values)...} {}

    T &operator[](int channel) { return val[channel]; }
    const T &operator[](int channel) const { return val[channel]; }
    bool operator==(const Vec &other) const { return std::equal(val, val + Channels, other.val); }
    bool operator!=(const Vec &other) const { return !(*this == other); }
};

#define CLV_VECS_(suffix, T) \
    using Vec2##suffix = Vec<T, 2>; \
    using Vec3##suffix = Vec<T, 3>; \
    using Vec4##suffix = Vec<T, 4>;
CLV_VECS_(b, uchar)
CLV_VECS_(s, short)
CLV_VECS_(w, ushort)
CLV_VECS_(i, int)
CLV_VECS_(f, float)
CLV_VECS_(d, double)
#undef CLV_VECS_

/// A value for each of up to four channels; missing ones are 0.
struct Scalar : Vec<double, 4> {
    Scalar() = default;
    Scalar(double v0, double v1 = 0, double v2 = 0, double v3 = 0) : Vec(v0, v1, v2, v3) {}
    template <class S, detail::If<detail::is_scalar<S>> = 0>
    Scalar(const S &other) : Vec(other.val[0], other.val[1], other.val[2], other.val[3]) {}
    template <class S, detail::If<detail::is_scalar<S> && detail::is_foreign<S>> = 0>
    operator S() const {
        return S(val[0], val[1], val[2], val[3]);
    }

    static Scalar all(double value) { return {value, value, value, value}; }
    bool isReal() const { return val[1] == 0 && val[2] == 0 && val[3] == 0; }
};

namespace detail {

template <class M>
auto moments_of(M &m) {
    return std::tie(m.m00, m.m10, m.m01, m.m20, m.m11, m.m02, m.m30, m.m21, m.m12, m.m03, m.mu20, m.mu11, m.mu02,
                    m.mu30, m.mu21, m.mu12, m.mu03, m.nu20, m.nu11, m.nu02, m.nu30, m.nu21, m.nu12, m.nu03);
}

}  // namespace detail

/// A shape's raw (m), central (mu) and normalised central (nu) moments. The digits are the powers of x and y.
struct Moments : detail::Own {
    double m00 = 0, m10 = 0, m01 = 0, m20 = 0, m11 = 0, m02 = 0, m30 = 0, m21 = 0, m12 = 0, m03 = 0;
    double mu20 = 0, mu11 = 0, mu02 = 0, mu30 = 0, mu21 = 0, mu12 = 0, mu03 = 0;
    double nu20 = 0, nu11 = 0, nu02 = 0, nu30 = 0, nu21 = 0, nu12 = 0, nu03 = 0;

    Moments() = default;
    template <class M, detail::If<detail::is_moments<M>> = 0>
    Moments(const M &other) {
        detail::moments_of(*this) = detail::moments_of(other);
    }
    template <class M, detail::If<detail::is_moments<M> && detail::is_foreign<M>> = 0>
    operator M() const {
        M other{};
        detail::moments_of(other) = detail::moments_of(*this);
        return other;
    }
};

namespace detail {

/// The type code of a number, a point or a vector, ours or OpenCV's; -1 for anything else.
template <class T>
constexpr int element_type() {
    if constexpr (is_point<T>) {
        return type_of(element_type<decltype(T::x)>(), 2);
    } else if constexpr (is_matx<T>) {
        return type_of(element_type<typename T::value_type>(), T::rows * T::cols);
    } else if constexpr (std::is_floating_point_v<T>) {
        return sizeof(T) == 4 ? CLV_32F : sizeof(T) == 8 ? CLV_64F : -1;
    } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        constexpr bool is_signed = std::is_signed_v<T>;
        return sizeof(T) <= 2 ? 2 * int(sizeof(T) - 1) + is_signed : sizeof(T) == 4 && is_signed ? CLV_32S : -1;
    } else {
        return -1;
    }
}

}  // namespace detail
}  // namespace clv
