#include "core/ptx/kernel.h"

#include <algorithm>

#include "core/ptx/control_flow.h"
#include "core/ptx/liveness.h"
#include "core/ptx/lowering.h"
#include "core/support/text.h"

namespace warpglass::ptx {
namespace {

Kernel analyzed(Kernel kernel) {
    const ControlFlow flow(kernel);
    const std::vector<int> rejoin_points = flow.immediate_post_dominators();
    for (int pc = 0; pc < kernel.length(); ++pc) kernel.code[pc].rejoin = rejoin_points[pc];
    LiveRanges ranges(kernel, flow);
    allocate_rows(kernel, ranges);
    return kernel;
}

/// Recursion is unrolled, as deep as a modest code size allows.
Kernel decode_as_deep_as_fits(const Module& module, const Function& entry) {
    constexpr int modest_size = 60'000;
    Kernel shallow = analyzed(Lowering(module, entry, 1).run());
    std::vector<Kernel> deeper;
    for (int depth = 2; depth <= 64; depth *= 2) {
        const Kernel& last = deeper.empty() ? shallow : deeper.back();
        if (last.recursion_depth == 0 || 2 * last.length() > modest_size) break;
        Result<Kernel> next = attempt([&] { return Lowering(module, entry, depth).run(); });
        if (!next) break;
        deeper.push_back(std::move(*next));
    }
    for (; !deeper.empty(); deeper.pop_back()) {
        Result<Kernel> kernel = attempt([&] { return analyzed(std::move(deeper.back())); });
        if (!kernel) continue;
        kernel->shallow = std::make_shared<const Kernel>(std::move(shallow));
        return std::move(*kernel);
    }
    return shallow;
}

}  // namespace

Place Kernel::place_ahead_of(int pc) const {
    while (code[pc].line < 0 && !code[pc].is_branch() && pc + 1 < length()) ++pc;
    return place_of(pc);
}

Place Kernel::place_of(int pc) const {
    for (int at = std::min(pc, length() - 1); at >= 0; --at) {
        if (code[at].line >= 0) return lines[code[at].line];
    }
    return lines.empty() ? Place{file} : lines.front();
}

Result<Kernel> decode(const Module& module, const std::string& kernel_name) {
    if (std::ranges::find(module.kernels, kernel_name) == module.kernels.end()) {
        return failure(
            problem(ProblemKind::UnknownKernel, kernel_name, joined(module.kernels, ", ")).at({module.file}));
    }
    return attempt([&] { return decode_as_deep_as_fits(module, module.functions.find(kernel_name)->second); });
}

Result<std::vector<Symbol>> variables_of(const Module& module) {
    return attempt([&] {
        Kernel user;
        const Function no_entry;
        Layout layout(module, no_entry, user);
        for (const auto& [name, variable] : module.variables) {
            if (variable.space == Space::Global || variable.space == Space::Const) layout.address_of(variable);
        }
        layout.finish();
        return std::move(user.symbols);
    });
}

}  // namespace warpglass::ptx
