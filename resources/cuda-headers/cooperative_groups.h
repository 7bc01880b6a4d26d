// Thread blocks, tiles and coalesced groups. A grid can be indexed but not synchronized.
#pragma once
#pragma clang system_header

#define WG_MEMBER __device__ WG_INLINE
#define WG_LAMBDA __attribute__((always_inline, nodebug))

namespace cooperative_groups {

WG_DEVICE unsigned __rank_in_block() { return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z); }
WG_DEVICE unsigned __block_size() { return blockDim.x * blockDim.y * blockDim.z; }
WG_DEVICE unsigned __lanes_below() { return (1u << __rank_in_block() % 32) - 1; }
WG_DEVICE unsigned __tile_lanes(unsigned size) { return ~0u >> (32 - size) << (__rank_in_block() % 32 / size * size); }

extern "C" __device__ void cooperative_grid_sync();
extern "C" __device__ void tile_of_several_warps_as_thread_group();

/// A block, or some lanes of one warp.
class thread_group {
public:
    /// No lanes stands for the whole block.
    WG_MEMBER explicit thread_group(unsigned lanes) : __lanes(lanes) {}
    WG_MEMBER unsigned size() const { return __lanes ? __popc(__lanes) : __block_size(); }
    WG_MEMBER unsigned num_threads() const { return size(); }
    WG_MEMBER unsigned thread_rank() const { return __lanes ? __popc(__lanes & __lanes_below()) : __rank_in_block(); }
    WG_MEMBER void sync() const { __lanes ? __syncwarp(__lanes) : __syncthreads(); }

    unsigned __lanes;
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

struct grid_group {
    WG_DEVICE bool is_valid() { return true; }
    WG_DEVICE dim3 block_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
    WG_DEVICE dim3 dim_blocks() { return {gridDim.x, gridDim.y, gridDim.z}; }
    WG_DEVICE dim3 group_dim() { return dim_blocks(); }
    WG_DEVICE dim3 dim_threads() { return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z}; }
    WG_DEVICE dim3 thread_index() {
        return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y, blockIdx.z * blockDim.z + threadIdx.z};
    }
    WG_DEVICE unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
    WG_DEVICE unsigned long long block_rank() { return blockIdx.x + 1ull * gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z); }
    WG_DEVICE unsigned long long size() { return num_blocks() * __block_size(); }
    WG_DEVICE unsigned long long num_threads() { return size(); }
    WG_DEVICE unsigned long long thread_rank() { return block_rank() * __block_size() + __rank_in_block(); }
    WG_DEVICE void sync() { cooperative_grid_sync(); }
};

/// Where a group stands among those that its parent was split into.
struct __sibling {
    unsigned __rank = 0;
    unsigned __count = 1;

    WG_MEMBER unsigned meta_group_rank() const { return __rank; }
    WG_MEMBER unsigned meta_group_size() const { return __count; }
};

template <class Parent> WG_DEVICE __sibling __place_in(const Parent& parent, unsigned size) {
    return {parent.thread_rank() / size, (parent.size() + size - 1) / size};
}

struct __lane_group : thread_group, __sibling {
    WG_MEMBER __lane_group(unsigned lanes, __sibling place) : thread_group(lanes), __sibling(place) {}
    WG_MEMBER void sync() const { __syncwarp(__lanes); }
    WG_MEMBER int any(int yes) const { return __any_sync(__lanes, yes); }
    WG_MEMBER int all(int yes) const { return __all_sync(__lanes, yes); }
};

#define WG_MASKS                                                                                                  \
    WG_MEMBER unsigned ballot(int yes) const { return by_rank(__ballot_sync(__lanes, yes)); }                     \
    template <class T> WG_MEMBER unsigned match_any(T value) const { return by_rank(__match_any_sync(__lanes, value)); } \
    template <class T> WG_MEMBER unsigned match_all(T value, int& all) const { return by_rank(__match_all_sync(__lanes, value, &all)); }

template <unsigned Size, bool FitsInWarp = Size <= 32>
struct __tile : __lane_group {
    WG_MEMBER explicit __tile(__sibling place) : __lane_group(__tile_lanes(Size), place) {}
    WG_MASKS
#define WG_TILE_SHUFFLE(name)                                                                                        \
    template <class T> WG_MEMBER T name(T value, int lane) const {                                                   \
        return __warpglass_shuffled(value, [&](int word) WG_LAMBDA { return __##name##_sync(__lanes, word, lane, Size); }); \
    }
    WG_TILE_SHUFFLE(shfl) WG_TILE_SHUFFLE(shfl_up) WG_TILE_SHUFFLE(shfl_down) WG_TILE_SHUFFLE(shfl_xor)

private:
    WG_MEMBER unsigned by_rank(unsigned lanes) const { return (lanes & __lanes) >> (__ffs(__lanes) - 1); }
};

/// A tile of several warps meets through shared memory.
template <unsigned Size>
struct __tile<Size, false> : __sibling {
    static constexpr unsigned __warps = Size / 32;

    WG_MEMBER explicit __tile(__sibling place) : __sibling(place) {}
    WG_MEMBER operator thread_group() const { tile_of_several_warps_as_thread_group(); return thread_group(0); }

    WG_DEVICE unsigned* __arrivals() {
        __shared__ unsigned of_each_tile[1024 / Size];
        return &of_each_tile[__rank_in_block() / Size];
    }
    WG_DEVICE void sync() {
        __syncwarp();
        if (__rank_in_block() % 32 == 0) {
            __threadfence_block();
            const unsigned all_here = (atomicAdd_block(__arrivals(), 1u) / __warps + 1) * __warps;
            while ((int)(atomicAdd_block(__arrivals(), 0u) - all_here) < 0) {}
            __threadfence_block();
        }
        __syncwarp();
    }
    /// Lane `giver` of each warp puts down its value, and `read` gets them all, in the order of the warps.
    template <class T, class Read> WG_DEVICE T __exchange(T value, unsigned giver, Read read) {
        __shared__ __align__(alignof(T)) char room[32 * sizeof(T)];
        T* const of_each_warp = (T*)room;
        if (__rank_in_block() % 32 == giver) of_each_warp[__rank_in_block() / 32] = value;
        sync();
        value = read(of_each_warp + __rank_in_block() / Size * __warps);
        sync();
        return value;
    }
    template <class T, class Operation> WG_DEVICE T __combine_warps(T value, Operation combine) {
        return __exchange(value, 0, [&](const T* values) WG_LAMBDA {
            T all = values[0];
            for (unsigned warp = 1; warp < __warps; ++warp) all = combine(all, values[warp]);
            return all;
        });
    }
    template <class T> WG_DEVICE T shfl(T value, unsigned rank) {
        return __exchange(value, rank % 32, [&](const T* values) WG_LAMBDA { return values[rank % Size / 32]; });
    }
    WG_DEVICE int any(int yes) { return __combine_warps(__any_sync(~0u, yes), [](int a, int b) WG_LAMBDA { return a | b; }); }
    WG_DEVICE int all(int yes) { return !any(!yes); }
};

template <unsigned Size, class Parent = void>
struct thread_block_tile : thread_block_tile<Size> {
    using thread_block_tile<Size>::thread_block_tile;
};

template <unsigned Size>
struct thread_block_tile<Size, void> : __tile<Size> {
    static_assert(Size > 0 && Size <= 1024 && (Size & (Size - 1)) == 0, "a tile's size must be a power of two, up to 1024");
    WG_MEMBER explicit thread_block_tile(__sibling place) : __tile<Size>(place) {}
    WG_DEVICE constexpr unsigned size() { return Size; }
    WG_DEVICE constexpr unsigned num_threads() { return Size; }
    WG_DEVICE unsigned thread_rank() { return __rank_in_block() % Size; }
};

struct coalesced_group : __lane_group {
    WG_MEMBER explicit coalesced_group(unsigned lanes, __sibling place = {}) : __lane_group(lanes, place) {}
    WG_MEMBER unsigned size() const { return __popc(__lanes); }
    WG_MEMBER unsigned thread_rank() const { return __popc(__lanes & __lanes_below()); }
    WG_MASKS
    template <class T> WG_MEMBER T shfl(T value, int rank) const {
        const int lane = __fns(__lanes, 0, rank + 1);
        return __warpglass_shuffled(value, [&](int word) WG_LAMBDA { return __shfl_sync(__lanes, word, lane); });
    }
    template <class T> WG_MEMBER T shfl_up(T value, unsigned by) const { return shfl(value, thread_rank() - by * (by <= thread_rank())); }
    template <class T> WG_MEMBER T shfl_down(T value, unsigned by) const { return shfl(value, thread_rank() + by * (by < size() - thread_rank())); }

private:
    WG_MEMBER unsigned by_rank(unsigned lanes) const {
        unsigned ranks = 0;
        for (unsigned lane = 0; lane < 32; ++lane) ranks |= ((lanes & __lanes) >> lane & 1) << __popc(__lanes & ((1u << lane) - 1));
        return ranks;
    }
};

/// Cards before sm_80 need this much for tiles of several warps. Here those have room of their own.
template <unsigned MostThreads = 1024> struct block_tile_memory { char __unused; };

WG_DEVICE thread_block this_thread_block() { return {}; }
template <unsigned MostThreads> WG_DEVICE thread_block this_thread_block(block_tile_memory<MostThreads>&) { return {}; }
WG_DEVICE grid_group this_grid() { return {}; }
WG_DEVICE coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }
WG_DEVICE thread_block_tile<1> this_thread() { return thread_block_tile<1>(__place_in(thread_block(), 1)); }

template <class Group> WG_DEVICE void sync(const Group& group) { group.sync(); }
template <class Group> WG_DEVICE auto group_size(const Group& group) { return group.size(); }
template <class Group> WG_DEVICE auto thread_rank(const Group& group) { return group.thread_rank(); }

// Partitions

template <unsigned Size, class Parent>
WG_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
    if constexpr (Size > 32) {
        parent.sync();
        if (parent.thread_rank() % Size == 0) *__tile<Size>::__arrivals() = 0;
        parent.sync();
    }
    return thread_block_tile<Size, Parent>(__place_in(parent, Size));
}

WG_DEVICE coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
    const __sibling place = __place_in(parent, size);
    return coalesced_group(__match_any_sync(parent.__lanes, place.__rank), place);
}

WG_DEVICE thread_group tiled_partition(const thread_block&, unsigned size) {
    const unsigned threads_in_warp = min(__block_size() - __rank_in_block() / 32 * 32, 32u);
    return thread_group(__tile_lanes(size) & ~0u >> (32 - threads_in_warp));
}

WG_DEVICE thread_group tiled_partition(const thread_group& parent, unsigned size) {
    if (parent.__lanes == 0) return tiled_partition(thread_block(), size);
    return tiled_partition(coalesced_group(parent.__lanes), size);
}

/// The groups are numbered in the order of their first lanes.
template <class Label> WG_DEVICE coalesced_group labeled_partition(const __lane_group& parent, Label label) {
    const unsigned lanes = __match_any_sync(parent.__lanes, (unsigned long long)label);
    const unsigned firsts = __ballot_sync(parent.__lanes, (lanes & __lanes_below()) == 0);
    return coalesced_group(lanes, {(unsigned)__popc(firsts & (lanes - 1) & ~lanes), (unsigned)__popc(firsts)});
}

WG_DEVICE coalesced_group binary_partition(const __lane_group& parent, bool yes) {
    const unsigned lanes = __match_any_sync(parent.__lanes, (int)yes);
    const bool is_split = lanes != parent.__lanes;
    return coalesced_group(lanes, {(unsigned)(yes & is_split), 1u + is_split});
}

// Collectives

template <class T> struct plus { WG_MEMBER T operator()(T a, T b) const { return a + b; } };
template <class T> struct less { WG_MEMBER T operator()(T a, T b) const { return b < a ? b : a; } };
template <class T> struct greater { WG_MEMBER T operator()(T a, T b) const { return a < b ? b : a; } };
template <class T> struct bit_and { WG_MEMBER T operator()(T a, T b) const { return a & b; } };
template <class T> struct bit_or { WG_MEMBER T operator()(T a, T b) const { return a | b; } };
template <class T> struct bit_xor { WG_MEMBER T operator()(T a, T b) const { return a ^ b; } };

template <class Group, class T, class Operation>
WG_DEVICE T __scan_lanes(const Group& group, T value, Operation combine) {
    for (unsigned by = 1; by < group.size(); by *= 2) {
        const T below = group.shfl_up(value, by);
        if (by <= group.thread_rank()) value = combine(below, value);
    }
    return value;
}

template <bool IsInclusive, class Group, class T, class Operation>
WG_DEVICE T __scan_in_warp(const Group& group, T value, Operation combine) {
    value = __scan_lanes(group, value, combine);
    if constexpr (IsInclusive) return value;
    const T below = group.shfl_up(value, 1);
    return group.thread_rank() == 0 ? T{} : below;
}

template <bool IsInclusive, class T, class Operation>
WG_DEVICE T __scan(const coalesced_group& group, T value, Operation combine) {
    return __scan_in_warp<IsInclusive>(group, value, combine);
}

template <bool IsInclusive, unsigned Size, class T, class Operation>
WG_DEVICE T __scan(const thread_block_tile<Size>& tile, T value, Operation combine) {
    if constexpr (Size <= 32) {
        return __scan_in_warp<IsInclusive>(tile, value, combine);
    } else {
        const thread_block_tile<32> warp(__sibling{});
        const T up_to_here = __scan_lanes(warp, value, combine);
        T result = IsInclusive ? up_to_here : warp.shfl_up(up_to_here, 1);
        bool is_empty = !IsInclusive && warp.thread_rank() == 0;
        return tile.__exchange(up_to_here, 31, [&](const T* totals) WG_LAMBDA {
            for (unsigned earlier = tile.thread_rank() / 32; earlier-- > 0; is_empty = false) {
                result = is_empty ? totals[earlier] : combine(totals[earlier], result);
            }
            return is_empty ? T{} : result;
        });
    }
}

template <class Group, class T, class Operation = plus<T>>
WG_DEVICE T inclusive_scan(const Group& group, T value, Operation combine = {}) { return __scan<true>(group, value, combine); }
template <class Group, class T, class Operation = plus<T>>
WG_DEVICE T exclusive_scan(const Group& group, T value, Operation combine = {}) { return __scan<false>(group, value, combine); }

template <class T, class Operation>
WG_DEVICE T reduce(const coalesced_group& group, T value, Operation combine) {
    return group.shfl(__scan_lanes(group, value, combine), group.size() - 1);
}

template <unsigned Size, class T, class Operation>
WG_DEVICE T reduce(const thread_block_tile<Size>& tile, T value, Operation combine) {
    if constexpr (Size <= 32) {
        for (unsigned distance = Size / 2; distance > 0; distance /= 2) value = combine(value, tile.shfl_xor(value, distance));
        return value;
    } else {
        return tile.__combine_warps(reduce(thread_block_tile<32>(__sibling{}), value, combine), combine);
    }
}

template <class Group, class Function, class... Arguments>
WG_DEVICE void invoke_one(const Group& group, Function&& function, Arguments&&... arguments) {
    if (group.thread_rank() == 0) function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
WG_DEVICE auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments) {
    auto call = [&]() WG_LAMBDA { return function(static_cast<Arguments&&>(arguments)...); };
    decltype(call()) result{};
    if (group.thread_rank() == 0) result = call();
    return group.shfl(result, 0);
}

}  // namespace cooperative_groups
