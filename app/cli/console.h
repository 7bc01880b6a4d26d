#pragma once

namespace warpglass::cli {

/// While one lives, the standard streams carry UTF-8 and change no byte. Only Windows has to be told.
class Console {
public:
    Console();
    ~Console();  // NOLINT(performance-trivially-destructible): not on Windows
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    Console(Console&&) = delete;
    Console& operator=(Console&&) = delete;

private:
    [[maybe_unused]] unsigned earlier_code_page_ = 0;
};

}  // namespace warpglass::cli
