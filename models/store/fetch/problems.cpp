#include "models/store/fetch/problems.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/store/fetch/hugging_face.h"
#include "models/store/fetch/unpacking.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtEndian>

namespace ks {
namespace {

constexpr qint64 mostArchiveBytes = qint64{256} << 20;

/// Downloads and unpacks an archive. Returns the checkout's folder, which GitHub wraps in another.
QString fetchArchive(const QUrl &url, const Publication &publication, const QTemporaryDir &draft,
                     const WaitPolicy &waitPolicy)
{
    storeFetched(draft.filePath("archive"), [&](QIODevice &file) {
        download(url, mostArchiveBytes, waitPolicy,
                 [&](const QByteArray &piece) { file.write(piece); });
    });
    QDir folder(draft.filePath("unpacked"));
    if (const QString failure = unpackArchive(draft.filePath("archive"), folder.path());
        !failure.isEmpty())
        throw FetchError{url.toDisplayString() + ": " + failure};
    const QString wanted = publication.parts.first().section('/', 0, 0);
    const QStringList top = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString &root : {top.value(0) + "/flashinfer_trace", top.value(0), QString(".")}) {
        if (!top.isEmpty() && folder.exists(root + '/' + wanted))
            return QDir::cleanPath(folder.filePath(root));
    }
    throw FetchError{
        Text::tr("%1: the archive has no folder %2").arg(url.toDisplayString(), wanted)};
}

QString fetchedRecorded(const ProblemSet &set, const QString &path)
{
    return dataFolder("tensors") + '/' + set.publication().slug + '/' + path;
}

/// A checkout without Git LFS has a short pointer text in place of each file of tensors.
bool isSafetensors(const QByteArray &start)
{
    return start.size() > 8 && start[8] == '{' &&
           qFromLittleEndian<quint64>(start.data()) < 1U << 27U;
}

} // namespace

const ProblemSet *problemSetWithSlug(const QString &slug)
{
    for (const ProblemSet *set : problemSets()) {
        if (slug == set->publication().slug || slug == set->name())
            return set;
    }
    return nullptr;
}

QUrl siteOf(const Publication &publication)
{
    return {publication.host == Publication::Host::GitHub ? "https://github.com"
                                                          : "https://huggingface.co"};
}

QString fetchedFolderOf(const ProblemSet &set)
{
    const Publication publication = set.publication();
    return dataFolder("problems") + '/' + publication.slug + '-' + publication.revision.left(7);
}

Fetched fetchProblems(const ProblemSet &set, const FetchOptions &options)
{
    static const QRegularExpression archiveName(R"(\.(tar|tar\.gz|tgz|zip)\z)");
    const Publication publication = set.publication();
    const QUrl site = options.from.isEmpty() ? siteOf(publication) : options.from;
    const QString folder = fetchedFolderOf(set);
    QDir().mkpath(dataFolder("problems"));
    const QTemporaryDir draft(dataFolder("problems") + "/.draft-XXXXXX");
    if (!draft.isValid())
        throw FetchError{Text::tr("Cannot write %1.").arg(dataFolder("problems"))};
    QString checkout = draft.filePath("files");
    if (site.path().contains(archiveName))
        checkout = fetchArchive(site, publication, draft, options.waitPolicy);
    else if (publication.host == Publication::Host::GitHub)
        checkout = fetchArchive(
            inside(site, publication.repository + "/archive/" + publication.revision + ".tar.gz"),
            publication, draft, options.waitPolicy);
    else
        fetchFromHuggingFace(site, publication, checkout, options);

    const bool hadOld = QDir().rename(folder, draft.filePath("old"));
    if (!QDir().rename(checkout, folder)) {
        if (hadOld)
            QDir().rename(draft.filePath("old"), folder);
        throw FetchError{Text::tr("Cannot write %1.").arg(folder)};
    }
    Fetched fetched{{folder}, 0, true};
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        fetched.bytes += files.nextFileInfo().size();
    return fetched;
}

std::optional<FoundProblem> findProblem(const ProblemSet &set, const std::string &path,
                                        const QStringList &checkouts)
{
    const QString fetched = fetchedFolderOf(set);
    for (const QString &folder : checkouts + QStringList(fetched)) {
        if (std::optional<ProblemFiles> files =
                folder.isEmpty() ? std::nullopt : set.filesIn(folder, path))
            return FoundProblem{std::move(*files), folder == fetched};
    }
    return std::nullopt;
}

QString recordedFile(const ProblemSet &set, const ProblemFiles &problem, const QString &path)
{
    QFile own(problem.root + '/' + path);
    return QFileInfo(own).isFile() && own.open(QIODevice::ReadOnly) && isSafetensors(own.read(9))
               ? own.fileName()
               : fetchedRecorded(set, path);
}

void fetchRecorded(const ProblemSet &set, const QString &path, const FetchOptions &options)
{
    const Publication publication = set.publication();
    const QUrl url = inside(options.from.isEmpty() ? siteOf(publication) : options.from,
                            "datasets/" + publication.tensorsFrom + '/' + path);
    storeFetched(fetchedRecorded(set, path), [&](QIODevice &file) {
        QByteArray start;
        download(url, mostRecordedBytes, options.waitPolicy, [&](const QByteArray &piece) {
            start = (start + piece.left(9)).left(9);
            file.write(piece);
        });
        if (!isSafetensors(start))
            throw FetchError{
                Text::tr("%1: this is not a safetensors file").arg(url.toDisplayString())};
    });
}

} // namespace ks
