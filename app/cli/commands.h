#pragma once

#include "app/cli/options.h"

/// Each command prints its answer and returns the exit status, or rejects its input.
namespace warpglass::cli {

int list_gpus(const Options& options);
int list_kernels(const Options& options);
int show_occupancy(const Options& options);
int show_suggestion(const Options& options);
int show_import(const Options& options);
int show_run(const Options& options);
int show_sweep(const Options& options);
int exec_program(const Options& options);
int show_grades(const Options& options);
int write_student_copy(const Options& options);

}  // namespace warpglass::cli
