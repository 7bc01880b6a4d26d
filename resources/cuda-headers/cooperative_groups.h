// Thread blocks, tiles and coalesced groups. A grid can be indexed but not synchronized.
#pragma once
#pragma clang system_header

#define WG_MEMBER __device__ WG_INLINE

namespace cooperative_groups {

WG_DEVICE unsigned __rank_in_block() { return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z); }
WG_DEVICE unsigned __block_size() { return blockDim.x * blockDim.y * blockDim.z; }
WG_DEVICE unsigned __tile_lanes(unsigned size) { return ~0u >> (32 - size) << (__rank_in_block() % 32 / size * size); }

class thread_group {
public:
    /// No lanes stands for the whole block.
    WG_MEMBER explicit thread_group(unsigned lanes) : lanes_(lanes) {}
    WG_MEMBER unsigned size() const { return lanes_ ? __popc(lanes_) : __block_size(); }
    WG_MEMBER unsigned num_threads() const { return size(); }
    WG_MEMBER unsigned thread_rank() const { return lanes_ ? lanes_below() : __rank_in_block(); }
    WG_MEMBER void sync() const { lanes_ ? __syncwarp(lanes_) : __syncthreads(); }

protected:
    WG_MEMBER unsigned lanes_below() const { return __popc(lanes_ & ((1u << __rank_in_block() % 32) - 1)); }
    unsigned lanes_;
};

struct thread_block : thread_group {
    WG_MEMBER thread_block() : thread_group(0) {}
    WG_DEVICE unsigned size() { return __block_size(); }
    WG_DEVICE unsigned num_threads() { return __block_size(); }
    WG_DEVICE unsigned thread_rank() { return __rank_in_block(); }
    WG_DEVICE void sync() { __syncthreads(); }
    WG_DEVICE dim3 group_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
    WG_DEVICE dim3 thread_index() { return {threadIdx.x, threadIdx.y, threadIdx.z}; }
    WG_DEVICE dim3 group_dim() { return {blockDim.x, blockDim.y, blockDim.z}; }
    WG_DEVICE dim3 dim_threads() { return group_dim(); }
};

struct __lane_group : thread_group {
    WG_MEMBER explicit __lane_group(unsigned lanes) : thread_group(lanes) {}
    WG_MEMBER void sync() const { __syncwarp(lanes_); }
    WG_MEMBER int any(int yes) const { return __any_sync(lanes_, yes); }
    WG_MEMBER int all(int yes) const { return __all_sync(lanes_, yes); }
};

template <unsigned Size, class Parent = void>
struct thread_block_tile : __lane_group {
    static_assert(Size <= 32, "a tile may not be larger than a warp");
    WG_MEMBER thread_block_tile() : __lane_group(__tile_lanes(Size)) {}
    WG_DEVICE constexpr unsigned size() { return Size; }
    WG_DEVICE constexpr unsigned num_threads() { return Size; }
    WG_DEVICE unsigned thread_rank() { return __rank_in_block() % Size; }
    WG_DEVICE unsigned meta_group_rank() { return __rank_in_block() / Size; }
    WG_DEVICE unsigned meta_group_size() { return (__block_size() + Size - 1) / Size; }
    WG_MEMBER unsigned ballot(int yes) const { return __ballot_sync(lanes_, yes) >> (__ffs(lanes_) - 1); }
    template <class T> WG_MEMBER unsigned match_any(T value) const { return __match_any_sync(lanes_, value) >> (__ffs(lanes_) - 1); }
    template <class T> WG_MEMBER unsigned match_all(T value, int& all) const { return __match_all_sync(lanes_, value, &all) >> (__ffs(lanes_) - 1); }
    template <class T> WG_MEMBER T shfl(T value, int rank) const { return __shfl_sync(lanes_, value, rank, Size); }
    template <class T> WG_MEMBER T shfl_up(T value, int by) const { return __shfl_up_sync(lanes_, value, by, Size); }
    template <class T> WG_MEMBER T shfl_down(T value, int by) const { return __shfl_down_sync(lanes_, value, by, Size); }
    template <class T> WG_MEMBER T shfl_xor(T value, int by) const { return __shfl_xor_sync(lanes_, value, by, Size); }
};

struct coalesced_group : __lane_group {
    WG_MEMBER coalesced_group() : __lane_group(__activemask()) {}
    WG_MEMBER unsigned size() const { return __popc(lanes_); }
    WG_MEMBER unsigned thread_rank() const { return lanes_below(); }
    template <class T> WG_MEMBER T shfl(T value, int rank) const { return __shfl_sync(lanes_, value, __fns(lanes_, 0, rank + 1)); }
    template <class T> WG_MEMBER T shfl_up(T value, unsigned by) const { return shfl(value, thread_rank() - by * (by <= thread_rank())); }
    template <class T> WG_MEMBER T shfl_down(T value, unsigned by) const { return shfl(value, thread_rank() + by * (thread_rank() + by < size())); }
};

extern "C" __device__ void cooperative_grid_sync();

struct grid_group {
    WG_DEVICE unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
    WG_DEVICE unsigned long long block_rank() { return blockIdx.x + 1ull * gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z); }
    WG_DEVICE unsigned long long size() { return num_blocks() * __block_size(); }
    WG_DEVICE unsigned long long num_threads() { return size(); }
    WG_DEVICE unsigned long long thread_rank() { return block_rank() * __block_size() + __rank_in_block(); }
    WG_DEVICE void sync() { cooperative_grid_sync(); }
};

WG_DEVICE thread_block this_thread_block() { return {}; }
WG_DEVICE grid_group this_grid() { return {}; }
WG_DEVICE coalesced_group coalesced_threads() { return {}; }
template <unsigned Size, class Parent> WG_DEVICE thread_block_tile<Size> tiled_partition(const Parent&) { return {}; }
WG_DEVICE thread_group tiled_partition(const thread_group&, unsigned size) { return thread_group(__tile_lanes(size)); }
template <class Group> WG_DEVICE void sync(const Group& group) { group.sync(); }

template <class T> struct plus { WG_MEMBER T operator()(T a, T b) const { return a + b; } };
template <class T> struct less { WG_MEMBER T operator()(T a, T b) const { return min(a, b); } };
template <class T> struct greater { WG_MEMBER T operator()(T a, T b) const { return max(a, b); } };
template <class T> struct bit_and { WG_MEMBER T operator()(T a, T b) const { return a & b; } };
template <class T> struct bit_or { WG_MEMBER T operator()(T a, T b) const { return a | b; } };
template <class T> struct bit_xor { WG_MEMBER T operator()(T a, T b) const { return a ^ b; } };

template <class Group, class T, class Operation = plus<T>>
WG_DEVICE T inclusive_scan(const Group& group, T value, Operation combine = {}) {
    for (unsigned by = 1; by < group.size(); by *= 2) {
        const T below = group.shfl_up(value, by);
        if (by <= group.thread_rank()) value = combine(below, value);
    }
    return value;
}

template <class Group, class T, class Operation = plus<T>>
WG_DEVICE T exclusive_scan(const Group& group, T value, Operation combine = {}) {
    const T below = group.shfl_up(inclusive_scan(group, value, combine), 1);
    return group.thread_rank() == 0 ? T{} : below;
}

template <class Group, class T, class Operation>
WG_DEVICE T reduce(const Group& group, T value, Operation combine) {
    return group.shfl(inclusive_scan(group, value, combine), group.size() - 1);
}

}  // namespace cooperative_groups
