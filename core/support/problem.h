#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <exception>
#include <new>
#include <string>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

namespace warpglass {

/// What went wrong. The comment on each kind lists its details, which the app puts into a sentence.
enum class ProblemKind : std::uint8_t {
    // Files and settings
    CannotRead,       // the system's reason
    CannotWrite,      // the system's reason
    NotText,          //
    UnknownEncoding,  // the name
    PastLimit,        // Limit (as a number), the amount, the most allowed
    UnknownGpu,       // the name, the nearest known name
    UnknownSetting,   // the key, the nearest known key
    NotANumber,       // what it was for, the text
    OutOfRange,       // what it was for, the value, the least, the most
    NotAShape,        // what it was for, the text
    NotAChoice,       // what it was for, the text, the choices
    NotKeyValue,      // the text
    Contradiction,    // two options
    MissingOption,    // the option
    // Tables
    MissingColumn,    // the column
    DuplicateColumn,  // the column
    MissingCell,      // the column
    RaggedRow,        // its cells, the header's cells
    OpenQuote,        //
    AmbiguousNumber,  // the column, the text
    NothingImported,  //
    // Scenario files
    BadJson,      // the parser's account
    NewerFormat,  // the file's format, ours
    BadField,     // the field
    // Warnings: the input was read all the same
    InvalidBytes,   // the encoding
    UnknownField,   // the field, the nearest known one or nothing
    RepeatedField,  // the field
    UnknownColumn,  // the column
    DefaultUsed,    // the column, the default
    // PTX
    PtxExpected,             // what was expected, what was found
    PtxUnexpected,           // what was found
    PtxUnterminated,         // the opening token
    PtxUndeclared,           // the name
    PtxRedeclared,           // the name
    PtxBadOperands,          // the instruction
    UnsupportedInstruction,  // the instruction
    UnsupportedCall,         // the function
    UnsupportedAddressSize,  //
    UnsupportedFeature,      // what the kernel uses
    NeedsNewerGpu,           // the instruction or function, the least sm number that has it, the GPU's
    // Kernels and launches
    NoKernels,         //
    UnknownKernel,     // the name, the file's kernels
    AmbiguousKernel,   // the candidates
    UnknownSymbol,     // the name
    ArgumentCount,     // the kernel, its parameters, the arguments given
    BadArgument,       // the parameter's index, the text
    ArgumentMismatch,  // the parameter's index, the text, the parameter's type
    NotABuffer,        // the parameter's index
    CannotLaunch,      // Obstacle (as a number), the amount, the most allowed, the most threads, the most registers
    NotTimed,          //
    UrgentLaunchSharesStream,
    UnknownBuffer,    // the name
    DuplicateBuffer,  // the name
    BadBuffer,        // the name, the text
    // Compiling
    NoCompiler,      // the compiler
    CompileFailed,   // the compiler's message
    CompileTimeout,  // seconds
    Cancelled,       //
    OutOfMemory,     //
    Internal,        // the exception's account
    // From the app
    Worded,  // a sentence that is already in the user's language
};

/// The sizes that input may not exceed. limits.h has the figures.
enum class Limit : std::uint8_t {
    FileBytes,
    Nesting,
    Registers,
    Instructions,
    VariableBytes,
    LocalBytes,
    BufferBytes,
    ResidentBytes,
    ResidentWarps,
    GridBlocks,
    Launches,
    Fields,
    Kernels,
    LiveValues,
    LessonSteps,
    Choices,
    ConstantBytes,
    DeviceBytes,
    Allocations,
    SweepPoints,
};

struct Place {
    std::string file;
    int line = 0;  ///< From 1; 0 when the whole file is meant.

    bool operator==(const Place&) const = default;
};

struct Problem {
    ProblemKind kind = ProblemKind::Cancelled;
    std::vector<std::string> details;
    Place place;

    Problem at(Place where) && {
        place = std::move(where);
        return std::move(*this);
    }
};

/// What a reader ignored or assumed. The input was read all the same, and the user should hear of it.
using Warnings = std::vector<Problem>;

template <class... Details>
Problem problem(ProblemKind kind, const Details&... details) {
    return {kind, {fmt::format("{}", details)...}, {}};
}

inline Problem past_limit(Limit limit, std::uint64_t amount, std::uint64_t most) {
    return problem(ProblemKind::PastLimit, static_cast<int>(limit), amount, most);
}

template <class T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> failure(Problem cause) { return tl::unexpected<Problem>(std::move(cause)); }

/// Carries a problem out of deep recursion. Front doors turn it into a Result with `attempt`.
struct Rejection : std::exception {
    explicit Rejection(Problem reason) : cause(std::move(reason)) {}
    const char* what() const noexcept override { return "input rejected"; }
    Problem cause;
};

[[noreturn]] inline void reject(Problem cause) { throw Rejection(std::move(cause)); }

template <class T>
T value_or_reject(Result<T> result) {
    if (!result) reject(std::move(result.error()));
    return std::move(*result);
}

inline void value_or_reject(Result<void> result) {
    if (!result) reject(std::move(result.error()));
}

template <class Work>
auto attempt(Work&& work) -> Result<decltype(work())> {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            std::forward<Work>(work)();
            return {};
        } else {
            return std::forward<Work>(work)();
        }
    } catch (Rejection& rejection) {
        return failure(std::move(rejection.cause));
    }
}

/// As `attempt`, for a worker thread, where an exception that got out would end the program.
template <class Work>
auto attempt_anything(Work&& work) -> Result<decltype(work())> {
    try {
        return attempt(std::forward<Work>(work));
    } catch (const std::bad_alloc&) {
        return failure(problem(ProblemKind::OutOfMemory));
    } catch (const std::exception& error) {
        return failure(problem(ProblemKind::Internal, error.what()));
    }
}

}  // namespace warpglass
