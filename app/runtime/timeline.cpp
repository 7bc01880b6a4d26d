#include "app/runtime/timeline.h"

#include <algorithm>

namespace warpglass::runtime {
namespace {

/// Handles below this are CUDA's names for the default stream.
constexpr std::uint64_t first_handle = 0x100;

int id_of(const void* handle) { return static_cast<int>(address_of(handle) - first_handle); }

}  // namespace

cudaStream_t Timeline::create_stream(bool is_blocking) {
    ++last_stream_;
    streams_[last_stream_] = {is_blocking};
    return pointer_to<CUstream_st>(first_handle + last_stream_);
}

void Timeline::destroy_stream(cudaStream_t handle) {
    const int stream = stream_of(handle);
    if (stream == 0) fail(cudaErrorInvalidResourceHandle);
    // Its work still comes before the default stream's.
    if (streams_[stream].is_blocking) follow(0, stream);
    streams_.erase(stream);
}

int Timeline::stream_of(cudaStream_t handle) {
    if (address_of(handle) < first_handle) return 0;
    if (!streams_.contains(id_of(handle))) fail(cudaErrorInvalidResourceHandle);
    return id_of(handle);
}

void Timeline::follow(int stream, int other) {
    order_.wait_for_stream(stream, other);
    streams_[stream].busy_until = std::max(streams_[stream].busy_until, streams_[other].busy_until);
}

void Timeline::begin_work(int stream) {
    if (stream != 0) {
        if (streams_[stream].is_blocking) follow(stream, 0);
        return;
    }
    for (const auto& [other, state] : streams_) {
        if (other != 0 && state.is_blocking) follow(0, other);
    }
}

double Timeline::add_work(int stream, Engine engine, double time_us) {
    const double start = std::max({host_time_, streams_[stream].busy_until, engines_[engine]});
    streams_[stream].busy_until = start + time_us;
    if (engine != Engine::None) engines_[engine] = start + time_us;
    last_end_ = std::max(last_end_, start + time_us);
    return start;
}

void Timeline::synchronize(int stream) {
    if (stream == 0) begin_work(stream);
    order_.synchronize_stream(stream);
    host_time_ = std::max(host_time_, streams_[stream].busy_until);
}

void Timeline::synchronize_device() {
    order_.synchronize_device();
    host_time_ = last_end_;
}

cudaEvent_t Timeline::create_event(bool is_timed) {
    ++last_event_;
    events_[last_event_] = {last_event_, is_timed};
    return pointer_to<CUevent_st>(first_handle + last_event_);
}

Timeline::Event& Timeline::event_of(cudaEvent_t handle) {
    const auto found = events_.find(id_of(handle));
    if (found == events_.end()) fail(cudaErrorInvalidResourceHandle);
    return found->second;
}

void Timeline::destroy_event(cudaEvent_t handle) { events_.erase(int{event_of(handle).id}); }

void Timeline::record(cudaEvent_t handle, int stream) {
    Event& event = event_of(handle);
    begin_work(stream);
    order_.record_event(event.id, stream);
    event.time = add_work(stream, Engine::None, 0);
    is_being_timed_ |= event.is_timed;
}

void Timeline::wait_for(cudaEvent_t handle, int stream) {
    const Event& event = event_of(handle);
    order_.wait_for_event(stream, event.id);
    streams_[stream].busy_until = std::max(streams_[stream].busy_until, event.time.value_or(0));
}

void Timeline::synchronize(cudaEvent_t handle) {
    const Event& event = event_of(handle);
    order_.synchronize_event(event.id);
    host_time_ = std::max(host_time_, event.time.value_or(0));
}

double Timeline::elapsed_us(cudaEvent_t start, cudaEvent_t end) {
    const Event& first = event_of(start);
    const Event& last = event_of(end);
    if (!first.time || !last.time || !first.is_timed || !last.is_timed) fail(cudaErrorInvalidResourceHandle);
    return *last.time - *first.time;
}

}  // namespace warpglass::runtime
