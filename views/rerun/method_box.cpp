#include "views/rerun/method_box.h"

#include "models/rerun/engines/engine.h"
#include "views/style/controls.h"

#include <QFileDialog>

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
    addItem(tr("My kernel…"));
    setToolTip(tr(
        "Unfused repeats PyTorch eager operator by operator, and tests the report.\n"
        "Fused is our fastest version, and shows how much is left.\n"
        "PyTorch runs the very implementation that was reported.\n"
        "Reference runs the problem's own code.\n"
        "My kernel checks a .cu or Python file of yours, and times it in turns with a baseline."));
    connect(this, &QComboBox::activated, this, [this](int choice) {
        if (choice == count() - 1)
            askForCandidate();
        else
            Q_EMIT chosen();
    });
}

void MethodBox::askForCandidate()
{
    auto *dialog = new QFileDialog(this, tr("Choose a File to Run"), m_candidatePath,
                                   tr("CUDA or Python") + " (*.cu *.py)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &path) { m_candidatePath = path; });
    connect(
        dialog, &QDialog::finished, this,
        [this] {
            if (m_candidatePath.isEmpty())
                setCurrentIndex(Closest);
            Q_EMIT chosen();
        },
        Qt::QueuedConnection);
    dialog->open();
}

void MethodBox::chooseCandidate(const QString &path)
{
    m_candidatePath = path;
    setCurrentIndex(count() - 1);
    Q_EMIT chosen();
}

Expected<RerunOptions> MethodBox::options() const
{
    RerunOptions options;
    if (currentIndex() == Unfused || currentIndex() == Fused)
        options.schedule = currentIndex() == Unfused ? Schedule::Unfused : Schedule::Fused;
    else if (currentData().isValid())
        options.engine = currentData().toString().toStdString();
    else if (currentIndex() == count() - 2)
        options.code = Code::Reference;
    if (currentIndex() == count() - 1) {
        const Expected<Candidate> candidate = Candidate::read(m_candidatePath);
        if (!candidate)
            return candidate.error();
        options.candidate = *candidate;
    }
    return options;
}

} // namespace ks
