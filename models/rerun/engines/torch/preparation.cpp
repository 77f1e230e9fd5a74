#include "models/rerun/engines/torch/preparation.h"

#include "models/base/text.h"
#include "models/rerun/engines/engine.h"
#include "models/store/fetch/problems.h"
#include "models/store/fetch/source_code.h"

namespace ks {
namespace {

constexpr std::size_t mostOriginsListed = 10;

bool isReplayed(const Run &run, const RerunOptions &options)
{
    return !enginesFor(options).empty() && &chooseEngine(run, options) == &torchEngine();
}

Wants wantsOf(const Run &run, const RerunOptions &options)
{
    try {
        return planRerun(run, options).wants;
    } catch (const PlanError &) {
        return {}; // The rerun itself says so.
    }
}

/// Stops asking a site that is out of reach, or that has had too many requests.
class Downloader {
public:
    explicit Downloader(QStringList &messages) : m_messages(messages) {}

    std::optional<FetchError> attempt(const std::function<void()> &download)
    {
        if (m_givenUp)
            return m_givenUp;
        try {
            download();
            return std::nullopt;
        } catch (const FetchError &error) {
            m_messages << error.cause;
            if (error.kind != FetchError::Kind::Other && error.kind != FetchError::Kind::Absent)
                m_givenUp = error;
            return error;
        }
    }

private:
    QStringList &m_messages;
    std::optional<FetchError> m_givenUp;
};

} // namespace

bool mayNeedPreparing(const Catalog &catalog, const Rows &rows, const RerunOptions &options)
{
    return std::ranges::any_of(rows, [&](Row row) {
        const Run run(catalog, row);
        const Wants wants = isReplayed(run, options) ? wantsOf(run, options) : Wants();
        return wants.problems || wants.downloads() || !wants.agreement.empty();
    });
}

Preparation prepareReplays(const Catalog &catalog, const Rows &rows, RerunOptions options,
                           const FetchOptions &fetching, const QUrl &tensorsFrom)
{
    Preparation result;
    Downloader sources(result.messages), tensors(result.messages);
    qint64 done = 0;
    for (const Row row : rows) {
        fetching.progress(done++, std::ssize(rows));
        const Run run(catalog, row);
        if (fetching.waitPolicy.isCancelled() || !isReplayed(run, options))
            continue;
        Wants wants = wantsOf(run, options);
        if (wants.problems) {
            if (std::ranges::count(result.missingProblems, wants.problems) == 0)
                result.missingProblems.push_back(wants.problems);
            continue;
        }
        const std::optional<FetchError> error =
            wants.source ? sources.attempt([&] { fetchSource(run, fetching); }) : std::nullopt;
        if (error && !options.code &&
            (error->kind == FetchError::Kind::Absent ||
             error->kind == FetchError::Kind::Unreachable)) {
            options.absentSources.push_back(run.manifestOf(run.implementation()).sourceDigest);
            result.messages << Text::tr("Where the reported code cannot be had, the problem's "
                                        "reference runs in its place.");
        }
        for (const QString &path : wants.recorded)
            tensors.attempt([&] {
                fetchRecorded(*problemSetOf(run.operation()), path,
                              {tensorsFrom, fetching.waitPolicy});
            });
        if (wants.downloads())
            wants = wantsOf(run, options);
        for (const ForeignCode &code :
             wants.downloads() ? std::vector<ForeignCode>() : wants.agreement) {
            if (std::ranges::count(result.toAgree, code.digest, &ForeignCode::digest) == 0)
                result.toAgree.push_back(code);
        }
    }
    result.messages.removeDuplicates();
    result.options = std::move(options);
    return result;
}

QStringList describeOrigins(const std::vector<ForeignCode> &code)
{
    QStringList lines;
    for (const ForeignCode &each : std::span(code).first(std::min(code.size(), mostOriginsListed)))
        lines << Text::tr("%1, from %2").arg(each.name, each.origin);
    if (code.size() > mostOriginsListed)
        lines << Text::tr("Further files: %1.").arg(code.size() - mostOriginsListed);
    return lines;
}

} // namespace ks
