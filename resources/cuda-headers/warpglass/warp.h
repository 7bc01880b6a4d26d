// Shuffles, votes, matches, reductions and barriers. clang itself provides __syncthreads.
#pragma once
#pragma clang system_header

WG_DEVICE unsigned __activemask() { unsigned mask; asm volatile("activemask.b32 %0;" : "=r"(mask)); return mask; }
WG_DEVICE void __syncwarp(unsigned mask = ~0u) { asm volatile("bar.warp.sync %0;" : : "r"(mask) : "memory"); }

#define WG_SHUFFLE(name, mode, clamp)                                                                       \
    WG_DEVICE int name##_sync(unsigned mask, int value, int lane, int width = 32) {                         \
        int out;                                                                                            \
        asm volatile("shfl.sync." mode ".b32 %0, %1, %2, %3, %4;"                                           \
                     : "=r"(out) : "r"(value), "r"(lane), "r"((32 - width) << 8 | clamp), "r"(mask));       \
        return out;                                                                                         \
    }                                                                                                       \
    WG_DEVICE long long name##_sync(unsigned mask, long long value, int lane, int width = 32) {             \
        const unsigned low = name##_sync(mask, (int)value, lane, width);                                    \
        return (unsigned long long)name##_sync(mask, (int)(value >> 32), lane, width) << 32 | low;          \
    }                                                                                                       \
    WG_SHUFFLE_AS(name, unsigned, int) WG_SHUFFLE_AS(name, float, int)                                      \
    WG_SHUFFLE_AS(name, long, long long) WG_SHUFFLE_AS(name, unsigned long, long long)                      \
    WG_SHUFFLE_AS(name, unsigned long long, long long) WG_SHUFFLE_AS(name, double, long long)               \
    template <class T> WG_DEVICE T name(T value, int lane, int width = 32) { return name##_sync(__activemask(), value, lane, width); }
#define WG_SHUFFLE_AS(name, T, Bits)                                                                        \
    WG_DEVICE T name##_sync(unsigned mask, T value, int lane, int width = 32) {                             \
        return __builtin_bit_cast(T, name##_sync(mask, __builtin_bit_cast(Bits, value), lane, width));      \
    }
WG_SHUFFLE(__shfl, "idx", 31)
WG_SHUFFLE(__shfl_up, "up", 0)
WG_SHUFFLE(__shfl_down, "down", 31)
WG_SHUFFLE(__shfl_xor, "bfly", 31)

/// Moves a value of any type between lanes a word at a time.
template <class T, class Shuffle>
WG_DEVICE T __warpglass_shuffled(T value, Shuffle shuffle) {
    int words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    if constexpr (sizeof(T) <= 8) {  // with no loop, so that the as-written build keeps it in registers
        words[0] = shuffle(words[0]);
        if constexpr (sizeof(T) > 4) words[1] = shuffle(words[1]);
    } else {
        for (int& word : words) word = shuffle(word);
    }
    __builtin_memcpy(&value, words, sizeof(T));
    return value;
}

#define WG_VOTE(name, Result, mode)                                                                 \
    WG_DEVICE Result name##_sync(unsigned mask, int yes) { return __nvvm_vote_##mode##_sync(mask, yes); } \
    WG_DEVICE Result name(int yes) { return name##_sync(__activemask(), yes); }
WG_VOTE(__all, int, all) WG_VOTE(__any, int, any) WG_VOTE(__uni, int, uni) WG_VOTE(__ballot, unsigned, ballot)

#define WG_MATCH(T, t, bits)                                                                           \
    WG_DEVICE unsigned __match_any_sync(unsigned mask, T value) {                                      \
        unsigned same;                                                                                 \
        asm volatile("match.any.sync.b" bits " %0, %1, %2;" : "=r"(same) : t(value), "r"(mask));       \
        return same;                                                                                   \
    }                                                                                                  \
    WG_DEVICE unsigned __match_all_sync(unsigned mask, T value, int* all) {                            \
        unsigned same;                                                                                 \
        asm volatile("match.all.sync.b" bits " %0, %1, %2;" : "=r"(same) : t(value), "r"(mask));       \
        *all = same != 0;                                                                              \
        return same;                                                                                   \
    }
WG_MATCH(int, "r", "32") WG_MATCH(unsigned, "r", "32") WG_MATCH(float, "f", "32") WG_MATCH(double, "d", "64")
WG_MATCH(long, "l", "64") WG_MATCH(unsigned long, "l", "64") WG_MATCH(long long, "l", "64") WG_MATCH(unsigned long long, "l", "64")

#define WG_REDUCE(operation, T, type)                                                                        \
    WG_DEVICE T __reduce_##operation##_sync(unsigned mask, T value) {                                        \
        T out;                                                                                               \
        asm volatile("redux.sync." #operation "." type " %0, %1, %2;" : "=r"(out) : "r"(value), "r"(mask));  \
        return out;                                                                                          \
    }
WG_REDUCE(add, int, "s32") WG_REDUCE(min, int, "s32") WG_REDUCE(max, int, "s32")
WG_REDUCE(add, unsigned, "u32") WG_REDUCE(min, unsigned, "u32") WG_REDUCE(max, unsigned, "u32")
WG_REDUCE(and, unsigned, "b32") WG_REDUCE(or, unsigned, "b32") WG_REDUCE(xor, unsigned, "b32")

#define WG_BLOCK_VOTE(name, text)                                                                  \
    WG_DEVICE int name(int yes) {                                                                  \
        int out;                                                                                   \
        asm volatile("{ .reg .pred p; setp.ne.s32 p, %1, 0; " text " }" : "=r"(out) : "r"(yes) : "memory"); \
        return out;                                                                                \
    }
WG_BLOCK_VOTE(__syncthreads_count, "bar.red.popc.u32 %0, 0, p;")
WG_BLOCK_VOTE(__syncthreads_and, "bar.red.and.pred p, 0, p; selp.u32 %0, 1, 0, p;")
WG_BLOCK_VOTE(__syncthreads_or, "bar.red.or.pred p, 0, p; selp.u32 %0, 1, 0, p;")
