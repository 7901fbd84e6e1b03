// The values of feature detection, matching and tracking. Each converts from and to OpenCV's type of the same name.
#pragma once

#include "types.hpp"

namespace clv {

/// When an iteration stops: after `maxCount` rounds, at a step under `epsilon`, or at the first of the two.
struct TermCriteria : detail::Own {
    enum Type { COUNT = TERM_CRITERIA_COUNT, MAX_ITER = COUNT, EPS = TERM_CRITERIA_EPS };
    int type = 0, maxCount = 0;
    double epsilon = 0;

    TermCriteria() = default;
    TermCriteria(int parts, int rounds, double step) : type(parts), maxCount(rounds), epsilon(step) {}
    template <class C, detail::If<detail::is_criteria<C>> = 0>
    TermCriteria(const C &other) : TermCriteria(other.type, other.maxCount, other.epsilon) {}
    template <class C, detail::If<detail::is_criteria<C> && detail::is_foreign<C>> = 0>
    operator C() const {
        return C(type, maxCount, epsilon);
    }
};

/// A rectangle that is turned clockwise about its centre, by an angle in degrees.
struct RotatedRect : detail::Own {
    Point2f center;
    Size2f size;
    float angle = 0;

    RotatedRect() = default;
    RotatedRect(Point2f middle, Size2f sides, float degrees) : center(middle), size(sides), angle(degrees) {}
    template <class R, detail::If<detail::is_rotated_rect<R>> = 0>
    RotatedRect(const R &other) : RotatedRect(other.center, other.size, other.angle) {}
    template <class R, detail::If<detail::is_rotated_rect<R> && detail::is_foreign<R>> = 0>
    operator R() const {
        R other;
        other.center.x = center.x, other.center.y = center.y, other.angle = angle;
        other.size.width = size.width, other.size.height = size.height;
        return other;
    }
};

/// A feature's place, diameter, direction in degrees (or -1), strength and pyramid level.
struct KeyPoint : detail::Own {
    Point2f pt;
    float size = 0, angle = -1, response = 0;
    int octave = 0, class_id = -1;

    KeyPoint() = default;
    KeyPoint(Point2f place, float diameter, float degrees = -1, float strength = 0, int level = 0, int label = -1)
        : pt(place), size(diameter), angle(degrees), response(strength), octave(level), class_id(label) {}
    KeyPoint(float x, float y, float diameter, float degrees = -1, float strength = 0, int level = 0, int label = -1)
        : KeyPoint(Point2f(x, y), diameter, degrees, strength, level, label) {}
    template <class K, detail::If<detail::is_key_point<K>> = 0>
    KeyPoint(const K &other)
        : KeyPoint(other.pt.x, other.pt.y, other.size, other.angle, other.response, other.octave, other.class_id) {}
    template <class K, detail::If<detail::is_key_point<K> && detail::is_foreign<K>> = 0>
    operator K() const {
        return K(pt.x, pt.y, size, angle, response, octave, class_id);
    }
};

/// A query descriptor, the train descriptor that it matches, the train set of that one, and their distance.
struct DMatch : detail::Own {
    int queryIdx = -1, trainIdx = -1, imgIdx = -1;
    float distance = FLT_MAX;

    DMatch() = default;
    DMatch(int query, int train, float apart) : DMatch(query, train, -1, apart) {}
    DMatch(int query, int train, int set, float apart)
        : queryIdx(query), trainIdx(train), imgIdx(set), distance(apart) {}
    template <class M, detail::If<detail::is_match<M>> = 0>
    DMatch(const M &other) : DMatch(other.queryIdx, other.trainIdx, other.imgIdx, other.distance) {}
    template <class M, detail::If<detail::is_match<M> && detail::is_foreign<M>> = 0>
    operator M() const {
        return M(queryIdx, trainIdx, imgIdx, distance);
    }

    bool operator<(const DMatch &other) const { return distance < other.distance; }
};

}  // namespace clv
