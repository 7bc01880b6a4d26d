#include "core/driver/parallel.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace warpglass {

int core_count() { return tbb::info::default_concurrency(); }

void parallel_for(int count, const std::function<void(int)>& work, int most_threads) {
    tbb::task_arena arena(most_threads > 0 ? std::min(most_threads, core_count()) : core_count());
    arena.execute([&] { tbb::parallel_for(0, count, work, tbb::simple_partitioner()); });
}

}  // namespace warpglass
