#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/lessons/lesson.h"

/// The bundled lessons' answers, worked out apart from any run. A step goes by `lesson.step`, both from 1.
namespace warpglass::test {

const std::map<std::string, double>& right_numbers();

/// For each choice question: what each wrong choice, by its index, would make true of the run.
const std::map<std::string, std::map<int, Condition>>& wrong_choices();

}  // namespace warpglass::test
