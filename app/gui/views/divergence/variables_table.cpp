#include "app/gui/views/divergence/variables_table.h"

#include <algorithm>

#include "app/common/qt_text.h"

namespace warpglass {
namespace {

constexpr double lane_column_width = 52;
constexpr double least_value_width = 68;

}  // namespace

VariablesTable::VariablesTable(const Look& look, const WarpTrace& trace)
    : Table(look, tr("Variables")), look_(look), trace_(trace) {
    setAccessibleDescription(tr("What the source's variables hold in each lane"));
    set_row_heights(19, 28);
}

void VariablesTable::refresh() {
    shown_ = {-1, 0};
    follow_cursor();
}

void VariablesTable::showEvent(QShowEvent* event) {
    Table::showEvent(event);
    follow_cursor();
}

void VariablesTable::resizeEvent(QResizeEvent* event) {
    Table::resizeEvent(event);
    follow_cursor();
}

void VariablesTable::follow_cursor() {
    if (!isVisible() || !trace_.exists()) return;
    const std::pair wanted{trace_.step_index(), width()};
    if (wanted == shown_) return;
    shown_ = wanted;
    const std::vector<int> variables = shown_variables();
    if (variables.empty()) {
        show_why_empty();
    } else {
        show_values(variables);
    }
}

std::vector<int> VariablesTable::shown_variables() const {
    const VariableHistory& history = trace_.variables();
    std::vector<int> variables;
    for (int variable = 0; variable < count_of(trace_.kernel().variables); ++variable) {
        if (history.is_used(variable)) variables.push_back(variable);
    }
    const int room = std::max(1, (width() - look_.scaled(lane_column_width)) / look_.scaled(least_value_width));
    const auto last_assigned = [&](int variable) { return history.after(trace_.step_index(), variable).step; };
    std::ranges::stable_sort(variables, std::greater<>(), last_assigned);
    variables.resize(std::min(room, count_of(variables)));
    std::ranges::sort(variables);
    return variables;
}

void VariablesTable::show_values(const std::vector<int>& variables) {
    std::vector<Column> columns{{tr("lane"), lane_column_width}};
    std::vector<Row> rows;
    for (int lane = 0; lane < trace_.lane_count(); ++lane) {
        const LaneMask working = trace_.step().lanes;
        const auto draw = [lane, is_on = (working & lane_bit(lane)) != 0,
                           color = trace_.color_of(working)](Painter& painter) {
            painter.chip(painter.area.adjusted(4, 1, -8, -1), is_on ? color : painter.colors.well,
                         QString::number(lane), 3, 11);
        };
        rows.push_back(
            {{{.text = QString::number(lane), .tip = tr("Thread %1").arg(trace_.thread_label(lane)), .draw = draw}}});
    }
    for (const int variable : variables) {
        const ptx::SourceVariable& declared = trace_.kernel().variables[variable];
        columns.push_back({.title = qt(declared.name), .align = Qt::AlignRight, .text_size = 12, .is_mono = true});
        const VariableHistory::Values values = trace_.variables().after(trace_.step_index(), variable);
        for (int lane = 0; lane < trace_.lane_count(); ++lane) {
            const bool is_on = (trace_.step().lanes & lane_bit(lane)) != 0;
            const bool is_new = values.step == trace_.step_index() && (values.assigned & lane_bit(lane)) != 0;
            const QString value = trace_.value_text_of(variable, values, lane);
            const QString tip = tr("%1, declared in line %2").arg(qt(declared.name)).arg(declared.line) + '\n' + value;
            rows[lane].cells.push_back({.text = value,
                                        .tone = is_on ? Tone::Plain : Tone::Muted,
                                        .is_bold = is_new,
                                        .tip = tip.trimmed(),
                                        .shade = is_new ? Shade::Lit : Shade::None});
        }
    }
    set_columns(std::move(columns));
    set_rows(std::move(rows));
}

void VariablesTable::show_why_empty() {
    const QString reason = trace_.settings().build == Build::Optimized ? tr("Optimized code has no variables.")
                                                                       : tr("No variable can be followed here.");
    const QString tip =
        tr("Shown are local numbers whose address is never taken, in code that clang compiled as written.");
    set_columns({{}});
    set_rows({{{{.text = reason, .tone = Tone::Muted, .tip = tip}}}});
}

}  // namespace warpglass
