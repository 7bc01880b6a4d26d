// Streams and events.

#include "app/runtime/session.h"

using namespace warpglass::runtime;

namespace {

cudaError_t with_timeline(const std::function<void(Timeline&)>& work) {
    return Session::call([&](Session& session) { work(session.timeline); });
}

}  // namespace

cudaError_t cudaDeviceSynchronize() {
    return with_timeline([](Timeline& timeline) { timeline.synchronize_device(); });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
    return with_timeline(
        [&](Timeline& timeline) { answer(stream) = timeline.create_stream((flags & cudaStreamNonBlocking) == 0); });
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    return with_timeline([&](Timeline& timeline) { timeline.destroy_stream(stream); });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
    return with_timeline([&](Timeline& timeline) { timeline.synchronize(timeline.stream_of(stream)); });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) {
    return with_timeline([&](Timeline& timeline) { timeline.wait_for(event, timeline.stream_of(stream)); });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
    return with_timeline(
        [&](Timeline& timeline) { answer(event) = timeline.create_event((flags & cudaEventDisableTiming) == 0); });
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
    return with_timeline([&](Timeline& timeline) { timeline.destroy_event(event); });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    return with_timeline([&](Timeline& timeline) { timeline.record(event, timeline.stream_of(stream)); });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
    return with_timeline([&](Timeline& timeline) { timeline.synchronize(event); });
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end) {
    return with_timeline(
        [&](Timeline& timeline) { answer(milliseconds) = static_cast<float>(timeline.elapsed_us(start, end) / 1000); });
}
