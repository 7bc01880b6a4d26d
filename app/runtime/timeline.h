#pragma once

#include <map>
#include <optional>

#include "app/runtime/cuda_api.h"
#include "core/driver/streams.h"

namespace warpglass::runtime {

/// What a piece of work holds while it runs. Work in different streams overlaps unless it needs the same one.
enum class Engine : std::uint8_t { None, Compute, CopyIn, CopyOut };

/// Streams and events. Work is done at once, in the order of the calls; this keeps the order that CUDA promises, for
/// the checkers, and the model time at which it would happen.
class Timeline {
public:
    explicit Timeline(Streams& order) : order_(order) {}

    cudaStream_t create_stream(bool is_blocking);
    void destroy_stream(cudaStream_t handle);
    /// 0 for the default stream, and from 1 as they were created. Fails the call for a handle that is none.
    int stream_of(cudaStream_t handle);
    /// Before work is queued: the default stream and the blocking ones wait for each other.
    void begin_work(int stream);
    /// Returns the work's start, in microseconds.
    double add_work(int stream, Engine engine, double time_us);
    void synchronize(int stream);
    void synchronize_device();

    cudaEvent_t create_event(bool is_timed);
    void destroy_event(cudaEvent_t handle);
    void record(cudaEvent_t handle, int stream);
    void wait_for(cudaEvent_t handle, int stream);
    void synchronize(cudaEvent_t handle);
    double elapsed_us(cudaEvent_t start, cudaEvent_t end);
    /// Whether the program has recorded an event that it could read a time from.
    bool is_being_timed() const { return is_being_timed_; }

private:
    struct Stream {
        bool is_blocking = true;
        double busy_until = 0;
    };
    struct Event {
        int id = 0;
        bool is_timed = true;
        std::optional<double> time;
    };

    Event& event_of(cudaEvent_t handle);
    void follow(int stream, int other);

    Streams& order_;
    std::map<int, Stream> streams_{{0, {}}};
    std::map<int, Event> events_;
    std::map<Engine, double> engines_;
    int last_stream_ = 0;
    int last_event_ = 0;
    double host_time_ = 0;
    double last_end_ = 0;
    bool is_being_timed_ = false;
};

}  // namespace warpglass::runtime
