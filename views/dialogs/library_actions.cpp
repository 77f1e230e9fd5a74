#include "views/dialogs/library_actions.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/reports/attestation.h"
#include "models/session/workspace.h"
#include "models/store/library/library.h"
#include "views/style/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace ks {
namespace {

std::optional<Run> rerunInHand(const Workspace &workspace)
{
    const std::optional<Run> run = workspace.selectedRun();
    if (!run || run->isLocal())
        return run;
    const Rows rows = rerunsOf(run->catalog(), run->digest());
    return rows.empty() ? std::nullopt : std::optional(Run(run->catalog(), rows.front()));
}

void conclude(Workspace &workspace, const QString &failure)
{
    if (failure.isEmpty())
        workspace.reloadLibrary();
    else
        workspace.say(failure);
}

void editNote(Workspace &workspace, const Run &local, QWidget *window)
{
    auto *dialog = new QInputDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Note"));
    dialog->setLabelText(Text::tr("On the rerun of %1 UTC. Notes are not exported.")
                             .arg(formatMoment(local.observedMs())));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setTextValue(noteOn(local));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &workspace,
                     [&workspace, entry = local.libraryFile()](const QString &note) {
                         conclude(workspace, Library().setNote(entry, note.trimmed()));
                     });
    dialog->open();
}

void askToDelete(Workspace &workspace, const Run &local, QWidget *window)
{
    const RunDetails details = detailsOf(local);
    auto *box =
        new QMessageBox(QMessageBox::Warning, Text::tr("Delete Rerun"),
                        Text::tr("Delete this rerun for good, with its samples and its note?") +
                            "\n\n" + details.title + " · " + details.subtitle + '\n' +
                            formatMoment(local.observedMs()) + " UTC · " + details.measurement,
                        QMessageBox::Cancel, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *confirm = box->addButton(Text::tr("Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirmDelete");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(confirm, &QPushButton::clicked, &workspace,
                     [&workspace, entry = local.libraryFile(), checked = subjectOf(local)] {
                         workspace.reruns().forgetOutcome(checked);
                         if (const std::optional<Row> row =
                                 rowWithDigest(*workspace.catalog(), checked))
                             workspace.select(row);
                         conclude(workspace, Library().remove(entry));
                     });
    box->open();
}

void copyAttestation(Workspace &workspace, const Run &local, QWidget *)
{
    const std::optional<StoredRerun> stored = StoredRerun::of(local);
    const QString obstacle = stored ? whyNoAttestation(*stored)
                                    : Text::tr("The run that this one checked is not loaded.");
    if (stored && obstacle.isEmpty())
        QGuiApplication::clipboard()->setText(attestationOf(*stored, workspace.margin()));
    workspace.say(obstacle.isEmpty()
                      ? Text::tr("The attestation is copied. Paste it on the checked run's page.")
                      : obstacle);
}

} // namespace

void addLibraryActions(QMenu *menu, Workspace &workspace, QWidget *window)
{
    const auto add = [&](const QString &name, const QString &text, const QString &brief,
                         const QString &key, void (*effect)(Workspace &, const Run &, QWidget *)) {
        QAction *action = addAction(menu, name, text, key, [&workspace, window, effect] {
            if (const std::optional<Run> local = rerunInHand(workspace))
                effect(workspace, *local, window);
        });
        action->setIconText(brief);
        return action;
    };
    const QList<QAction *> actions = {
        add("copyAttestation", Text::tr("Copy as A&ttestation"), Text::tr("Copy as attestation"),
            "Ctrl+Shift+A", copyAttestation),
        add("editNote", Text::tr("&Note on the Rerun…"), Text::tr("Note…"), "Ctrl+N", editNote),
        add("deleteRerun", Text::tr("De&lete the Rerun…"), Text::tr("Delete…"), "Ctrl+Shift+Del",
            askToDelete)};
    const auto update = [&workspace, actions] {
        const std::optional<Run> local = rerunInHand(workspace);
        for (QAction *action : actions)
            action->setEnabled(local && (action == actions.first() || local->isInLibrary()));
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, menu, update);
    update();
}

} // namespace ks
