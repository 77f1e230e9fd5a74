#include "views/method_box.h"

#include "views/style/controls.h"

#include <QFileDialog>

namespace ks {

MethodBox::MethodBox(QWidget *parent) : QComboBox(parent)
{
    setNames(this, "method", tr("What is run"));
    addItems({tr("Like the run"), tr("Unfused"), tr("Fused"), "PyTorch", tr("My kernel…")});
    setToolTip(tr("Unfused repeats PyTorch eager operator by operator, and tests the report.\n"
                  "Fused is our fastest version, and shows how much is left.\n"
                  "PyTorch runs the very implementation that was reported.\n"
                  "My kernel checks a ModelNew of yours, and times it in turns with that."));
    connect(this, &QComboBox::activated, this, [this](int choice) {
        if (choice == OwnKernel)
            askForCandidate();
        else
            Q_EMIT chosen();
    });
}

void MethodBox::askForCandidate()
{
    auto *dialog =
        new QFileDialog(this, tr("Choose a File to Run"), m_candidatePath, "Python (*.py)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &path) { m_candidatePath = path; });
    connect(
        dialog, &QDialog::finished, this,
        [this] {
            if (m_candidatePath.isEmpty())
                setCurrentIndex(LikeTheRun);
            Q_EMIT chosen();
        },
        Qt::QueuedConnection);
    dialog->open();
}

bool MethodBox::isPyTorch() const
{
    return currentIndex() >= PyTorch;
}

RerunOptions MethodBox::options() const
{
    RerunOptions options;
    switch (currentIndex()) {
    case Unfused: options.schedule = Schedule::Unfused; break;
    case Fused: options.schedule = Schedule::Fused; break;
    case PyTorch: options.engine = Engine::Torch; break;
    case OwnKernel: options.candidate = Candidate::read(m_candidatePath); break;
    default: break;
    }
    return options;
}

} // namespace ks
