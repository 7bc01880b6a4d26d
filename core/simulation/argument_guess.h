#pragma once

#include <string>
#include <vector>

#include "core/scenario/scenario.h"
#include "core/scenario/signature.h"

namespace warpglass {

/// The choices that trial runs vary.
struct Guess {
    int size = 0;            ///< For every parameter that looks like a size; 0 for the problem's own.
    bool is_signed = false;  ///< Whether data is spread about zero.
    int largest_int = 99;
    std::vector<std::int64_t> growth;  ///< Per parameter: a buffer's length, in threads of the launch.
    std::int64_t halo = 0;  ///< Elements on either side of every buffer, for a stencil that is given `data + RADIUS`.
};

/// Sets the launch's arguments and the fills of its `__constant__` data.
void write_arguments(Launch& launch, const ptx::Kernel& kernel, const std::vector<SignatureParameter>& signature,
                     const Guess& guess);

}  // namespace warpglass
