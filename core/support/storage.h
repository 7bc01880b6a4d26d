#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

namespace warpglass {

/// Zeroed, and aligned to a cache line so that no vector load straddles two. Large blocks get large pages where the
/// system offers them, since touching small ones takes as long as a short simulation.
void* allocate_storage(std::size_t bytes);
void free_storage(void* block, std::size_t bytes);

/// An array for simulated registers and memory. A vector with an allocator would visit every element to make it,
/// and again to destroy it.
template <class T>
    requires std::is_integral_v<T>
class Storage {
public:
    Storage() = default;
    explicit Storage(std::size_t count) : size_(count), data_(static_cast<T*>(allocate_storage(count * sizeof(T)))) {}
    Storage(const Storage& other) : Storage(other.size_) { std::ranges::copy(other, data_); }
    Storage(Storage&& other) noexcept
        : size_(std::exchange(other.size_, 0)), data_(std::exchange(other.data_, nullptr)) {}
    Storage& operator=(Storage other) noexcept {
        std::swap(size_, other.size_);
        std::swap(data_, other.data_);
        return *this;
    }
    ~Storage() { free_storage(data_, size_ * sizeof(T)); }

    /// Makes it this many zeros.
    void reset(std::size_t count) {
        if (count != size_) {
            *this = Storage(count);
        } else if (count > 0) {
            std::memset(data_, 0, count * sizeof(T));
        }
    }

    std::size_t size() const { return size_; }
    T* data() { return data_; }
    const T* data() const { return data_; }
    T* begin() { return data_; }
    T* end() { return data_ + size_; }
    const T* begin() const { return data_; }
    const T* end() const { return data_ + size_; }
    T& operator[](std::size_t index) { return data_[index]; }
    const T& operator[](std::size_t index) const { return data_[index]; }
    bool operator==(const Storage& other) const { return std::ranges::equal(*this, other); }

private:
    std::size_t size_ = 0;
    T* data_ = nullptr;
};

using Bytes = Storage<std::uint8_t>;

}  // namespace warpglass
