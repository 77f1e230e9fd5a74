#include "views/browse/messages_page.h"

#include "models/base/format.h"
#include "models/items/diagnostic_model.h"
#include "views/style/controls.h"
#include "views/widgets/item_views.h"

#include <QBoxLayout>

namespace ks {

MessagesPage::MessagesPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "messages", {&Workspace::catalogChanged, &Workspace::pageChanged},
               parent),
      m_model(new DiagnosticModel(this))
{
    auto *table = new TableView(m_model, this);
    setNames(table, "messages", tr("Messages about the open files"));
    table->setEmptyText(tr("Every file was read without a fault."));
    body()->addWidget(table);
    setFocusProxy(table);
}

void MessagesPage::refresh()
{
    m_model->setCatalog(workspace().catalog());
    setCrumbs({listCrumb()});
    setTitle(tr("Messages"), formatCount(m_model->rowCount()));
}

} // namespace ks
