#include "views/dialogs/targets_dialog.h"

#include "models/present/rerun/wordings.h"
#include "views/style/controls.h"
#include "views/style/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace ks {

TargetsDialog::TargetsDialog(RerunSession &session, const QString &name, QWidget *parent)
    : QDialog(parent), m_targets(savedTargets()), m_list(new QListWidget(this)),
      m_name(new QLineEdit(this)), m_via(new QLineEdit(this)), m_runner(new QLineEdit(this)),
      m_python(new QLineEdit(this)), m_checkout(new QLineEdit(this)), m_gpus(new QSpinBox(this)),
      m_jobs(new QSpinBox(this)), m_remove(new QPushButton(tr("Remove"), this)),
      m_answer(plainLabel(this, Tone::Quiet))
{
    setWindowTitle(tr("Machines"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_targets.insert(m_targets.begin(), localTarget());
    setNames(m_list, "machines", tr("Machines"));
    m_list->setMaximumWidth(12 * fontMetrics().height());
    for (const Target &target : m_targets)
        m_list->addItem(target.isLocal() ? tr("This machine") : target.name);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    auto *row = new QHBoxLayout;
    const auto addButton = [&](QPushButton *button, const char *id,
                               void (TargetsDialog::*effect)()) {
        button->setObjectName(id);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, effect);
        row->addWidget(button);
    };
    addButton(new QPushButton(tr("Add"), this), "addMachine", &TargetsDialog::add);
    addButton(m_remove, "removeMachine", &TargetsDialog::remove);
    addButton(new QPushButton(tr("Test"), this), "testMachine", &TargetsDialog::test);
    row->addWidget(buttons, 1);
    auto *sides = new QHBoxLayout;
    sides->addWidget(m_list);
    m_form = makeForm();
    sides->addLayout(m_form, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(sides, 1);
    layout->addLayout(row);
    resize(44 * fontMetrics().height(), 22 * fontMetrics().height());

    connect(m_list, &QListWidget::currentRowChanged, this, &TargetsDialog::showTarget);
    connect(&m_probe, &RunnerProcess::finished, this, &TargetsDialog::showAnswer);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &session] {
        if (save()) {
            session.announceTargets();
            accept();
        }
    });
    const auto found = std::ranges::find(m_targets, name, &Target::name);
    m_list->setCurrentRow(found == m_targets.end() ? 0
                                                   : static_cast<int>(found - m_targets.begin()));
}

QFormLayout *TargetsDialog::makeForm()
{
    auto *form = new QFormLayout;
    const auto addText = [&](QLineEdit *edit, const char *id, const QString &label,
                             const QString &hint) {
        setNames(edit, id, label);
        edit->setPlaceholderText(hint);
        connect(edit, &QLineEdit::textEdited, this, &TargetsDialog::takeEdits);
        form->addRow(label, edit);
    };
    const auto addNumber = [&](QSpinBox *box, const char *id, const QString &label, int least,
                               int most) {
        setNames(box, id, label);
        box->setRange(least, most);
        connect(box, &QSpinBox::valueChanged, this, &TargetsDialog::takeEdits);
        form->addRow(label, box);
    };
    addText(m_name, "machineName", tr("Name"), {});
    addText(m_via, "machineVia", tr("Command prefix"), tr("ssh gpu-box, or srun --gpus=1"));
    addText(m_runner, "machineRunner", tr("Runner's path"), tr("The same as here"));
    addNumber(m_gpus, "machineGpus", tr("GPUs"), 1, 64);
    addNumber(m_jobs, "machineJobs", tr("Jobs in flight"), 0, 256);
    m_jobs->setSpecialValueText(tr("4 for srun, and else 1"));
    m_jobs->setToolTip(tr("More than one only where a scheduler gives each job its own GPU"));
    addText(m_python, "machinePython", tr("Python with PyTorch"), tr("Found by itself"));
    addText(m_checkout, "machineCheckout", tr("KernelBench checkout"),
            tr("The PyTorch engine runs code from it"));
    m_answer->setObjectName("machineAnswer");
    form->addRow(m_answer);
    return form;
}

void TargetsDialog::showTarget(int row)
{
    m_probe.cancel();
    m_answer->clear();
    const Target target = m_targets[row];
    const QSignalBlocker gpus(m_gpus);
    const QSignalBlocker jobs(m_jobs);
    m_name->setText(target.name);
    m_via->setText(target.via);
    m_runner->setText(target.runner);
    m_python->setText(target.python);
    m_checkout->setText(target.kernelBench);
    m_gpus->setValue(target.gpus);
    m_jobs->setValue(target.jobs);
    for (QWidget *remoteOnly :
         std::initializer_list<QWidget *>{m_name, m_via, m_runner, m_gpus, m_jobs})
        m_form->setRowVisible(remoteOnly, row > 0);
    m_remove->setEnabled(row > 0);
}

void TargetsDialog::takeEdits()
{
    const int row = m_list->currentRow();
    if (row < 0)
        return;
    m_targets[row] = {m_name->text().trimmed(),
                      m_via->text().trimmed(),
                      m_runner->text().trimmed(),
                      m_python->text().trimmed(),
                      m_checkout->text().trimmed(),
                      m_gpus->value(),
                      m_jobs->value()};
    if (row > 0)
        m_list->item(row)->setText(m_targets[row].name);
}

void TargetsDialog::add()
{
    m_targets.push_back({.name = QString("gpu-%1").arg(m_targets.size())});
    m_list->addItem(m_targets.back().name);
    m_list->setCurrentRow(m_list->count() - 1);
    m_via->setFocus();
}

void TargetsDialog::remove()
{
    const int row = m_list->currentRow();
    m_list->setCurrentRow(row - 1);
    m_targets.erase(m_targets.begin() + row);
    delete m_list->takeItem(row);
}

void TargetsDialog::test()
{
    tell(tr("Asking the runner for its devices…"), false);
    m_probe.startListingDevices(m_targets[m_list->currentRow()]);
}

void TargetsDialog::showAnswer(const RunnerAnswer &answer)
{
    if (const auto *failure = std::get_if<RerunFailure>(&answer)) {
        tell(inWords(failure->fact), true);
    } else if (const auto *found = std::get_if<wire::Devices>(&answer)) {
        QStringList gpus;
        for (const wire::Device &device : found->devices) {
            if (!device.isCpu())
                gpus << describeDevice(device);
        }
        if (m_list->currentRow() > 0)
            m_gpus->setValue(static_cast<int>(gpus.size()));
        tell(gpus.isEmpty() ? inWords(found->whyNoGpu)
                            : tr("The runner answers, and has: %1.").arg(gpus.join(", ")),
             gpus.isEmpty());
    }
}

void TargetsDialog::tell(const QString &text, bool isBad)
{
    m_answer->setText(text);
    setTone(m_answer, isBad ? Tone::Bad : Tone::Normal);
}

bool TargetsDialog::save()
{
    for (int row = 1; row < m_list->count(); ++row) {
        const Target &target = m_targets[row];
        const QString mistake = std::ranges::count(m_targets, target.name, &Target::name) > 1
                                    ? tr("Each machine needs a name of its own.")
                                    : inWords(target.mistake().value_or(Fact()));
        if (!mistake.isEmpty()) {
            m_list->setCurrentRow(row);
            tell(mistake, true);
            return false;
        }
    }
    for (const Target &saved : savedTargets()) {
        if (std::ranges::count(m_targets, saved.name, &Target::name) == 0)
            removeTarget(saved.name);
    }
    return std::ranges::all_of(m_targets, [this](const Target &target) {
        tell(inWords(saveTarget(target).value_or(Fact())), true);
        return m_answer->text().isEmpty();
    });
}

} // namespace ks
