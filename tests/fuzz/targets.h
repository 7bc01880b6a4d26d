#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warpglass::test {

// Each takes any bytes, and must neither crash nor hang. libFuzzer drives them, and a test replays what it found.

void fuzz_ptx(std::string_view bytes);
void fuzz_scenario(std::string_view bytes);
void fuzz_importers(std::string_view bytes);
/// What is read around a compile: notebooks, macros, a compiler's messages and its PTX.
void fuzz_sources(std::string_view bytes);
/// What a student hands in for the lesson in cases/submission/solved.warpglass.
void fuzz_submission(std::string_view bytes);
/// The bytes choose calls of the CUDA runtime, and their arguments.
void fuzz_runtime(std::string_view bytes);

/// The files that are kept for a target.
std::vector<std::string> fuzz_cases(const std::string& target);

}  // namespace warpglass::test
