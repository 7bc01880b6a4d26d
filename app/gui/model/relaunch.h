#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/scenario/scenario.h"

/// What becomes of a launch when its code or its settings are edited.
namespace warpglass {

/// A kernel as it is first shown: with what its source says, and guesses for the rest. It blocks, and may reject.
Launch first_launch_of(const std::shared_ptr<const Program>& program, const std::string& kernel, Build build,
                       const std::function<bool()>& is_cancelled);

/// The same launch of edited code. What the user set stays, and what was guessed is guessed anew.
/// It blocks, and may reject.
Launch launch_after_edit(const std::shared_ptr<const Program>& program, const Launch& before,
                         const std::function<bool()>& is_cancelled);

/// Whether it refers to one of the scenario's shared buffers.
bool names_a_buffer(const Launch& launch);
/// For when another kernel has replaced one whose data came from a program.
void drop_unused_buffers(Scenario& scenario);

/// A part that the user has changed is no longer made up.
void credit_user_with_changes(const Launch& before, Launch& after);

}  // namespace warpglass
