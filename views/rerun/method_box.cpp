#include "views/rerun/method_box.h"

#include "models/rerun/engines/engine.h"
#include "views/style/controls.h"

namespace ks {

MethodBox::MethodBox(QWidget *parent) : QComboBox(parent)
{
    setNames(this, "method", tr("What is run"));
    addItems(
        {tr("Closest to the reported code"), tr("Our unfused kernels"), tr("Our fused kernels")});
    for (const Engine *engine : allEngines()) {
        if (!engine->title().isEmpty())
            addItem(engine->title(), engine->name());
    }
    addItem(tr("The problem's reference"));
    setToolTip(tr("Unfused repeats PyTorch eager operator by operator, and tests the report.\n"
                  "Fused is our fastest version, and shows how much is left.\n"
                  "PyTorch runs the very implementation that was reported.\n"
                  "Reference runs the problem's own code."));
}

RerunOptions MethodBox::options() const
{
    RerunOptions options;
    if (currentIndex() == Unfused || currentIndex() == Fused)
        options.schedule = currentIndex() == Unfused ? Schedule::Unfused : Schedule::Fused;
    else if (currentData().isValid())
        options.engine = currentData().toString().toStdString();
    else if (currentIndex() == count() - 1)
        options.code = Code::Reference;
    return options;
}

} // namespace ks
