#include "views/browse/overview_page.h"

#include "models/base/format.h"
#include "models/present/score_text.h"
#include "views/style/controls.h"
#include "views/widgets/rich_text.h"

namespace ks {

OverviewPage::OverviewPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "overview", {&Workspace::catalogChanged}, parent),
      m_page(new RichTextView(this))
{
    setNames(m_page, "overview", tr("Overview of the collection"));
    setFocusProxy(m_page);
    setTitle(tr("Overview"), tr("of everything that is open"));
    body()->addWidget(m_page);
    connect(&job(), &LatestJob::late, this, [this] {
        m_page->setRichText(RichText().line(tr("Counting…"), RichText::Style::Body, Tone::Quiet));
    });
    connect(m_page, &RichTextView::queryChosen, this, [&workspace](const QString &query) {
        workspace.setQueryText(query);
        workspace.chooseAll();
        workspace.show(Page::Runs);
    });
}

void OverviewPage::refresh()
{
    const CatalogPtr &catalog = workspace().catalog();
    job().run(
        catalog->size(), [catalog] { return pageOf(*catalog); },
        [this](const RichText &page) { m_page->setRichText(page); });
}

RichText OverviewPage::pageOf(const Catalog &catalog)
{
    const auto distinct = [](const Column<Index> &all) {
        std::vector<Index> column(all.begin(), all.end());
        std::ranges::sort(column);
        return formatCount(std::ranges::unique(column).begin() - column.begin());
    };
    RichText page;
    page.figures({{tr("Runs"), formatCount(catalog.size())},
                  {tr("Groups"), formatCount(std::ssize(catalog.groups))},
                  {tr("Workloads"), distinct(catalog.runs.workload)},
                  {tr("Implementations"), distinct(catalog.runs.implementation)},
                  {tr("Manifests checked"), formatCount(catalog.manifestsChecked)}});
    const FastPScores evaluations = scoreEvaluations({{catalog, catalog.order}});
    if (!evaluations.scores.empty() || !evaluations.unscored.isEmpty())
        page.heading(
            tr("fast_p: the share of problems that are correct and more than p times faster"));
    for (const FastP &score : evaluations.scores)
        page.line(describeScore(score), RichText::Style::Body,
                  score.sizesConfirmed ? Tone::Normal : Tone::Warning)
            .figures(figuresOf(score));
    for (const QString &reason : evaluations.unscored)
        page.line(reason, RichText::Style::Body, Tone::Quiet);
    for (const Topic &topic :
         {sourcesTopic(catalog, catalog.order), gpusTopic(catalog, catalog.order),
          flagsTopic(catalog, catalog.order), leftOutTopic(catalog),
          familiesTopic(catalog, catalog.order)})
        page.topic(topic);
    return page;
}

} // namespace ks
