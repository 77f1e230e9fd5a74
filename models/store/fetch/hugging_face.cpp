#include "models/store/fetch/hugging_face.h"

#include "models/base/text.h"
#include "models/store/fetch/python_environment.h"
#include "models/store/fetch/unpacking.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <atomic>
#include <future>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

constexpr std::size_t mostListedFiles = 10'000;
constexpr int downloadsAtOnce = 6;

struct ListedFile {
    QString path;
    QByteArray checksum; ///< Git's hash of the blob, or the SHA-256 of a large file.
    bool isLarge = false;
};

void addListed(std::vector<ListedFile> &files, QUrl page, const WaitPolicy &waitPolicy)
{
    for (int pages = 1; !page.isEmpty(); ++pages) {
        const QString address = page.toDisplayString();
        std::string text;
        page = download(page, 16 << 20, waitPolicy,
                        [&](const QByteArray &piece) { text += piece.toStdString(); });
        JsonParser parser;
        const JsonValue list = parser.parse(text);
        if (!list.isArray())
            throw FetchError{Text::tr("%1: this is not a list of files").arg(address)};
        list.forEachItem([&](JsonValue entry) {
            const QString path = toQString(entry["path"].text());
            if (!staysInside(path))
                throw FetchError{Text::tr("%1: the path %2 leads outside its folder")
                                     .arg(address, path.left(200))};
            if (entry["type"].text() == "file" &&
                (path.endsWith(".json") || path.endsWith(".jsonl")))
                files.push_back({path,
                                 toQString(entry["lfs"]["oid"].text(entry["oid"].text())).toUtf8(),
                                 entry["lfs"].isObject()});
        });
        if (files.size() > mostListedFiles || pages > 100)
            throw FetchError{
                Text::tr("%1: it lists over 10,000 files, or goes on for over 100 pages")
                    .arg(address)};
    }
}

void fetchListed(const ListedFile &file, const QUrl &files, const QString &folder,
                 const WaitPolicy &waitPolicy)
{
    const QUrl url = inside(files, file.path);
    const QByteArray content = QByteArray::fromStdString(smallDownload(url, waitPolicy));
    const QByteArray checksum =
        file.isLarge ? QCryptographicHash::hash(content, QCryptographicHash::Sha256)
                     : QCryptographicHash::hash("blob " + QByteArray::number(content.size()) +
                                                    '\0' + content,
                                                QCryptographicHash::Sha1);
    if (!file.checksum.isEmpty() && checksum.toHex() != file.checksum)
        throw FetchError{Text::tr("%1: it does not have the checksum that the list states")
                             .arg(url.toDisplayString())};
    storeFetched(folder + '/' + file.path, content.toStdString());
}

void fetchFolders(const QUrl &site, const Publication &publication, const QUrl &files,
                  const QString &folder, const FetchOptions &options)
{
    std::vector<ListedFile> listed;
    for (const QString &part : publication.parts) {
        QUrl list = inside(site, "api/datasets/" + publication.repository + "/tree/" +
                                     publication.revision + '/' + part);
        list.setQuery("recursive=true");
        addListed(listed, list, options.waitPolicy);
    }
    // Downloads run in parallel, as hundreds of small files each take a connection.
    std::atomic<std::size_t> next = 0;
    const auto work = [&](bool tellsProgress) {
        try {
            for (std::size_t own = next++; own < listed.size(); own = next++) {
                fetchListed(listed[own], files, folder, options.waitPolicy);
                if (tellsProgress)
                    options.progress(static_cast<qint64>(own) + 1, std::ssize(listed));
            }
        } catch (const FetchError &) {
            next = listed.size();
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int i = 1; i < downloadsAtOnce; ++i)
        others.push_back(std::async(std::launch::async, work, false));
    work(true);
    for (std::future<void> &other : others)
        other.get();
}

/// Writes one row of a Parquet file as a problem's folder. Some columns hold JSON as text.
void writeProblem(const nlohmann::ordered_json &row, const QString &subset)
{
    static const QRegularExpression plain(R"(\A\w[\w.+-]{0,199}\z)");
    const auto parsed = [&](const char *column) {
        return nlohmann::ordered_json::parse(row.at(column).get<std::string>());
    };
    const QString name = toQString(row.at("name").get<std::string>());
    if (!name.contains(plain))
        throw std::runtime_error(
            Text::tr("%1 cannot be a folder's name").arg(name.left(200)).toStdString());
    nlohmann::ordered_json definition = row;
    definition.erase("workloads");
    for (const char *column : {"axes", "inputs", "outputs"})
        definition[column] = parsed(column);
    std::string lines;
    for (const nlohmann::ordered_json &workload : parsed("workloads"))
        lines += workload.dump() + '\n';
    storeFetched(subset + '/' + name + "/definition.json", definition.dump(2));
    storeFetched(subset + '/' + name + "/workload.jsonl", lines);
}

void fetchTables(const Publication &publication, const QUrl &files, const QString &folder,
                 const FetchOptions &options)
{
    const QString python = pythonWith("pyarrow");
    qint64 done = 0;
    for (const QString &part : publication.parts) {
        const QUrl url = inside(files, part);
        const QString table = folder + '/' + part;
        storeFetched(table, smallDownload(url, options.waitPolicy));
        try {
            const QByteArray rows =
                runToEnd({python, scriptPath("unpack_parquet.py"), table}, options.waitPolicy);
            for (const QByteArray &row : rows.trimmed().split('\n'))
                writeProblem(nlohmann::ordered_json::parse(row.toStdString()),
                             folder + "/data/benchmark/" + QFileInfo(part).baseName());
        } catch (const std::exception &error) {
            throw FetchError{Text::tr("%1: this is not a table of problems (%2)")
                                 .arg(url.toDisplayString(), error.what())};
        }
        options.progress(++done, publication.parts.size());
    }
}

} // namespace

void fetchFromHuggingFace(const QUrl &site, const Publication &publication, const QString &folder,
                          const FetchOptions &options)
{
    const QUrl files =
        inside(site, "datasets/" + publication.repository + "/resolve/" + publication.revision);
    if (publication.parts.first().endsWith(".parquet"))
        fetchTables(publication, files, folder, options);
    else
        fetchFolders(site, publication, files, folder, options);
}

} // namespace ks
