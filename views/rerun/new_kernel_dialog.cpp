#include "views/rerun/new_kernel_dialog.h"

#include "cuda/system/user_folders.h"
#include "models/base/user_files.h"
#include "models/present/rerun/wordings.h"
#include "models/present/run_names.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/session/kernel_tasks.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace ks {

NewKernelDialog::NewKernelDialog(Workspace &workspace, bool beatsRun, QWidget *parent)
    : QDialog(parent), m_workspace(workspace), m_catalog(workspace.catalog()),
      m_folder(QDir::currentPath()), m_form(new QFormLayout),
      m_subject(choiceBox("kernelSubject", tr("Solves"), {tr("A problem of mine")}, this)),
      m_language(choiceBox("kernelLanguage", tr("Language"), {"CUDA", "Triton", "Python"}, this)),
      m_outlook(plainLabel(this, Tone::Quiet))
{
    setWindowTitle(tr("New Kernel"));
    setAttribute(Qt::WA_DeleteOnClose);
    if (const std::optional<Run> run = workspace.selectedRun();
        run && !isOfOwnProblem(*m_catalog, run->workload())) {
        m_run = runToRepeat(*run);
        m_subject->addItem(describeGroup(*m_run).left(90));
        m_subject->setCurrentIndex(beatsRun ? 1 : 0);
    }
    // Only Python can be timed without a GPU.
    m_language->setCurrentIndex(!isForRun() && workspace.reruns().place().device == "cpu" ? 2 : 0);
    m_outlook->setObjectName("kernelOutlook");
    m_outlook->setMinimumHeight(3 * fontMetrics().height());
    m_outlook->setAlignment(Qt::AlignTop);
    m_form->addRow(m_subject->accessibleName(), m_subject);
    m_problem =
        addPath("kernelProblem", tr("Problem"), tr("Python or a recipe") + " (*.py *.recipe)");
    m_problem->setToolTip(tr("A Python file, a .recipe file or the name of a recipe"));
    m_form->addRow(m_language->accessibleName(), m_language);
    m_file = addPath("kernelFile", tr("Kernel"), tr("CUDA or Python") + " (*.cu *.py)");
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setObjectName("createKernel");
    m_create->setDefault(true);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_outlook, 1);
    layout->addWidget(buttons);
    resize(40 * fontMetrics().height(), 0);

    connect(buttons, &QDialogButtonBox::accepted, this, &NewKernelDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QComboBox *box : {m_subject, m_language})
        connect(box, &QComboBox::currentIndexChanged, this, &NewKernelDialog::suggestFile);
    connect(m_problem, &QLineEdit::textChanged, this, &NewKernelDialog::suggestFile);
    connect(m_file, &QLineEdit::textChanged, this, &NewKernelDialog::explain);
    const bool hasKernel = workspace.page() == Page::Kernel &&
                           !workspace.kernel().value_or(OwnKernel()).problem.isEmpty();
    m_problem->setText(hasKernel ? workspace.kernel().value_or(OwnKernel()).problem
                                 : QDir(m_folder).filePath("problem.py"));
}

QLineEdit *NewKernelDialog::addPath(const QString &name, const QString &label,
                                    const QString &filter)
{
    auto *row = new QWidget(this);
    auto *edit = new QLineEdit(row);
    setNames(edit, name, label);
    QBoxLayout *layout = tightLayout(QBoxLayout::LeftToRight, row);
    layout->setSpacing(8);
    layout->addWidget(edit, 1);
    layout->addWidget(addButton(row, name + "Browse", tr("Browse…"), [this, edit, label, filter] {
        auto *dialog = new QFileDialog(this, label, edit->text(), filter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->setLabelText(QFileDialog::Accept, tr("Choose"));
        connect(dialog, &QFileDialog::fileSelected, edit, [edit](const QString &path) {
            edit->setText(path);
            edit->setModified(true);
        });
        dialog->open();
    }));
    m_form->addRow(label, row);
    return edit;
}

KernelLanguage NewKernelDialog::language() const
{
    return static_cast<KernelLanguage>(m_language->currentIndex());
}

bool NewKernelDialog::isForRun() const
{
    return m_subject->currentIndex() == 1;
}

QString NewKernelDialog::problem() const
{
    return toQString(system::withHome(m_problem->text().trimmed().toStdString()));
}

void NewKernelDialog::offerFile(const QString &path)
{
    if (OwnProblem::read(path)) {
        m_problem->setText(path);
        return;
    }
    m_problem->setText(QFileInfo(path).dir().filePath("problem.py"));
    m_language->setCurrentIndex(Candidate{path.toStdString()}.isCuda() ? 0 : 2);
    m_file->setText(path);
    m_file->setModified(true);
}

void NewKernelDialog::suggestFile()
{
    m_form->setRowVisible(m_problem->parentWidget(), !isForRun());
    if (!m_file->isModified()) {
        const QFileInfo file(problem());
        const QDir folder = isForRun() || !problem().contains('/') ? QDir(m_folder) : file.dir();
        m_file->setText(folder.filePath(kernelFileNameFor(
            isForRun() && m_run ? m_run->operationName() : file.fileName(), language())));
    }
    explain();
}

void NewKernelDialog::explain()
{
    const QString path = toQString(system::withHome(m_file->text().trimmed().toStdString()));
    const bool exists = QFileInfo::exists(path), isNew = !isForRun() && isNewProblem(problem());
    const QString ending = language() == KernelLanguage::Cuda ? ".cu" : ".py";
    QString mistake;
    if (const Expected<OwnProblem> read = OwnProblem::read(problem());
        !isForRun() && !isNew && !read)
        mistake = inWords(read.error());
    else if (!isForRun() &&
             QFileInfo(path).absoluteFilePath() == QFileInfo(problem()).absoluteFilePath())
        mistake = Text::tr("The problem and the kernel are two files.");
    else if (!exists && !path.endsWith(ending, Qt::CaseInsensitive))
        mistake = Text::tr("%1 must end in %2.").arg(QFileInfo(path).fileName(), ending);
    m_language->setEnabled(!exists || !m_file->isModified());
    m_create->setEnabled(mistake.isEmpty());
    m_create->setText(exists ? tr("Open") : tr("Create"));
    setTone(m_outlook, mistake.isEmpty() ? Tone::Quiet : Tone::Bad);
    m_outlook->setText(
        mistake.isEmpty()
            ? joinPresent(
                  {isNew ? tr("The problem's file is written too, with an example to edit.")
                         : QString(),
                   exists ? tr("The kernel's file exists, and is taken as it is.") : QString(),
                   tr("Each save will run the kernel, with your rights.")},
                  " ")
            : mistake);
}

void NewKernelDialog::accept()
{
    const auto refuse = [this](const QString &mistake) {
        setTone(m_outlook, Tone::Bad);
        m_outlook->setText(mistake);
    };
    if (const QString failure = !isForRun() && isNewProblem(problem())
                                    ? writeWhole(problem(), startingProblem())
                                    : QString();
        !failure.isEmpty())
        return refuse(failure);
    const Expected<OwnProblem> own = OwnProblem::read(problem());
    if (!isForRun() && !own)
        return refuse(inWords(own.error()));
    const Expected<OwnKernel> kernel = startKernel(
        isForRun() && m_run ? RerunTask(*m_run) : RerunTask(*own),
        toQString(system::withHome(m_file->text().trimmed().toStdString())), language());
    if (!kernel)
        return refuse(inWords(kernel.error()));
    m_workspace.showKernel(*kernel);
    QDialog::accept();
}

} // namespace ks
