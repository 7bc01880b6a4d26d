#pragma once

#include <functional>

namespace warpglass {

/// How many threads this computer can run at once.
int core_count();
/// Calls `work` with each index below `count`, on at most `most_threads` threads; 0 means one a core. It returns
/// when all are done, and rethrows a worker's exception.
void parallel_for(int count, const std::function<void(int)>& work, int most_threads = 0);
/// Calls both, at once if a thread is free.
void do_both(const std::function<void()>& first, const std::function<void()>& second);

}  // namespace warpglass
