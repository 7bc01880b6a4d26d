#pragma once

#include <string_view>

namespace warpglass::test {

// Each takes any bytes, and must neither crash nor hang. libFuzzer drives them, and a test replays what it found.

void fuzz_ptx(std::string_view bytes);
void fuzz_scenario(std::string_view bytes);
void fuzz_importers(std::string_view bytes);

}  // namespace warpglass::test
