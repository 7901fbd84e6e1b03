// How lists of values pass through the generated wrappers. Their items may be our types or OpenCV's.
#pragma once

#include <functional>

#include "base.hpp"

namespace clv {
namespace detail {

/// Items that a C function allocated.
template <class T>
struct List {
    List() = default;
    List(const List &) = delete;
    List &operator=(const List &) = delete;
    ~List() { clv_free(items); }

    const T *begin() const { return items; }
    const T *end() const { return items + count; }

    T *items = nullptr;
    size_t count = 0;
};

/// Rows of items that a C function allocated.
template <class T>
struct Rows {
    template <class Function>
    auto map(Function function) const {
        std::vector<std::vector<decltype(function(*all.items))>> rows(count);
        for (size_t row = 0; row < count; row++)
            for (size_t at = starts.items[row]; at < starts.items[row + 1]; at++)
                rows[row].push_back(function(all.items[at]));
        return rows;
    }

    List<T> all;
    List<size_t> starts;
    size_t count = 0;
};

template <class From, class To>
inline constexpr bool converts = std::is_convertible_v<const From &, To>;
template <class From, class To>
inline constexpr bool converts<std::vector<From>, std::vector<To>> = converts<From, To>;

template <class To, class From>
void convert(To &to, const From &from) {
    To converted = from;
    to = converted;
}
template <class To, class From>
void convert(std::vector<To> &to, const std::vector<From> &from) {
    to.resize(from.size());
    for (size_t index = 0; index < from.size(); index++) convert(to[index], from[index]);
}

/// A list to read.
template <class T>
struct Items : std::vector<T> {
    Items() = default;
    Items(std::initializer_list<T> items) : std::vector<T>(items) {}
    template <class Item, If<converts<Item, T>> = 0>
    Items(const std::vector<Item> &items) : std::vector<T>(items.begin(), items.end()) {}
};

/// A vector that a call fills, and may read first.
template <class T>
class OutList {
public:
    template <class Item, If<converts<T, Item>> = 0>
    OutList(std::vector<Item> &target)
        : get([&target] {
              std::vector<T> items;
              return convert(items, target), items;
          }),
          set_([&target](const std::vector<T> &items) { convert(target, items); }) {}

    void operator=(const std::vector<T> &items) const { set_(items); }

    std::function<std::vector<T>()> get;

private:
    std::function<void(const std::vector<T> &)> set_;
};

}  // namespace detail
}  // namespace clv
