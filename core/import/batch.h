#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/gpu/overrides.h"
#include "core/occupancy/occupancy.h"

namespace warpglass {

struct BatchRow {
    std::vector<std::string> cells;  ///< As given, one per column.
    Occupancy occupancy;
};

struct BatchTable {
    std::vector<std::string> columns;
    std::vector<BatchRow> rows;
    Warnings warnings;  ///< Unknown columns, and the defaults that stood in for what they may have meant.
};

/// Works out each launch of a table with the columns gpu, block, regs, smem, dyn_smem, carveout and barriers.
Result<BatchTable> run_batch(std::string_view text, const std::string& file, const Overrides& overrides);

/// Sets one figure of a demand by its column name or flag. Rejects text that doesn't fit.
void set_figure(Demand& demand, std::string_view column, std::string_view shown_as, std::string_view text);

}  // namespace warpglass
