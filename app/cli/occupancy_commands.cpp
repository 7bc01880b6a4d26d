#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/scenario_flags.h"
#include "app/common/files.h"
#include "app/common/messages.h"
#include "app/common/occupancy_text.h"
#include "app/common/qt_text.h"
#include "core/gpu/catalog.h"
#include "core/import/batch.h"
#include "core/import/csv.h"

namespace warpglass::cli {
namespace {

Gpu gpu_from(const Options& options) {
    return value_or_reject(
        with_overrides(value_or_reject(find_gpu(options.required("--gpu"))), options.pairs("--set")));
}

Demand demand_from(const Options& options) {
    Demand demand;
    for (const char* column : {"block", "regs", "smem", "dyn_smem", "smem_per_thread", "carveout", "barriers"}) {
        const std::string flag = "--" + replaced(column, "_", "-");
        if (const auto text = options.text(flag)) set_figure(demand, column, flag, *text);
    }
    if (!options.has("--regs")) remark(Messages::of(problem(ProblemKind::DefaultUsed, "--regs", demand.regs)));
    return demand;
}

std::vector<std::string> limiter_names(const Occupancy& result) {
    std::vector<std::string> names;
    for (const Resource resource : result.limited_by()) names.emplace_back(resource_names[resource]);
    return names;
}

Json occupancy_json(const Occupancy& result) {
    Json json{
        {"blocks_per_sm", result.blocks_per_sm}, {"warps_per_sm", result.warps_per_sm}, {"occupancy", result.fraction}};
    for (const Resource resource : every<Resource>()) {
        json["limits"][std::string(resource_names[resource])] = or_null(result.resources[resource].limit);
    }
    json["limited_by"] = limiter_names(result);
    if (result.refusal) json["reason"] = Messages::of(*result.refusal).toStdString();
    if (result.needs_opt_in && !result.refusal) json["note"] = OccupancyText::opt_in_note().toStdString();
    return json;
}

int show_batch(const Options& options, const QString& path) {
    for (const char* flag : {"--gpu", "--block", "--regs", "--smem", "--dyn-smem", "--smem-per-thread", "--carveout",
                             "--barriers", "--grid"}) {
        if (options.has(flag)) reject(problem(ProblemKind::Contradiction, "--batch", flag));
    }
    const BatchTable batch =
        value_or_reject(run_batch(input_text(options, path), shown_name(path), options.pairs("--set")));
    warn(batch.warnings);
    std::vector<std::string> header = batch.columns;
    header.insert(header.end(), {"blocks_per_sm", "warps_per_sm", "occupancy", "limited_by"});
    if (!options.json) print(csv_line(header));

    Json rows = Json::array();
    for (BatchRow row : batch.rows) {
        const Occupancy& result = row.occupancy;
        if (options.json) {
            Json& json = rows.emplace_back(Json::object());
            for (std::size_t i = 0; i < row.cells.size(); ++i) json[header[i]] = row.cells[i];
            json.update(occupancy_json(result));
            continue;
        }
        row.cells.insert(row.cells.end(), {std::to_string(result.blocks_per_sm), std::to_string(result.warps_per_sm),
                                           fmt::format("{}", result.fraction), joined(limiter_names(result), " ")});
        print(csv_line(row.cells));
    }
    if (options.json) print_json(rows);
    return exit_answer;
}

void print_occupancy(const Gpu& gpu, const Demand& demand, const Occupancy& result) {
    print_line(OccupancyText::headline(result));
    print_line(OccupancyText::explanation(gpu.arch, demand) + '\n');
    std::vector<QStringList> rows;
    QString last_title;
    for (const Step& step : worked_steps(gpu.arch, demand)) {
        const QString title = step.kind == StepKind::Result ? "Result" : OccupancyText::name(step.resource);
        rows.push_back({title == last_title ? "" : title, OccupancyText::step(step)});
        last_title = title;
    }
    if (!result.refusal) {
        rows.emplace_back();
        for (const Axis axis : every<Axis>())
            rows.push_back(
                {OccupancyText::name(axis).section(',', 0, 0), OccupancyText::headroom(gpu.arch, demand, axis)});
    }
    print_table(rows);
    if (result.needs_opt_in && !result.refusal) print_line("\nNote: " + OccupancyText::opt_in_note());
}

/// The SM may have room for a block, and the launch still fail on its grid.
int show_refused_grid(const Options& options, Occupancy result, const Refusal& refusal) {
    result.blocks_per_sm = 0;
    result.warps_per_sm = 0;
    result.fraction = 0;
    result.refusal = refusal;
    if (options.json) {
        Json json = occupancy_json(result);
        json.update({{"waves", 0.0}, {"tail_blocks", 0}});
        print_json(json);
    } else {
        print_line(OccupancyText::headline(result));
        print_line(Messages::of(refusal));
    }
    return exit_answer;
}

}  // namespace

int show_occupancy(const Options& options) {
    if (const auto batch = options.text("--batch")) return show_batch(options, qt(*batch));
    const Gpu gpu = gpu_from(options);
    options.required("--block");
    const Demand demand = demand_from(options);
    const Occupancy result = occupancy(gpu.arch, demand);
    std::optional<Waves> passes;
    if (const auto text = options.text("--grid")) {
        const Dim3 grid = value_or_reject(parse_shape("--grid", *text));
        if (const auto refusal = grid_refusal(gpu.arch, grid)) return show_refused_grid(options, result, *refusal);
        passes = waves(grid.count(), result.blocks_per_sm, gpu.timing.sms);
    }
    if (!options.json) {
        print_occupancy(gpu, demand, result);
        if (passes && !result.refusal) print_line('\n' + OccupancyText::waves(*passes));
        return exit_answer;
    }
    Json json = occupancy_json(result);
    if (!result.refusal) json["most_dyn_smem"] = or_null(most_dynamic_smem(gpu.arch, demand, result.blocks_per_sm));
    if (!options.has("--regs")) json["regs_from"] = "default";
    if (passes) json.update({{"waves", passes->count}, {"tail_blocks", passes->tail_blocks}});
    print_json(json);
    return exit_answer;
}

int show_suggestion(const Options& options) {
    const Gpu gpu = gpu_from(options);
    Demand demand = demand_from(options);
    // As in CUDA's API, a limit of 0 is none.
    std::optional<int> max_block = options.count("--max-block", 0, 1 << 20);
    if (max_block == 0) max_block.reset();
    const Suggestion best = suggest(gpu, demand, max_block);
    // When nothing launches, the smallest block shows why.
    demand.block = {std::min(warp_size, max_block.value_or(warp_size))};
    if (best.block_size > 0) demand.block = {best.block_size};
    const Occupancy result = occupancy(gpu.arch, demand);
    const QString reason = result.refusal ? Messages::of(*result.refusal) : QString();

    if (options.json) {
        Json json{{"block_size", best.block_size},
                  {"min_grid_size", best.min_grid_size},
                  {"occupancy", best.occupancy},
                  {"ties", best.ties}};
        if (!options.has("--regs")) json["regs_from"] = "default";
        if (result.refusal) json["reason"] = reason.toStdString();
        print_json(json);
    } else if (result.refusal) {
        print_line(reason);
    } else {
        QStringList ties;
        for (const int size : best.ties) ties << QString::number(size);
        QString borrowed;
        if (gpu.kind == GpuKind::Architecture)
            borrowed = QString(", for %1 SMs; name a card or --set sms=N for yours").arg(gpu.timing.sms);
        print_table({{"Block size", grouped(best.block_size)},
                     {"Smallest full grid", grouped(best.min_grid_size) + " blocks" + borrowed},
                     {"Occupancy", percent(best.occupancy)},
                     {"Sizes that tie", ties.join(' ')}});
        print_line('\n' + OccupancyText::launch_lines("kernel", demand, result, {best.min_grid_size}));
    }
    return exit_answer;
}

}  // namespace warpglass::cli
