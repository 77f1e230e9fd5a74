#include "models/import/loader.h"

#include "models/import/byte_stream.h"
#include "models/import/file_list.h"
#include "models/import/file_tally.h"
#include "models/import/formats.h"
#include "models/import/kernelbench_facts.h"
#include "models/text.h"

#include <QFileInfo>
#include <QSet>
#include <QThreadPool>
#include <deque>
#include <future>

namespace ks {
namespace {

constexpr std::size_t sniffBytes = std::size_t{256} * 1024;
constexpr std::size_t mostBytesInOnePiece = std::size_t{256} << 20U;

/// This thread reads and unpacks, the pool parses and hashes, and this thread merges the results
/// in the order of the files. Only a few pieces are in flight, so no file is held whole for long.
class Loader {
public:
    explicit Loader(const LoadOptions &options) : m_options(options) {}

    std::shared_ptr<Catalog> run(const QStringList &paths)
    {
        Catalog &catalog = m_builder.catalog();
        const std::vector<FoundFile> files =
            listFiles(paths, catalog.problems, m_options.isCancelled);
        for (const FoundFile &file : files)
            m_totalBytes += file.bytes;
        for (const FoundFile &file : files) {
            read({.path = file.path, .named = file.named});
            m_doneBytes += file.bytes;
        }
        for (const QString &path : m_options.libraryFiles)
            read({.path = path, .inLibrary = true});
        mergeUntil(0);
        if (m_options.isCancelled())
            return nullptr;
        reportEmptyFolders(paths, files);
        kernelbench::addKnownFacts(m_builder);
        return m_builder.finish(m_options.now);
    }

private:
    struct Pending {
        std::future<Findings> findings; ///< Not valid for the mark at a file's end.
        Index file;
    };

    Index currentFile() { return static_cast<Index>(m_builder.catalog().files.size() - 1); }

    void read(const InputFile &file)
    {
        if (m_options.isCancelled())
            return;
        m_builder.catalog().files.push_back(file);
        readFile({file.path, m_options.kernelBenchFolder, file.inLibrary});
        m_pending.push_back({{}, currentFile()});
    }

    void readFile(const ReadContext &context)
    {
        std::string text;
        qint64 line = 1;
        std::optional<Layout> layout;
        std::optional<ReadError> error;
        try {
            const std::unique_ptr<ByteStream> stream = openStream(context.path);
            while (layout != Layout::Unknown && !m_options.isCancelled() &&
                   stream->readInto(text)) {
                m_options.progress(m_doneBytes + stream->position(), m_totalBytes);
                if (!layout && text.size() >= sniffBytes && text.find('\n') != std::string::npos)
                    layout = detectLayout(text);
                if (layout == Layout::JsonLines)
                    submitWholeLines(text, line, context);
                if (text.size() > mostBytesInOnePiece) {
                    text.clear();
                    throw ReadError{Text::tr("a line or a document is longer than 256 MiB")};
                }
            }
        } catch (const ReadError &thrown) {
            error = thrown;
        }
        if (!text.empty() && !m_options.isCancelled()) {
            const Layout last = layout ? *layout : detectLayout(text);
            submit(last, std::move(text), line, context);
        } else if (!error && !layout) {
            error = ReadError{Text::tr("the file is empty")};
        }
        if (error) {
            std::promise<Findings> known;
            known.set_value(
                {.problems = {
                     {Severity::Error, context.path, layout ? line : 0, {}, error->cause}}});
            m_pending.push_back({known.get_future(), currentFile()});
        }
    }

    void submitWholeLines(std::string &text, qint64 &line, const ReadContext &context)
    {
        const std::size_t end = text.rfind('\n') + 1;
        if (end == 0)
            return;
        std::string whole = std::exchange(text, text.substr(end));
        whole.resize(end);
        const qint64 first = std::exchange(line, line + std::ranges::count(whole, '\n'));
        submit(Layout::JsonLines, std::move(whole), first, context);
    }

    void submit(Layout layout, std::string text, qint64 line, const ReadContext &context)
    {
        const auto task = std::make_shared<std::packaged_task<Findings()>>(
            [layout, text = std::move(text), line, context] {
                return readText(layout, {text, line}, context);
            });
        m_pending.push_back({task->get_future(), currentFile()});
        m_pool.start([task] { (*task)(); });
        mergeUntil(std::size_t{4} * m_pool.maxThreadCount());
    }

    void mergeUntil(std::size_t leftInFlight)
    {
        for (; m_pending.size() > leftInFlight; m_pending.pop_front()) {
            Pending &next = m_pending.front();
            if (!next.findings.valid()) {
                std::exchange(m_tally, {}).close(m_builder.catalog(), next.file);
                continue;
            }
            Findings findings = next.findings.get();
            m_tally.add(findings);
            m_builder.add(std::move(findings.batch), next.file);
        }
    }

    void reportEmptyFolders(const QStringList &paths, const std::vector<FoundFile> &files)
    {
        Catalog &catalog = m_builder.catalog();
        QSet<QString> fruitful;
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (!catalog.files[i].failed && !catalog.files[i].unrelated)
                fruitful.unite({files[i].origins.begin(), files[i].origins.end()});
        }
        for (const QString &path : paths) {
            if (!fruitful.contains(path) && QFileInfo(path).isDir()) {
                catalog.files.push_back({.path = path, .named = true, .failed = true});
                catalog.problems.push_back(
                    {.file = path,
                     .cause = Text::tr("the folder holds nothing that KernelScope reads")});
            }
        }
    }

    const LoadOptions &m_options;
    CatalogBuilder m_builder;
    FileTally m_tally;
    std::deque<Pending> m_pending;
    qint64 m_totalBytes = 0;
    qint64 m_doneBytes = 0;
    // Our own pool: the caller may itself be the only thread of the global one.
    QThreadPool m_pool;
};

} // namespace

std::shared_ptr<Catalog> loadCatalog(const QStringList &paths, const LoadOptions &options)
{
    return Loader(options).run(paths);
}

} // namespace ks
