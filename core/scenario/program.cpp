#include "core/scenario/program.h"

#include <algorithm>

#include "core/support/text.h"

namespace warpglass {

const SourceFile* Program::source_named(const std::string& name) const {
    const auto found = std::ranges::find(text_.sources, name, &SourceFile::name);
    return found == text_.sources.end() ? nullptr : &*found;
}

const DeclaredKernel* Program::declared(const std::string& kernel) const {
    const auto found = std::ranges::find(text_.outline.kernels, kernel, &DeclaredKernel::symbol);
    return found == text_.outline.kernels.end() ? nullptr : &*found;
}

bool Program::depends_on_gpu() const {
    return std::ranges::any_of(text_.sources,
                               [](const SourceFile& file) { return contains(file.text, "__CUDA_ARCH__"); });
}

Result<std::vector<ptx::Symbol>> Program::variables(Build build) const {
    const std::scoped_lock lock(mutex_);
    return module(available(build)).and_then(ptx::variables_of);
}

const Result<ptx::Module>& Program::module(Build build) const {
    auto& parsed = modules_[build];
    if (!parsed) parsed = ptx::parse_module(text_.ptx[build], text_.sources.empty() ? text_.name : text_.name + ".ptx");
    return *parsed;
}

Result<std::vector<std::string>> Program::kernel_names() const {
    const std::scoped_lock lock(mutex_);
    const auto& parsed = module(Build::AsWritten);
    if (!parsed) return failure(parsed.error());
    if (parsed->kernels.empty()) return failure(problem(ProblemKind::NoKernels).at({text_.name}));
    return parsed->kernels;
}

Result<std::shared_ptr<const ptx::Kernel>> Program::kernel(const std::string& name, Build build) const {
    build = available(build);
    const std::scoped_lock lock(mutex_);
    if (const auto known = kernels_[build].find(name); known != kernels_[build].end()) return known->second;
    const auto& parsed = module(build);
    if (!parsed) return failure(parsed.error());
    auto kernel = ptx::decode(*parsed, name).map([](ptx::Kernel decoded) {
        return std::make_shared<const ptx::Kernel>(std::move(decoded));
    });
    kernels_[build].emplace(name, kernel);
    return kernel;
}

}  // namespace warpglass
