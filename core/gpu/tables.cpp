#include "core/gpu/tables.h"

#include <array>
#include <tuple>

namespace warpglass {

// From public microbenchmarks (Jia et al., Luo et al., RRZE gpu-benches, Volkov), whose methods differ by up to 45%
// on DRAM. Fermi's are GPGPU-Sim's. Kepler's shared, L1 and L2 figures are recalled.
Latencies latencies_of(int major, int minor) {
    static constexpr auto table = std::to_array<Latencies>({
        {2, 0, 11, 32, 39, 181, 299},
        {3, 0, 11, 26, 35, 200, 303},
        {5, 0, 6, 24, 82, 216, 375},
        {7, 0, 4, 19, 28, 212, 434},
        {7, 5, 4, 23, 32, 188, 472},
        {8, 0, 4, 29, 33, 205, 552},
        {8, 6, 4, 29, 33, 250, 557},
        {8, 9, 4, 30, 43, 273, 542},
        {9, 0, 4, 29, 32, 281, 689},
        {10, 0, 4, 34, 40, 295, 860},
        {12, 0, 4, 34, 44, 360, 936},
    });
    Latencies found = table.front();
    for (const Latencies& row : table) {
        if (std::tie(row.major, row.minor) <= std::tie(major, minor)) found = row;
    }
    return found;
}

}  // namespace warpglass
