#include "core/driver/parallel.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_invoke.h>
#include <oneapi/tbb/task_arena.h>

namespace warpglass {

int core_count() { return tbb::info::default_concurrency(); }

void parallel_for(int count, const std::function<void(int)>& work, int most_threads) {
    const auto run = [&] { tbb::parallel_for(0, count, work, tbb::simple_partitioner()); };
    if (most_threads > 0 && most_threads < core_count()) {
        tbb::task_arena(most_threads).execute(run);
    } else {
        run();
    }
}

void do_both(const std::function<void()>& first, const std::function<void()>& second) {
    tbb::parallel_invoke(second, first);
}

}  // namespace warpglass
