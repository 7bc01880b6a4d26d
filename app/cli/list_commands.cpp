#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/common/bundled.h"
#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "core/gpu/catalog.h"
#include "core/import/import.h"

namespace warpglass::cli {
namespace {

std::string capability(const Gpu& gpu) {
    return gpu.arch.major == 0 ? "" : fmt::format("{}.{}", gpu.arch.major, gpu.arch.minor);
}

Json gpu_json(Gpu gpu) {
    constexpr std::array kinds{"textbook", "research", "card", "architecture"};
    Json json{{"id", gpu.id},          {"name", gpu.name},          {"kind", kinds[static_cast<std::size_t>(gpu.kind)]},
              {"cc", capability(gpu)}, {"family", gpu.arch.family}, {"carveouts_kib", gpu.arch.carveouts_kib}};
    for (const Setting& setting : gpu_settings(gpu)) {
        json[setting.key] = setting.is_whole() ? Json(static_cast<int>(setting.value())) : Json(setting.value());
    }
    return json;
}

QString cell(const std::optional<int>& value) { return value ? QString::number(*value) : "-"; }

Json kernel_json(const ImportedKernel& kernel) {
    return {{"name", kernel.name.empty() ? Json(nullptr) : Json(demangled(kernel.name))},
            {"gpu", kernel.sm ? Json(fmt::format("sm_{}", *kernel.sm)) : Json(nullptr)},
            {"regs", or_null(kernel.regs)},
            {"smem", or_null(kernel.smem)},
            {"dyn_smem", or_null(kernel.dyn_smem)},
            {"block", kernel.block ? Json(kernel.block->count()) : Json(nullptr)},
            {"barriers", or_null(kernel.barriers)},
            {"carveout", or_null(kernel.carveout)},
            {"stack", or_null(kernel.stack_bytes)},
            {"spill_stores", or_null(kernel.spill_store_bytes)},
            {"spill_loads", or_null(kernel.spill_load_bytes)}};
}

}  // namespace

int list_gpus(const Options& options) {
    std::vector<Gpu> gpus(gpu_catalog().begin(), gpu_catalog().end());
    const auto one = options.text("--gpu");
    if (one) gpus = {value_or_reject(find_gpu(*one))};
    Json list = Json::array();
    std::vector<QStringList> rows{{"id", "name", "cc", "SMs", "threads/SM", "blocks/SM", "registers/SM", "shared/SM"}};
    for (Gpu& gpu : gpus) {
        gpu = value_or_reject(with_overrides(gpu, options.pairs("--set")));
        list.push_back(gpu_json(gpu));
        rows.push_back({qt(gpu.id), qt(gpu.name), qt(capability(gpu)),
                        gpu.kind == GpuKind::Architecture ? "-" : grouped(gpu.timing.sms),
                        grouped(gpu.arch.max_threads_per_sm), grouped(gpu.arch.max_blocks_per_sm),
                        grouped(gpu.arch.regs_per_sm), byte_size(gpu.arch.smem_per_sm)});
    }
    if (one) {
        rows.clear();
        for (const auto& figure : list.front().items()) rows.push_back({qt(figure.key()), qt(figure.value().dump())});
    }
    options.json ? print_json({{"gpus", list}}) : print_table(rows);
    return exit_answer;
}

int list_kernels(const Options& options) {
    Json list = Json::array();
    std::vector<QStringList> rows{{"name", "block", "registers", "knobs", "arguments"}};
    for (const std::string& name : bundled_names()) {
        const Launch launch = bundled_launch(name).value_or(Launch{});
        Json knobs = Json::object();
        QStringList settings;
        for (const Knob& knob : launch.knobs) {
            knobs[knob.name] = knob.value;
            settings << qt(knob.name) + '=' + QString::number(knob.value);
        }
        list.push_back({{"name", name},
                        {"block", shape_text(launch.block)},
                        {"regs", launch.regs},
                        {"knobs", knobs},
                        {"args", launch.arguments}});
        rows.push_back({qt(name), qt(shape_text(launch.block)), grouped(launch.regs), settings.join(' '),
                        qt(joined(launch.arguments, " "))});
    }
    options.json ? print_json({{"kernels", list}}) : print_table(rows);
    return exit_answer;
}

int show_import(const Options& options) {
    const QString path = qt(options.required("FILE"));
    const std::vector<ImportedKernel> kernels = import_kernels(value_or_reject(read_text(path)));
    if (kernels.empty()) reject(problem(ProblemKind::NothingImported).at({shown_name(path)}));

    Json list = Json::array();
    std::vector<QStringList> rows{
        {"gpu", "regs", "smem", "dyn_smem", "block", "barriers", "carveout", "spilled", "name"}};
    for (const ImportedKernel& kernel : kernels) {
        list.push_back(kernel_json(kernel));
        rows.push_back({kernel.sm ? "sm_" + cell(kernel.sm) : "-", cell(kernel.regs), cell(kernel.smem),
                        cell(kernel.dyn_smem), kernel.block ? qt(shape_text(*kernel.block)) : "-",
                        cell(kernel.barriers), cell(kernel.carveout), cell(kernel.spill_store_bytes),
                        qt(demangled(kernel.name))});
    }
    options.json ? print_json({{"kernels", list}}) : print_table(rows);
    return exit_answer;
}

}  // namespace warpglass::cli
