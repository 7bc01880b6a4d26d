#pragma once

#include <vector>

#include "core/support/bits.h"

namespace warpglass {

/// Numbered things that are used again and again. One that is taken holds whatever its last user left in it.
template <class T>
class Pool {
public:
    int take() {
        if (free_.empty()) {
            items_.emplace_back();
            return count_of(items_) - 1;
        }
        const int index = free_.back();
        free_.pop_back();
        return index;
    }
    void give_back(int index) { free_.push_back(index); }

    int taken() const { return count_of(items_) - count_of(free_); }
    T& operator[](int index) { return items_[index]; }

private:
    std::vector<T> items_;
    std::vector<int> free_;
};

}  // namespace warpglass
