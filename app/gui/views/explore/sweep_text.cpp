#include "app/gui/views/explore/sweep_text.h"

#include <algorithm>

#include "app/common/messages.h"
#include "app/common/qt_text.h"

namespace warpglass {

QString SweepText::name(SweepOver over) {
    switch (over) {
        case SweepOver::Block: return tr("Over block size");
        case SweepOver::Shape: return tr("Over block shape");
        case SweepOver::MaxBlocks: return tr("Over resident blocks");
        case SweepOver::Count: break;
    }
    return {};
}

QString SweepText::axis_name() const {
    if (!points_.empty() && !points_.front().define.empty()) return qt(points_.front().define).section('=', 0, 0);
    switch (over_) {
        case SweepOver::Block: return tr("Threads per block");
        case SweepOver::Shape: return tr("Block shape");
        case SweepOver::MaxBlocks: return tr("Resident blocks per SM");
        case SweepOver::Count: break;
    }
    return {};
}

QString SweepText::label(int point) const {
    const SweepPoint& shown = points_[point];
    if (!shown.define.empty()) return qt(shown.define);
    switch (over_) {
        case SweepOver::Block: return shape_label(shown.block);
        case SweepOver::Shape: return QString("%1×%2").arg(shown.block.x).arg(shown.block.y);
        case SweepOver::MaxBlocks: return QString::number(shown.blocks_per_sm);
        case SweepOver::Count: break;
    }
    return {};
}

QString SweepText::tip(int point) const {
    const std::optional<SweepResult>& result = results_[point];
    QString time = tr("Not run yet.");
    if (result && result->has_time())
        time = tr("%1 µs of model time. Click to load it.").arg(brief(result->time_us, 2));
    if (result && !result->has_time()) time = Messages::why_untimed(*result);
    return tr("%1: %2 occupancy").arg(label(point), percent(points_[point].occupancy)) + '\n' + time;
}

QString SweepText::title() const {
    const int best = *ranking_.fastest;
    if (ranking_.timed == 1) return tr("Only %1 has a time").arg(label(best));
    if (!ranking_.has_winner()) {
        QStringList labels;
        for (int i = 0; i < count_of(points_); ++i) {
            if (ranking_.is_among_best(i)) labels << label(i);
        }
        if (labels.size() == ranking_.timed)
            return tr("No launch is faster than the others: all %1 tie").arg(labels.size());
        if (labels.size() > 4) return tr("%1 launches tie for fastest").arg(labels.size());
        return tr("A tie for fastest: %1").arg(labels.join(", "));
    }
    QString pattern = tr("Blocks of %1 are fastest, at %2 occupancy");
    if (over_ == SweepOver::MaxBlocks) pattern = tr("A cap of %1 per SM is fastest, at %2 occupancy");
    if (!points_[best].define.empty()) pattern = tr("%1 is fastest, at %2 occupancy");
    return pattern.arg(label(best), percent(points_[best].occupancy));
}

QString SweepText::fullest_note() const {
    const double most = std::ranges::max(points_, {}, &SweepPoint::occupancy).occupancy;
    std::optional<double> best_of_fullest;
    for (int i = 0; i < count_of(points_); ++i) {
        if (points_[i].occupancy < most || !results_[i] || !results_[i]->has_time()) continue;
        if (ranking_.is_among_best(i)) return {};
        best_of_fullest = std::min(best_of_fullest.value_or(results_[i]->time_us), results_[i]->time_us);
    }
    if (!best_of_fullest) return {};
    return tr("The fullest is not the fastest: at %1 the best takes %2× as long.")
        .arg(percent(most), decimal(share(*best_of_fullest, results_[*ranking_.fastest]->time_us), 2));
}

/// A launch that the GPU would refuse is hatched in the chart. Any other failure needs words.
QString SweepText::untimed_note() const {
    const auto has_failed = [](const std::optional<SweepResult>& result) {
        return result && !result->has_time() && !result->cannot_launch();
    };
    const auto first = std::ranges::find_if(results_, has_failed);
    if (first == results_.end()) return {};
    return tr("Launches with no time: %1. %2")
        .arg(std::ranges::count_if(results_, has_failed))
        .arg(Messages::why_untimed(**first));
}

Headline SweepText::headline(bool is_running) const {
    if (!ranking_.fastest)
        return {is_running ? tr("Running the launches…") : tr("No launch has finished"), untimed_note()};
    const bool is_whole = std::ranges::all_of(results_, [](const auto& result) { return result.has_value(); });
    QStringList details{fullest_note(), Messages::of(ranking_), untimed_note()};
    details.removeAll(QString());
    if (details.isEmpty()) details << tr("Times are the model's, for optimized code.");
    return {is_whole ? title() : tr("So far: %1").arg(title()), details.join(' ')};
}

std::vector<Landmark> SweepText::landmarks(const Look& look) const {
    std::vector<Landmark> landmarks;
    for (int i = 0; i < count_of(points_); ++i) {
        const std::optional<SweepResult>& result = results_[i];
        if (!result || result->cannot_launch()) continue;
        if (!result->has_time()) {
            landmarks.push_back(
                {{static_cast<double>(i), 0}, "?", look.colors().muted, Landmark::Shape::Ring, Qt::AlignTop});
        } else if (ranking_.is_among_best(i) && ranking_.timed > 1) {
            const bool is_labelled = i == ranking_.fastest || ranking_.ties.size() < 8;
            const QString label = ranking_.has_winner() ? tr("fastest") : tr("tie");
            landmarks.push_back({.point = {static_cast<double>(i), result->time_us},
                                 .label = is_labelled ? label : QString(),
                                 .color = Look::series(5),
                                 .label_side = Qt::AlignBottom});
        }
    }
    return landmarks;
}

Chart SweepText::chart(const Look& look, int most_labels) const {
    Series time{.color = look.colors().accent, .style = Series::Style::Dots, .name = tr("model time, µs")};
    Series fullness{
        .color = Look::series(1), .style = Series::Style::DashedSteps, .name = tr("occupancy"), .is_on_right = true};
    const int count = count_of(points_);
    Chart chart{.x = {.label = axis_name(), .least = -0.5, .most = std::max(1, count) - 0.5},
                .y = {.most = 0.001},
                .right = percent_axis(),
                .landmarks = landmarks(look)};
    const int every_nth = divide_up(std::max(1, count), most_labels);
    for (int i = 0; i < count; ++i) {
        if ((i + 1) % every_nth == 0) chart.x.ticks[i] = label(i);
        fullness.points.emplace_back(i - 0.5, 100 * points_[i].occupancy);
        if (i + 1 == count) fullness.points.emplace_back(i + 0.5, 100 * points_[i].occupancy);
        if (!results_[i]) continue;
        if (results_[i]->cannot_launch()) chart.shaded.emplace_back(i - 0.5, i + 0.5);
        if (!results_[i]->has_time()) continue;
        time.points.emplace_back(i, results_[i]->time_us);
        chart.y.most = std::max(chart.y.most, results_[i]->time_us);
    }
    chart.series = {fullness, time};
    return chart;
}

}  // namespace warpglass
