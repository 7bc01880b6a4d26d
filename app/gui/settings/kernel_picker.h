#pragma once

#include <QComboBox>
#include <QCoreApplication>

#include "app/gui/model/workbench.h"

namespace warpglass {

/// A searchable list of the user's kernels, then the bundled ones.
class KernelPicker : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(KernelPicker)

public:
    KernelPicker(Document& document, Workbench& workbench);
    void list_kernels();

private:
    struct Choice {
        std::shared_ptr<const Program> program;  ///< Null for a bundled kernel.
        std::string name;

        bool operator==(const Choice&) const = default;
    };

    void pick(int index);

    Document& document_;
    Workbench& workbench_;
    std::vector<Choice> choices_;
};

}  // namespace warpglass
