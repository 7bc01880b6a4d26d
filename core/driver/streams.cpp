#include "core/driver/streams.h"

#include <algorithm>

namespace warpglass {

std::vector<int> Streams::add_launch(int stream) {
    Frontier& frontier = streams_[stream];
    std::vector<int> unordered;
    for (const auto& [other, launches] : pending_) {
        const int last_ended = frontier.contains(other) ? frontier.at(other) : -1;
        unordered.insert(unordered.end(), std::ranges::upper_bound(launches, last_ended), launches.end());
    }
    std::ranges::sort(unordered);
    frontier[stream] = launches_;
    pending_[stream].push_back(launches_);
    ++launches_;
    return unordered;
}

void Streams::advance(Frontier& frontier, const Frontier& to) {
    for (const auto& [stream, launch] : to) {
        const auto entry = frontier.try_emplace(stream, launch).first;
        entry->second = std::max(entry->second, launch);
    }
}

void Streams::record_event(int event, int stream) { events_[event] = streams_[stream]; }

void Streams::wait_for_event(int stream, int event) { advance(streams_[stream], events_[event]); }

void Streams::wait_for_stream(int stream, int other) { advance(streams_[stream], streams_[other]); }

void Streams::synchronize(const Frontier& frontier) {
    for (const auto& [stream, last_ended] : frontier) {
        std::vector<int>& launches = pending_[stream];
        launches.erase(launches.begin(), std::ranges::upper_bound(launches, last_ended));
    }
}

void Streams::synchronize_stream(int stream) { synchronize(streams_[stream]); }

void Streams::synchronize_event(int event) { synchronize(events_[event]); }

void Streams::synchronize_device() { pending_.clear(); }

}  // namespace warpglass
