#pragma once

#include <map>
#include <vector>

namespace warpglass {

/// Which launches must have ended before which. Launches are numbered from 0 as they are added, streams and events
/// by the caller.
class Streams {
public:
    /// Returns the earlier launches that this one doesn't have to wait for.
    std::vector<int> add_launch(int stream);
    int launches() const { return launches_; }

    void record_event(int event, int stream);
    /// What comes later in `stream` waits for what came before the event.
    void wait_for_event(int stream, int event);
    /// The same, for all that is in `other` now. The default stream of a program does this with every stream.
    void wait_for_stream(int stream, int other);

    // The host waits, so whatever it launches afterwards comes later.
    void synchronize_stream(int stream);
    void synchronize_event(int event);
    void synchronize_device();

private:
    /// For each stream, the last of its launches that is known to have ended.
    using Frontier = std::map<int, int>;

    static void advance(Frontier& frontier, const Frontier& to);
    void synchronize(const Frontier& frontier);

    int launches_ = 0;
    std::map<int, std::vector<int>> pending_;  ///< By stream: the launches that the host has not waited for.
    std::map<int, Frontier> streams_;
    std::map<int, Frontier> events_;
};

}  // namespace warpglass
