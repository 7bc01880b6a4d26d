// `tile[i] = inside ? in[j] : 0` is a branch in PTX. The assembler guards the load instead, and so can start all of a
// tile's loads before the first store waits for one. A warp here does follow the branches, so its stores go ahead
// without their data and the next barrier waits for it, which takes the same time. An asynchronous copy does so too.

#include <vector>

#include "core/timing/draft.h"

namespace warpglass {

void defer_tile_stores(Drafts& drafts, const ptx::Kernel& kernel) {
    struct Deferred {
        OperationDraft* store;
        int reg;
    };
    constexpr int not_loaded = -1;
    std::vector<int> loaded_in_stretch(kernel.registers.size(), not_loaded);
    std::vector<Deferred> deferred;
    for (OperationDraft& draft : drafts) {
        const ptx::Instruction& instruction = kernel.code[draft.pc];
        if (draft.access.is_global_load()) {
            for (const int reg : draft.writes) loaded_in_stretch[reg] = draft.stretch;
        } else if (draft.access.kind == AccessKind::Store && !draft.access.is_global) {
            for (const int reg : draft.reads) {
                const bool is_from_elsewhere = loaded_in_stretch[reg] != draft.stretch || instruction.is_async;
                if (loaded_in_stretch[reg] != not_loaded && is_from_elsewhere) deferred.push_back({&draft, reg});
            }
        } else if (instruction.opcode == ptx::Opcode::Barrier) {
            for (const auto& [store, reg] : deferred) {
                std::erase(store->reads, reg);
                draft.reads.push_back(reg);
            }
            deferred.clear();
        } else if (instruction.opcode == ptx::Opcode::Branch && instruction.target <= draft.pc) {
            deferred.clear();
        }
    }
}

}  // namespace warpglass
