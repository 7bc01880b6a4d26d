#pragma once

#include <algorithm>
#include <vector>

#include "core/support/processor.h"

namespace warpglass {

/// Numbered things that are used again and again. One that is taken holds whatever its last user left in it.
template <class T>
class Pool {
public:
    int take() {
        if (taken_ == size_) grow();
        const int index = order_[taken_];
        ++taken_;
        // The next one may have been idle for long.
        prefetch(items_.data() + order_[std::min(taken_, size_ - 1)]);
        return index;
    }
    void give_back(int index) { order_[--taken_] = index; }

    int taken() const { return taken_; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }

private:
    WARPGLASS_OUT_OF_LINE void grow() {
        items_.emplace_back();
        order_.push_back(size_++);
    }

    int taken_ = 0;
    int size_ = 0;
    std::vector<T> items_;
    std::vector<int> order_;  ///< From `taken_` on, the free ones: the last to come back is the first to go.
};

}  // namespace warpglass
