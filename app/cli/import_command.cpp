#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/scenario_flags.h"
#include "app/common/files.h"
#include "app/common/kernel_names.h"
#include "app/common/qt_text.h"
#include "core/import/device_log.h"
#include "core/import/import.h"

namespace warpglass::cli {
namespace {

QString cell(const std::optional<int>& value) { return value ? QString::number(*value) : "-"; }

Json kernel_json(const ImportedKernel& kernel) {
    Json json{{"name", nullptr},
              {"gpu", nullptr},
              {"regs", or_null(kernel.regs)},
              {"smem", or_null(kernel.smem)},
              {"dyn_smem", or_null(kernel.dyn_smem)},
              {"block", nullptr},
              {"barriers", or_null(kernel.barriers)},
              {"carveout", or_null(kernel.carveout)},
              {"stack", or_null(kernel.stack_bytes)},
              {"spill_stores", or_null(kernel.spill_store_bytes)},
              {"spill_loads", or_null(kernel.spill_load_bytes)}};
    if (!kernel.name.empty()) json["name"] = demangled(kernel.name);
    if (kernel.sm) json["gpu"] = fmt::format("sm_{}", *kernel.sm);
    if (kernel.block) json["block"] = kernel.block->count();
    return json;
}

/// What to give the other commands, so that they run on this device.
std::string flags_for(const ImportedDevice& device) {
    std::string flags = "--gpu " + device.gpu_id().value_or("G");
    for (const auto& [key, value] : device.overrides()) flags += fmt::format(" --set {}={}", key, value);
    return flags;
}

Json device_json(const ImportedDevice& device) {
    Json json{{"name", nullptr},
              {"gpu", or_null(device.gpu_id())},
              {"sms", or_null(device.sms)},
              {"core_mhz", or_null(device.core_mhz)},
              {"mem_gbps", or_null(device.mem_gbps)},
              {"l2_bytes", or_null(device.l2_bytes)},
              {"flags", flags_for(device)}};
    if (!device.name.empty()) json["name"] = device.name;
    return json;
}

void print_kernels(const std::vector<ImportedKernel>& kernels) {
    std::vector<QStringList> rows{
        {"gpu", "regs", "smem", "dyn_smem", "block", "barriers", "carveout", "spilled", "name"}};
    for (const ImportedKernel& kernel : kernels) {
        rows.push_back({kernel.sm ? "sm_" + cell(kernel.sm) : "-", cell(kernel.regs), cell(kernel.smem),
                        cell(kernel.dyn_smem), kernel.block ? qt(shape_text(*kernel.block)) : "-",
                        cell(kernel.barriers), cell(kernel.carveout), cell(kernel.spill_store_bytes),
                        qt(demangled(kernel.name))});
    }
    print_table(rows);
}

}  // namespace

int show_import(const Options& options) {
    const QString path = qt(options.required("FILE"));
    const std::string text = input_text(options, path);
    const std::vector<ImportedKernel> kernels = import_kernels(text);
    const std::vector<ImportedDevice> devices = import_devices(text);
    if (kernels.empty() && devices.empty()) reject(problem(ProblemKind::NothingImported).at({shown_name(path)}));

    if (options.json) {
        Json json{{"kernels", Json::array()}, {"devices", Json::array()}};
        for (const ImportedKernel& kernel : kernels) json["kernels"].push_back(kernel_json(kernel));
        for (const ImportedDevice& device : devices) json["devices"].push_back(device_json(device));
        print_json(json);
        return exit_answer;
    }
    if (!kernels.empty()) print_kernels(kernels);
    if (!kernels.empty() && !devices.empty()) print("\n");
    for (const ImportedDevice& device : devices)
        print(fmt::format("To run on {}: {}\n", device.name.empty() ? "this GPU" : device.name, flags_for(device)));
    return exit_answer;
}

}  // namespace warpglass::cli
