#include "views/rerun/options_card.h"

#include "views/rerun/case_chooser.h"
#include "views/rerun/method_box.h"
#include "views/style/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace ks {

OptionsCard::OptionsCard(Workspace &workspace, QWidget *parent)
    : CardFrame(parent), m_session(workspace.reruns()), m_method(new MethodBox(this)),
      m_timer(choiceBox(
          "timer", tr("Timer"),
          {tr("Timer as reported"), tr("CUDA events"), "CUPTI", tr("CUDA graph"), tr("Wall clock")},
          this)),
      m_cases(new CaseChooser(this)), m_sizes(new QLineEdit(this)),
      m_breakdown(new QCheckBox(tr("List kernels"), this)),
      m_sandbox(new QCheckBox(tr("Sandbox"), this))
{
    setNames(this, "rerunOptions", tr("Options of the rerun"));
    setNames(m_sizes, "sizes", tr("Other sizes"));
    m_sizes->setClearButtonEnabled(true);
    m_sizes->setToolTip(tr("Such as batch_size=8. A range such as dim=256..4096 doubles that size "
                           "from run to run, and gives a scaling chart"));
    m_breakdown->setObjectName("breakdown");
    m_breakdown->setToolTip(tr("After the timing, list the kernels that it launches"));
    m_sandbox->setObjectName("sandbox");
    m_sandbox->setChecked(true);
    m_sandbox->setToolTip(tr("Downloaded code gets no network and none of your files"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(padding, 10, padding, 10);
    row->setSpacing(8);
    for (QWidget *control : std::initializer_list<QWidget *>{m_method, m_timer, m_cases, m_sizes,
                                                             m_breakdown, m_sandbox})
        row->addWidget(control, control == m_sizes ? 1 : 0);

    connect(&workspace, &Workspace::selectionChanged, this,
            [this, &workspace] { showUsualSizes(workspace.selectedRun()); });
    showUsualSizes(workspace.selectedRun());
    connect(m_method, &QComboBox::activated, this, &OptionsCard::changed);
    connect(m_sizes, &QLineEdit::textChanged, this, &OptionsCard::changed);
    connect(m_timer, &QComboBox::activated, this, &OptionsCard::changed);
    connect(m_cases, &CaseChooser::chosen, this, &OptionsCard::changed);
    connect(m_sandbox, &QCheckBox::toggled, this, &OptionsCard::changed);
}

void OptionsCard::showUsualSizes(const std::optional<Run> &run)
{
    QStringList sizes;
    if (run) {
        for (const Axis &axis : run->axes())
            sizes << run->text(axis.name) + '=' + QString::number(axis.value);
    }
    m_sizes->setPlaceholderText(sizes.isEmpty() ? tr("Sizes")
                                                : tr("Sizes: %1").arg(sizes.join(' ')));
}

void OptionsCard::setSizes(const QString &sizes)
{
    m_sizes->setText(sizes);
}

void OptionsCard::offerChoicesOf(const std::optional<Run> &report)
{
    m_method->setVisible(report.has_value());
    m_cases->offerCasesOf(report);
    m_timer->setItemText(0, report ? tr("Timer as reported") : tr("Default timer"));
    m_timer->setEnabled(m_session.place().device != "cpu");
}

void OptionsCard::offerSandbox(bool offers)
{
    m_sandbox->setVisible(offers);
}

Expected<RerunOptions> OptionsCard::options() const
{
    static const QRegularExpression aroundSigns(R"(\s*(=|\.\.)\s*)");
    static const QRegularExpression separators(R"([\s,;]+)");
    Expected<RerunOptions> chosen = m_method->isHidden() ? RerunOptions() : m_method->options();
    if (std::optional<Fact> mistake = chosen->readSizes(
            m_sizes->text().replace(aroundSigns, R"(\1)").split(separators, Qt::SkipEmptyParts)))
        return *mistake;
    chosen->breakdown = m_breakdown->isChecked();
    const Place place = m_session.place();
    chosen->target = place.target;
    chosen->device = place.device;
    chosen->cases = m_cases->chosenCases();
    chosen->problemFolders = m_session.problemFolders();
    chosen->sandbox = m_sandbox->isChecked();
    if (m_timer->currentIndex() > 0)
        chosen->timer = static_cast<wire::Timer>(m_timer->currentIndex() - 1);
    return chosen;
}

} // namespace ks
