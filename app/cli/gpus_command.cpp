#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/common/gpu_text.h"
#include "app/common/qt_text.h"
#include "core/gpu/catalog.h"
#include "core/gpu/overrides.h"

namespace warpglass::cli {
namespace {

std::string capability(const Gpu& gpu) {
    return gpu.arch.major == 0 ? "" : fmt::format("{}.{}", gpu.arch.major, gpu.arch.minor);
}

std::string_view kind_name(GpuKind kind) {
    switch (kind) {
        case GpuKind::Textbook: return "textbook";
        case GpuKind::Research: return "research";
        case GpuKind::Card: return "card";
        case GpuKind::Architecture: return "architecture";
    }
    return {};
}

Json gpu_json(Gpu gpu) {
    Json json{{"id", gpu.id},          {"name", gpu.name},          {"kind", kind_name(gpu.kind)},
              {"cc", capability(gpu)}, {"family", gpu.arch.family}, {"carveouts_kib", gpu.arch.carveouts_kib}};
    if (const Card* card = card_of(gpu)) json.update({{"source", card->source}, {"guessed", card->guessed}});
    json["time_note"] = GpuText::trust(gpu).toStdString();
    for (const Setting& setting : gpu_settings(gpu)) {
        json[setting.key] = setting.is_whole() ? Json(static_cast<int>(setting.value())) : Json(setting.value());
    }
    return json;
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
    print_answer(options.json, {{"gpus", list}}, rows);
    return exit_answer;
}

}  // namespace warpglass::cli
