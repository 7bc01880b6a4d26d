// Loads and stores with a cache hint, and questions about addresses.
#pragma once
#pragma clang system_header

template <class T> struct __warpglass_same { typedef T type; };

// The compiler may not drop, merge or move these, so a loop can wait on one.
#define WG_HINTED_LOAD(name, hint)                                                                                   \
    template <class T> WG_DEVICE T name(const T* from) {                                                             \
        unsigned w[4];                                                                                               \
        if constexpr (sizeof(T) == 1) asm volatile("ld.global." hint ".u8 %0, [%1];" : "=r"(w[0]) : "l"(from) : "memory"); \
        else if constexpr (sizeof(T) == 2) asm volatile("ld.global." hint ".u16 %0, [%1];" : "=r"(w[0]) : "l"(from) : "memory"); \
        else if constexpr (sizeof(T) == 4) asm volatile("ld.global." hint ".u32 %0, [%1];" : "=r"(w[0]) : "l"(from) : "memory"); \
        else if constexpr (sizeof(T) == 8)                                                                           \
            asm volatile("ld.global." hint ".v2.u32 {%0, %1}, [%2];" : "=r"(w[0]), "=r"(w[1]) : "l"(from) : "memory"); \
        else if constexpr (sizeof(T) == 16)                                                                          \
            asm volatile("ld.global." hint ".v4.u32 {%0, %1, %2, %3}, [%4];"                                         \
                         : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3]) : "l"(from) : "memory");                   \
        else static_assert(sizeof(T) == 0, #name " loads 1, 2, 4, 8 or 16 bytes");                                   \
        T value;                                                                                                     \
        __builtin_memcpy(&value, w, sizeof(T));                                                                      \
        return value;                                                                                                \
    }
WG_HINTED_LOAD(__ldca, "ca") WG_HINTED_LOAD(__ldcg, "cg") WG_HINTED_LOAD(__ldcs, "cs") WG_HINTED_LOAD(__ldlu, "lu")
WG_HINTED_LOAD(__ldcv, "cv")

// What it reads may not change while the kernel runs, so it is a load like any other.
template <class T> WG_DEVICE T __ldg(const T* from) { return *from; }

// The model has one kind of store.
#define WG_HINTED_STORE(name)                                                             \
    template <class T> WG_DEVICE void name(T* to, typename __warpglass_same<T>::type value) { \
        asm volatile("" : : : "memory");                                                  \
        *to = value;                                                                      \
        asm volatile("" : : : "memory");                                                  \
    }
WG_HINTED_STORE(__stwb) WG_HINTED_STORE(__stcg) WG_HINTED_STORE(__stcs) WG_HINTED_STORE(__stwt)

#define WG_SPACE(Name, name, text)                                                                          \
    WG_DEVICE unsigned __is##Name(const void* at) {                                                         \
        unsigned yes;                                                                                       \
        asm("{ .reg .pred p; isspacep." text " p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(yes) : "l"(at));      \
        return yes;                                                                                         \
    }                                                                                                       \
    WG_DEVICE __SIZE_TYPE__ __cvta_generic_to_##name(const void* at) {                                      \
        __SIZE_TYPE__ offset;                                                                               \
        asm("cvta.to." text ".u64 %0, %1;" : "=l"(offset) : "l"(at));                                       \
        return offset;                                                                                      \
    }                                                                                                       \
    WG_DEVICE void* __cvta_##name##_to_generic(__SIZE_TYPE__ offset) {                                      \
        void* at;                                                                                           \
        asm("cvta." text ".u64 %0, %1;" : "=l"(at) : "l"(offset));                                          \
        return at;                                                                                          \
    }
WG_SPACE(Global, global, "global") WG_SPACE(Shared, shared, "shared") WG_SPACE(Constant, constant, "const")
WG_SPACE(Local, local, "local")
