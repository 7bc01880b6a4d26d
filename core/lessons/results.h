#pragma once

#include "core/driver/untimed.h"
#include "core/lessons/lesson.h"

/// What a kernel computed, and how that differs from what it should have.
namespace warpglass {

/// On one thread, since graders run many at once.
UntimedOptions untimed_options(std::int64_t most_instructions, const Observer& observer);

Results results_of(const Plan& plan, const UntimedRun& run);

struct WrongCell {
    std::int64_t index = 0;
    std::uint64_t bits = 0;
    std::uint64_t expected_bits = 0;
};

struct Difference {
    int launch = 0;
    int parameter = 0;
    ptx::Type type = ptx::Type::F32;
    std::int64_t cells = 0;
    std::int64_t wrong_cells = 0;
    std::vector<WrongCell> first;  ///< The first few of them.
    std::vector<bool> is_wrong;    ///< By cell, for a picture.
};

/// Of the first buffer that isn't as expected. Whole numbers must be equal. Others may be off by `tolerance` times
/// the expected value, or times 1 if that is more.
std::optional<Difference> difference_from(const Results& expected, const Plan& plan, const UntimedRun& run,
                                          double tolerance);

}  // namespace warpglass
