#pragma once

#include "views/widgets/pane.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace ks {

/// Lists where the runs come from. Choosing a source shows its page, and Ctrl chooses several.
class SourceList : public Pane {
    Q_OBJECT

public:
    SourceList(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;
    QTreeWidgetItem *addHeading(const QString &title);
    void addSources(QTreeWidgetItem *heading, DataSource::Owner owner);
    void addKernels(QTreeWidgetItem *heading);
    void addPage(QTreeWidgetItem *heading, const QString &name, const QString &count, Page page);
    void addCommand(QTreeWidgetItem *heading, const QString &name, const QString &action);
    void activate(const QTreeWidgetItem *item, bool keepsOthers);

    QTreeWidget *m_tree;
};

} // namespace ks
