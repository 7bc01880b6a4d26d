#include "app/gui/views/equalizer/action_table.h"

#include "app/gui/views/equalizer/policy_text.h"
#include "app/gui/widgets/controls.h"

namespace warpglass {
namespace {

/// The table's columns after the first.
constexpr std::array goals{Goal::Energy, Goal::Performance};

QComboBox* make_vote_box(Clock clock, const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    for (const Vote vote : every<Vote>()) box->addItem(PolicyText::vote(vote, clock), QVariant::fromValue(vote));
    return box;
}

template <class Value>
void select(QComboBox& box, Value value) {
    box.setCurrentIndex(box.findData(QVariant::fromValue(value)));
}

}  // namespace

ActionTablePane::ActionTablePane(Stage& stage)
    : stage_(stage),
      table_(new Table(stage.look, tr("Actions"))),
      reasoning_(make_label({}, "muted", true)),
      blocks_(new QComboBox),
      core_(make_vote_box(Clock::Core, tr("The vote on the core clock"))),
      memory_(make_vote_box(Clock::Memory, tr("The vote on the memory clock"))) {
    table_->setAccessibleDescription(tr("What Equalizer does for each class of kernel and each goal"));
    table_->setSelectionBehavior(QAbstractItemView::SelectItems);
    table_->set_row_heights(20, 40);
    table_->set_columns({{.width = 150}, {.title = tr("Energy mode")}, {.title = tr("Performance mode")}});
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { show_choice(); });

    blocks_->setAccessibleName(tr("The change of blocks"));
    for (const int change : {-1, 0, 1}) blocks_->addItem(PolicyText::block_change(change), change);
    for (QComboBox* box : {blocks_, core_, memory_})
        connect(box, &QComboBox::activated, this, [this] { edit_choice(); });
    restore_ = make_button(tr("Restore the table"), "link", [this] {
        stage_.document.edit([](Scenario& edited) { edited.equalizer.actions = standard_actions(); });
    });
    QWidget* editor = stack(Qt::Horizontal, {{blocks_, 0}, {core_, 0}, {memory_, 0}, {restore_, 0}, {nullptr, 1}}, 6);
    fill(*this, stack(Qt::Vertical, {{table_, 1}, {reasoning_, 0}, {editor, 0}}, 4));
}

void ActionTablePane::show_actions(const Scenario& scenario, std::optional<Diagnosis> current) {
    const bool is_same = actions_ == scenario.equalizer.actions && goal_ == goal_of(scenario.policy) &&
                         current_ == current && table_->model()->rowCount() > 0;
    if (is_same) return;
    actions_ = scenario.equalizer.actions;
    goal_ = goal_of(scenario.policy);
    current_ = current;
    restore_->setVisible(actions_ != standard_actions());
    fill_table();
    show_choice();
}

void ActionTablePane::fill_table() {
    std::vector<Row> rows;
    for (const Diagnosis diagnosis : equalizer_rules) {
        Row row{{{PolicyText::name(diagnosis), Tone::Plain, diagnosis == current_}}, true};
        for (const Goal goal : goals) {
            const bool is_current = diagnosis == current_ && goal == goal_;
            row.cells.push_back({.text = PolicyText::action(actions_[diagnosis][goal]),
                                 .tip = tr("Click for the reasoning, and to edit."),
                                 .shade = is_current ? Shade::Lit : Shade::None});
        }
        rows.push_back(std::move(row));
    }
    table_->set_rows(std::move(rows));
}

ActionTablePane::Choice ActionTablePane::choice() const {
    const QModelIndex chosen = table_->currentIndex();
    if (chosen.isValid())
        return {equalizer_rules[chosen.row()], chosen.column() == 0 ? goal_ : goals[chosen.column() - 1]};
    const bool has_class = current_ && current_ != Diagnosis::None;
    return {has_class ? *current_ : Diagnosis::CacheSensitive, goal_};
}

void ActionTablePane::show_choice() {
    const auto [diagnosis, goal] = choice();
    const Action& action = actions_[diagnosis][goal];
    reasoning_->setText(PolicyText::name(diagnosis) + ": " + PolicyText::reasoning(diagnosis, goal));
    select(*blocks_, action.blocks);
    select(*core_, action.core);
    select(*memory_, action.memory);
}

void ActionTablePane::edit_choice() {
    const Choice chosen = choice();
    const Action action{blocks_->currentData().toInt(), core_->currentData().value<Vote>(),
                        memory_->currentData().value<Vote>()};
    stage_.document.edit([&](Scenario& edited) { edited.equalizer.actions[chosen.diagnosis][chosen.goal] = action; });
}

}  // namespace warpglass
