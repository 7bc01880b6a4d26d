#include "core/simulation/map_data.h"

#include <algorithm>

namespace warpglass {

Result<DataMap> map_data(const std::shared_ptr<const Plan>& plan, int launch, std::int64_t block, Observer observer) {
    DataMap outline{.launch = launch, .block = block};
    for (const PlannedBuffer& buffer : plan->launches[launch].arguments.buffers) {
        // Two parameters may point into one shared buffer.
        const auto known = std::ranges::find(outline.buffers, buffer.dense_address, &BufferMap::dense_address);
        if (known != outline.buffers.end()) continue;
        outline.buffers.push_back({.parameter = buffer.parameter,
                                   .name = buffer.name,
                                   .dense_address = buffer.dense_address,
                                   .type = buffer.spec.type,
                                   .count = buffer.spec.count});
    }
    DataMapper mapper(std::move(outline));
    observer.listeners.push_back(&mapper);
    return simulate(plan, {}, observer).map([&](const Run&) { return mapper.take(); });
}

}  // namespace warpglass
