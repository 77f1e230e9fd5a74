#include "models/rerun/run/preparation.h"

#include "models/rerun/engines/engine.h"
#include "models/store/fetch/problems.h"
#include "models/store/fetch/source_code.h"

namespace ks {
namespace {

/// A task that cannot be planned has none, as its rerun will say why.
Prerequisites prerequisitesOf(const RerunTask &task, const RerunOptions &options)
{
    const Expected<const Engine *> engine = chooseEngine(options, task);
    return engine ? (*engine)->prerequisitesOf(task, options) : Prerequisites();
}

/// One machine may have a checkout of its own, where another needs the downloaded copy.
std::vector<RerunOptions> optionsForEachTarget(const QueueState &request)
{
    std::vector<RerunOptions> all;
    for (const Place &place : request.places) {
        if (std::ranges::count(all, place.target, &RerunOptions::target) == 0)
            all.emplace_back(request.options).target = place.target;
    }
    return all;
}

template <typename Value>
void addIfNew(std::vector<Value> &list, const std::type_identity_t<Value> &value)
{
    if (std::ranges::count(list, value) == 0)
        list.push_back(value);
}

/// Stops asking a site that is out of reach, or that has had too many requests.
class Downloader {
public:
    explicit Downloader(std::vector<Fact> &messages) : m_messages(messages) {}

    std::optional<FetchError> attempt(const std::function<void()> &download)
    {
        if (m_givenUp)
            return m_givenUp;
        try {
            download();
            return std::nullopt;
        } catch (const FetchError &error) {
            addIfNew(m_messages, error.cause);
            if (error.kind != FetchError::Kind::Other && error.kind != FetchError::Kind::Absent)
                m_givenUp = error;
            return error;
        }
    }

private:
    std::vector<Fact> &m_messages;
    std::optional<FetchError> m_givenUp;
};

} // namespace

bool mayNeedPreparing(const QueueState &request)
{
    return std::ranges::any_of(optionsForEachTarget(request), [&](const RerunOptions &options) {
        return std::ranges::any_of(request.items, [&](const QueueItem &item) {
            return prerequisitesOf(item.task, item.with(options)).obstacle().has_value();
        });
    });
}

Preparation prepareReruns(const QueueState &request, const std::stop_token &stop)
{
    Preparation result{request.options.absentSources};
    Downloader sources(result.messages), tensors(result.messages);
    const auto from = [&](const QUrl &mirror) {
        return FetchOptions{mirror, {.isCancelled = [&] { return stop.stop_requested(); }}};
    };
    const auto prepare = [&](const RerunTask &task, RerunOptions &options) {
        Prerequisites open = prerequisitesOf(task, options);
        if (open.problems)
            return addIfNew(result.missingProblems, open.problems);
        if (const std::optional<Run> &run = task.report(); run && open.source) {
            const auto error =
                sources.attempt([&] { fetchSource(*run, from(options.sourceMirror)); });
            if (error && !options.code &&
                (error->kind == FetchError::Kind::Absent ||
                 error->kind == FetchError::Kind::Unreachable)) {
                options.absentSources.push_back(
                    run->manifestOf(run->implementation()).sourceDigest);
                addIfNew(result.messages, Fact::ReferenceStandsIn);
            }
        }
        for (const QString &path : open.recorded)
            tensors.attempt([&] {
                fetchRecorded(*problemSetOf(task.operation()), path, from(options.tensorsMirror));
            });
        if (open.needDownloads())
            open = prerequisitesOf(task, options);
        for (const ForeignCode &code : open.consent) {
            if (!open.needDownloads() &&
                std::ranges::count(result.consent, code.digest, &ForeignCode::digest) == 0)
                result.consent.push_back(code);
        }
    };
    for (RerunOptions &options : optionsForEachTarget(request)) {
        options.absentSources = result.absentSources;
        for (const QueueItem &item : request.items) {
            if (!stop.stop_requested())
                prepare(item.task, options = item.with(options));
        }
        result.absentSources = options.absentSources;
    }
    return result;
}

} // namespace ks
