#include "app/gui/shell/tour.h"

#include "app/gui/widgets/controls.h"

namespace warpglass {

Tour::Tour(const Document& document, const std::function<void(Tab)>& show_tab) {
    QLabel* text = make_label(text_for(document.tab()), "banner", true);
    connect(&document, &Document::changed, this, [text, &document] { text->setText(text_for(document.tab())); });
    QPushButton* next = make_button(tr("Next ›"), "menu", [&document, show_tab] {
        show_tab(static_cast<Tab>((static_cast<std::size_t>(document.tab()) + 1) % enum_count<Tab>));
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text, 1);
    layout->addWidget(next);
}

QString Tour::text_for(Tab tab) {
    return QStringList{
        tr("A kernel runs as many threads, grouped into blocks. Each block goes whole to one SM, a core of the GPU, "
           "and is cut there into warps of 32 threads. Drag the three sliders and watch how many fit."),
        tr("In each cycle a scheduler issues one instruction from one ready warp. While a warp waits for memory, "
           "others can run. Drag Shared memory to 0: more warps fit, and fewer issue slots go unused."),
        tr("A warp's 32 lanes share one instruction at a time. When they disagree at a branch, the paths take turns "
           "with the other lanes switched off. Press Space to pause, then step with the full stop key."),
        tr("More warps are not always better: they can crowd each other out of the cache. Equalizer, a research "
           "proposal, counts what the warps wait for, then pauses blocks and moves the clocks."),
        tr("Which launch is fastest? Each dot is a whole simulated run; click one to load it. To try a kernel of your "
           "own, choose Edit code, or drop a .cu file on the window.")}[static_cast<int>(tab)];
}

}  // namespace warpglass
