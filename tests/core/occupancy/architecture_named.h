#pragma once

#include "core/gpu/catalog.h"
#include "core/gpu/overrides.h"
#include "tests/support/support.h"

namespace warpglass::test {

inline Architecture arch(const char* name, const Overrides& edits = {}) {
    return ok(with_overrides(ok(find_gpu(name)), edits)).arch;
}

}  // namespace warpglass::test
