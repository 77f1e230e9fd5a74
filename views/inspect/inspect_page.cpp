#include "views/inspect/inspect_page.h"

#include "models/base/format.h"
#include "models/present/rerun/wordings.h"
#include "models/present/run_names.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/insight_view.h"

#include <QComboBox>
#include <QFileInfo>

namespace ks {

InspectPage::InspectPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "inspect", {&Workspace::selectionChanged, &Workspace::pageChanged},
               parent),
      m_architecture(choiceBox("inspectArchitecture", tr("Architecture"),
                               {tr("Default architecture"), "sm_75", "sm_80", "sm_86", "sm_89",
                                "sm_90", "sm_100", "sm_120"},
                               this)),
      m_state(plainLabel(this, Tone::Quiet)), m_insight(new InsightView("inspect", this))
{
    m_state->setObjectName("inspectState");
    addControl(m_architecture);
    QBoxLayout *content = addScrollingBody();
    content->addWidget(m_state);
    content->addWidget(m_insight, 100);
    content->addStretch(1);
    connect(m_architecture, &QComboBox::activated, this, &InspectPage::invalidate);
    connect(&m_inspection, &InspectionJob::finished, this, &InspectPage::showInspected);
    connect(&workspace, &Workspace::pageChanged, this, [this, &workspace] {
        if (workspace.page() != Page::Inspect)
            m_path.clear();
    });
}

void InspectPage::showFile(const QString &path)
{
    m_path = path;
    m_shown.clear();
    invalidate();
}

void InspectPage::refresh()
{
    const std::optional<Run> run = m_path.isEmpty() ? workspace().selectedRun() : std::nullopt;
    setCrumbs({listCrumb()});
    const bool compiles = run ? !hasKeptKernels(*run) && !run->isProfiled() : !m_path.isEmpty();
    m_architecture->setVisible(compiles);
    const QString architecture =
        compiles && m_architecture->currentIndex() > 0 ? m_architecture->currentText() : QString();
    const QString subject =
        (run ? toQString(run->digest().toString()) : m_path) + ' ' + architecture;
    if (std::exchange(m_shown, subject) == subject)
        return;
    const InspectOptions options{.architecture = architecture.toStdString()};
    m_insight->setSubject({});
    setTone(m_state, Tone::Quiet);
    m_state->setText(compiles ? tr("Compiling and disassembling…") : QString());
    m_state->setVisible(compiles || !run);
    if (run) {
        const std::optional<double> ns = run->isProfiled() ? run->nanoseconds() : std::nullopt;
        setTitle(
            run->operationName(),
            joinPresent({ns ? tr("%1 under the profiler").arg(formatNanoseconds(*ns)) : QString(),
                         describeShape(*run)}));
        m_inspection.start(*run, options);
    } else if (!m_path.isEmpty()) {
        setTitle(QFileInfo(m_path).fileName());
        m_inspection.start(m_path, options);
    } else {
        m_inspection.cancel();
        setTitle(tr("Machine code and counters"));
        m_state->setText(tr("Select a run, or choose Inspect a File in the File menu."));
    }
}

void InspectPage::showInspected(const Inspected &inspected, const Fact &failure)
{
    m_state->setText(inWords(failure).left(4000));
    m_state->setVisible(!failure.isEmpty());
    setTone(m_state, inspected.log.isEmpty() ? Tone::Normal : Tone::Bad);
    m_insight->setSubject(
        {.after = std::make_shared<Inspected>(inspected), .messages = inspected.log});
}

} // namespace ks
