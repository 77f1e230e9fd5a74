#include "models/import/loader/loader.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/import/loader/file_list.h"
#include "models/import/loader/file_tally.h"
#include "models/import/loader/formats.h"
#include "models/import/problem_set.h"
#include "models/import/profilers/nsight_report.h"
#include "models/import/text/byte_stream.h"

#include <QFileInfo>
#include <QSet>

#include <QDir>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <deque>
#include <future>

namespace ks {
namespace {

constexpr std::size_t sniffBytes = std::size_t{256} * 1024;
constexpr std::int64_t mostBytesInFlight = 32 * limits::mebibyte;
/// Manifests stay uncompressed until this much text has been read.
constexpr std::int64_t plainlyStoredBytes = 64 * limits::mebibyte;
/// Waking a thread for each small file would take longer than reading it.
constexpr std::int64_t leastBytesATask = std::int64_t{64} * 1024;

/// This thread reads and unpacks, the pool parses and hashes, and this thread merges the results
/// in the order of the files. Only a few pieces are in flight, so no file is held whole for long.
class Loader {
public:
    Loader(const LoadOptions &options, ReadTrace &trace, const Catalog *earlier = nullptr)
        : m_options(options), m_trace(trace), m_builder(earlier)
    {
    }

    std::shared_ptr<Catalog> run(const QStringList &paths)
    {
        Catalog &catalog = m_builder.catalog();
        const std::vector<FoundFile> files =
            listFiles(paths, catalog.diagnostics, m_options.isCancelled);
        m_trace.listing = hashOfListing(files, catalog.diagnostics);
        for (const FoundFile &file : files)
            m_totalBytes += file.bytes;
        for (const FoundFile &file : files) {
            read({.path = file.path, .named = file.named});
            m_doneBytes += file.bytes;
        }
        for (const QString &path : m_options.libraryFiles)
            read({.path = path, .inLibrary = true, .entryChangedMs = folderChangedMs(path)});
        mergeUntil(0);
        if (m_options.isCancelled())
            return nullptr;
        reportEmptyFolders(paths, files);
        claimSideFiles();
        for (const ProblemSet *set : problemSets())
            set->addFacts(m_builder);
        return m_builder.finish(m_options.now);
    }

private:
    using Tasks = std::vector<std::packaged_task<ReadResult()>>;

    struct Pending {
        std::future<ReadResult> result; ///< An invalid future marks the end of a file.
        Index file;
        std::int64_t bytes = 0;
    };

    Index currentFile() { return static_cast<Index>(m_builder.catalog().files.size() - 1); }

    void read(const InputFile &file)
    {
        if (m_options.isCancelled())
            return;
        m_builder.catalog().files.push_back(file);
        Fingerprint read;
        readFile({file.path, m_options.kernelBenchFolder, file.inLibrary,
                  m_options.kernelBenchLevel, m_options.kernelBenchPrecision, true, &m_parts},
                 read);
        m_trace.files.emplace_back(file.path, read);
        m_trace.repeatable &= read.extent != Fingerprint::Extent::Unrepeatable;
        m_pending.push_back({{}, currentFile()});
    }

    void readFile(const ReadContext &context, Fingerprint &read)
    {
        std::string text;
        std::size_t searched = 0; // This much of `text` has been searched for a newline.
        qint64 line = 1;
        std::optional<const TextFormat *> format; // Null once the format has proved unknown.
        std::optional<ReadError> error;
        try {
            const ByteStream stream = openStream(context.path, read);
            while ((!format || *format) && !m_options.isCancelled() && stream(text)) {
                m_options.progress(m_doneBytes + read.bytes, m_totalBytes);
                if (!format && profilers::isReport(text))
                    return readReport(stream, context);
                const bool endsLine = text.find('\n', searched) != std::string::npos;
                if (!format && text.size() >= sniffBytes)
                    format = formatOfStart(text, endsLine);
                if (format && *format && (*format)->start) {
                    readInPieces(**format, stream, std::move(text), context, read);
                    return;
                }
                if (format && *format && (*format)->hasRecordPerLine && endsLine)
                    submitWholeLines(*format, text, line, context);
                searched = format || !endsLine ? text.size() : 0;
                if (std::ssize(text) > limits::pieceBytes) {
                    text = {};
                    throw ReadError{Text::tr("a line or a document is longer than 128 MiB")};
                }
                // The tally is still an earlier file's until this one's first piece is merged.
                if (m_tallied == currentFile() && m_tally.hasTooManyFaults())
                    return;
            }
        } catch (const ReadError &thrown) {
            error = thrown;
        }
        if (!text.empty() && !m_options.isCancelled()) {
            submit(format, std::move(text), line, context);
        } else if (!error && !format) {
            error = ReadError{Text::tr("the file is empty")};
        }
        if (error)
            addKnown({.diagnostics = {
                          {Severity::Error, context.path, format ? line : 0, {}, error->cause}}});
    }

    /// ncu reads the file itself. The stream is only used up, for the cache's fingerprint.
    void readReport(const ByteStream &stream, const ReadContext &context)
    {
        // Another ncu may succeed later, so no failure is cached.
        if (const QString advice = profilers::whyNoReports(); !advice.isEmpty()) {
            m_trace.repeatable = false;
            return addKnown({.advice = advice});
        }
        startGathered();
        for (std::string piece; !m_options.isCancelled() && stream(piece);)
            piece.clear();
        Collector collector(context);
        ++collector.result().recognised;
        try {
            profilers::readReport(collector, m_options.isCancelled);
        } catch (const ReadError &error) {
            collector.reportOnFile(Severity::Error, error.cause);
            m_trace.repeatable = false;
        }
        collector.batch().texts.flush();
        addKnown(std::move(collector.result()));
    }

    /// Returns nullopt if more of the file is needed to tell.
    static std::optional<const TextFormat *> formatOfStart(std::string_view text, bool endsLine)
    {
        if (endsLine)
            return detectFormat(text);
        const TextFormat *endless = detectEndlessFormat(text);
        return endless ? std::optional(endless) : std::nullopt;
    }

    /// The pieces are read on this thread, as each depends on those before it.
    void readInPieces(const TextFormat &format, const ByteStream &stream, std::string text,
                      const ReadContext &context, const Fingerprint &read)
    {
        startGathered();
        PiecewiseFile file(format, context);
        std::optional<ReadError> error;
        bool wantsMore = true;
        try {
            while ((wantsMore = file.read(text, false)) && stream(text)) {
                if (m_options.isCancelled())
                    return;
                m_options.progress(m_doneBytes + read.bytes, m_totalBytes);
            }
        } catch (const ReadError &thrown) {
            error = thrown;
        }
        if (wantsMore)
            file.read(text, true);
        ReadResult result = file.finish();
        if (error)
            result.diagnostics.push_back(
                {Severity::Error, context.path, file.line, {}, error->cause});
        addKnown(std::move(result));
        mergeUntil(0);
    }

    void addKnown(ReadResult result)
    {
        std::promise<ReadResult> known;
        known.set_value(std::move(result));
        m_pending.push_back({known.get_future(), currentFile()});
    }

    void submitWholeLines(const TextFormat *format, std::string &text, qint64 &line,
                          const ReadContext &context)
    {
        const std::size_t end = text.rfind('\n') + 1;
        std::string whole = std::exchange(text, text.substr(end));
        whole.resize(end);
        const qint64 first = std::exchange(line, line + countLineEnds(whole));
        submit(format, std::move(whole), first, context);
    }

    void submit(std::optional<const TextFormat *> format, std::string text, qint64 line,
                ReadContext context)
    {
        const std::int64_t bytes = std::ssize(text);
        m_submittedBytes += bytes;
        context.packsTexts = m_submittedBytes > plainlyStoredBytes;
        m_gathered->emplace_back([format, text = std::move(text), line, context]() mutable {
            const TextFormat *known = format ? *format : detectFormat(text);
            return readText(known, std::move(text), line, context);
        });
        m_pending.push_back({m_gathered->back().get_future(), currentFile(), bytes});
        m_bytesInFlight += bytes;
        m_gatheredBytes += bytes;
        if (m_gatheredBytes >= leastBytesATask || m_gathered->size() >= 64)
            mergeUntil(4 * coreCount() * m_gathered->size());
    }

    void startGathered()
    {
        m_gatheredBytes = 0;
        boost::asio::post(m_pool, [tasks = std::exchange(m_gathered, std::make_shared<Tasks>())] {
            for (auto &task : *tasks)
                task();
        });
    }

    void mergeUntil(std::size_t leftInFlight)
    {
        startGathered();
        for (; m_pending.size() > leftInFlight || m_bytesInFlight > mostBytesInFlight;
             m_pending.pop_front()) {
            Pending &next = m_pending.front();
            m_bytesInFlight -= next.bytes;
            m_tallied = next.file;
            if (!next.result.valid()) {
                std::exchange(m_tally, {}).close(m_builder.catalog(), next.file);
                continue;
            }
            ReadResult result = next.result.get();
            m_tally.add(result);
            m_sideFiles.unite({result.sideFiles.begin(), result.sideFiles.end()});
            for (const PathStamp &stamp : std::as_const(result.consulted))
                m_trace.add(stamp);
            m_trace.repeatable &= !result.outOfMemory;
            m_builder.add(std::move(result.batch), next.file);
        }
    }

    /// A side file, such as raw samples, has no format of its own but must not count as unrelated.
    void claimSideFiles()
    {
        Catalog &catalog = m_builder.catalog();
        m_sideFiles.unite({catalog.sideFiles.begin(), catalog.sideFiles.end()});
        catalog.sideFiles.assign(m_sideFiles.begin(), m_sideFiles.end());
        for (InputFile &file : catalog.files) {
            if (file.unrelated && !m_sideFiles.isEmpty() &&
                m_sideFiles.contains(QFileInfo(file.path).canonicalFilePath())) {
                file.unrelated = false;
                --catalog.unrelatedFiles;
            }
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
                catalog.diagnostics.push_back(
                    {.file = path,
                     .cause = Text::tr("the folder holds nothing that KernelScope reads")});
            }
        }
    }

    const LoadOptions &m_options;
    ReadTrace &m_trace;
    PartMemo m_parts;
    CatalogBuilder m_builder;
    FileTally m_tally;
    std::optional<Index> m_tallied; ///< The file that the tally is about.
    std::deque<Pending> m_pending;
    std::shared_ptr<Tasks> m_gathered = std::make_shared<Tasks>(); ///< Not yet started.
    std::int64_t m_gatheredBytes = 0;
    std::int64_t m_submittedBytes = 0;
    std::int64_t m_bytesInFlight = 0;
    QSet<QString> m_sideFiles;
    qint64 m_totalBytes = 0;
    qint64 m_doneBytes = 0;
    /// This is not Qt's pool, as ThreadSanitizer cannot see how that hands work over. Its
    /// destructor drops the tasks that have not started.
    boost::asio::thread_pool m_pool{coreCount()};
};

} // namespace

std::shared_ptr<Catalog> loadCatalog(const QStringList &paths, const LoadOptions &options,
                                     ReadTrace *trace)
{
    ReadTrace unwanted;
    return Loader(options, trace ? *trace : unwanted).run(paths);
}

std::shared_ptr<Catalog> withLibraryFiles(const Catalog &earlier, const LoadOptions &options)
{
    // A load that has been cancelled may still be adding to the same columns.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    ReadTrace unwanted;
    return Loader(options, unwanted, &earlier).run({});
}

std::int64_t folderChangedMs(const QString &file)
{
    std::int64_t latest = 0;
    // The folder itself is among these, as ".".
    for (const QFileInfo &entry :
         QFileInfo(file).dir().entryInfoList(QDir::AllEntries | QDir::NoDotDot))
        latest = std::max<std::int64_t>(latest, entry.metadataChangeTime().toMSecsSinceEpoch());
    return latest;
}

} // namespace ks
