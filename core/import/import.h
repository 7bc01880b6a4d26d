#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/dim3.h"

namespace warpglass {

/// One kernel's figures for one target. What the text doesn't say is unset.
struct ImportedKernel {
    std::string name;       ///< As the text has it: compilers' names are still mangled.
    std::optional<int> sm;  ///< 86 for sm_86.
    std::optional<int> regs;
    std::optional<int> smem;  ///< Static, less the driver's reserve.
    std::optional<int> dyn_smem;
    std::optional<int> barriers;
    std::optional<int> carveout;
    std::optional<Dim3> block;
    std::optional<Dim3> grid;
    std::optional<int> stack_bytes;
    std::optional<int> spill_store_bytes;
    std::optional<int> spill_load_bytes;

    bool operator==(const ImportedKernel&) const = default;
};

/// Finds the kernels in output of ptxas, nvlink, cuobjdump or Nsight Compute, whichever it is.
std::vector<ImportedKernel> import_kernels(std::string_view text);

/// The lines of pasted text, less what terminals, chat programs and word processors do to it.
std::vector<std::string> pasted_lines(std::string_view text);

// The readers behind it. Lines are as `pasted_lines` leaves them.
std::vector<ImportedKernel> read_compiler_log(const std::vector<std::string>& lines);
std::vector<ImportedKernel> read_profiler_text(const std::vector<std::string>& lines);
std::vector<ImportedKernel> read_profiler_csv(std::string_view text);

}  // namespace warpglass
