#pragma once

#include <string>
#include <vector>

#include "core/ptx/usage.h"
#include "core/scenario/program.h"

namespace warpglass {

struct SignatureParameter {
    std::string name;           ///< From the source; empty when there is none.
    std::string declared_type;  ///< Likewise.
    ptx::Field field;
    std::vector<std::pair<int, ptx::Field>> members;  ///< Of a struct: the fields that are used, by offset.
    bool is_struct = false;
};

/// A kernel's parameters, from how its code uses them and, where the source says, how they are declared.
std::vector<SignatureParameter> signature_of(const Program& program, const ptx::Kernel& kernel);

}  // namespace warpglass
