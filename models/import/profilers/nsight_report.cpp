#include "models/import/profilers/nsight_report.h"

#include "cuda/system/toolkit.h"
#include "models/base/text.h"
#include "models/import/profilers/nsight_compute.h"
#include "models/import/text/byte_stream.h"
#include "models/import/text/csv_text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <csignal>
#include <deque>
#include <unistd.h>

namespace ks::profilers {
namespace {

/// ncu gets this long, and as long again for each 10 MB of the report.
std::chrono::milliseconds patienceFor(qint64 bytes)
{
    const int given = qEnvironmentVariableIntValue("KERNELSCOPE_NCU_SECONDS");
    return std::chrono::seconds(given > 0 ? given : 60 * (1 + bytes / 10'000'000));
}

/// Gives ncu the report under a plain name, and unpacked.
void placeReport(const QString &path, const QString &place)
{
    if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
                          isReport(file.read(4).toStdString()) &&
                          QFile::link(QFileInfo(path).absoluteFilePath(), place))
        return;
    if (!QFileInfo(path).isFile())
        throw ReadError{Text::tr("a report of Nsight Compute must be a file, and not a pipe")};
    Fingerprint unwanted;
    const ByteStream stream = openStream(path, unwanted);
    QFile copy(place);
    for (std::string piece; stream(piece); piece.clear()) {
        if ((!copy.isOpen() && !copy.open(QIODevice::WriteOnly)) ||
            copy.write(piece.data(), std::ssize(piece)) < 0)
            throw ReadError{Text::tr("Cannot write %1: %2").arg(place, copy.errorString())};
    }
}

/// One `ncu --import`, which writes to a file so that several can run at once.
class Import {
public:
    Import(const QString &ncu, const QTemporaryDir &folder, const QString &name,
           const QStringList &options)
        : m_output(folder.filePath(name + ".csv"))
    {
        // ncu would obey a file of settings in the working folder, and litter the home folder.
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", folder.filePath(name));
        environment.insert("LC_ALL", "C");
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(folder.path());
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.setStandardInputFile(QProcess::nullDevice());
        m_process.setStandardOutputFile(m_output.fileName());
        // ncu is a script, whose program must end with it.
        m_process.setChildProcessModifier([] { setpgid(0, 0); });
        m_process.start(
            ncu,
            QStringList{"--import", "report.ncu-rep", "--csv", "--print-units", "base"} + options);
    }
    ~Import()
    {
        if (m_process.processId() > 0)
            kill(-static_cast<pid_t>(m_process.processId()), SIGKILL);
        m_process.waitForFinished();
    }
    Import(const Import &) = delete;
    Import &operator=(const Import &) = delete;

    std::string page(std::chrono::milliseconds patience, const std::function<bool()> &isCancelled)
    {
        constexpr qint64 longestPage = 1024 * limits::mebibyte;
        for (const QDeadlineTimer deadline(patience); m_process.state() != QProcess::NotRunning;
             m_process.waitForFinished(50)) {
            if (deadline.hasExpired() || isCancelled())
                throw ReadError{Text::tr("ncu had not read this report after %1 s, and was stopped")
                                    .arg(patience.count() / 1000)};
            if (m_output.size() > longestPage)
                throw ReadError{
                    Text::tr("this report's tables are larger than 1 GiB; profile fewer launches")};
        }
        const QByteArray text =
            m_output.open(QIODevice::ReadOnly) ? m_output.readAll() : QByteArray();
        if (m_process.error() != QProcess::FailedToStart &&
            m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0)
            return text.toStdString();
        const QString said = QString(text.right(1000)).trimmed().section("==ERROR== ", -1);
        throw ReadError{
            Text::tr("ncu cannot read this report: it is damaged, cut off, or from a newer Nsight "
                     "Compute. It said: %1")
                .arg(said.isEmpty() ? m_process.errorString() : said.simplified().right(300))};
    }

private:
    QFile m_output;
    QProcess m_process;
};

std::vector<std::string> pagesOf(const QString &report, const std::vector<QStringList> &wanted,
                                 const std::function<bool()> &isCancelled)
{
    const QString ncu = toQString(system::findNvidiaTool("ncu"));
    if (ncu.isEmpty())
        throw ReadError{whyNoReports()};
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw ReadError{folder.errorString()};
    placeReport(report, folder.filePath("report.ncu-rep"));
    std::deque<Import> imports;
    for (const QStringList &options : wanted) {
        const QString name = QString::number(imports.size());
        QDir(folder.path()).mkdir(name);
        imports.emplace_back(ncu, folder, name, options);
    }
    std::vector<std::string> pages;
    pages.reserve(imports.size());
    for (Import &each : imports)
        pages.push_back(each.page(patienceFor(QFileInfo(report).size()), isCancelled));
    return pages;
}

void forEachRecord(std::string_view page, const std::function<void(const QStringList &)> &visit)
{
    for (TextPiece rest{page}; !rest.text.empty();) {
        if (const std::optional<QStringList> cells = takeCsvRecord(rest, ',');
            cells && cells->size() > 1)
            visit(*cells);
    }
}

/// A jump names its target by an address that differs from run to run, so this counts from the
/// kernel's start.
std::string withRelativeTargets(QString instruction, quint64 start)
{
    static const QRegularExpression address(R"(\b0x[0-9a-f]{9,}\b)");
    if (const QRegularExpressionMatch match = address.match(instruction); match.hasMatch()) {
        if (const quint64 offset = match.captured().toULongLong(nullptr, 16) - start;
            offset < 1 << 26)
            instruction.replace(match.captured(), "`(0x" + QString::number(offset, 16) + ')');
    }
    return instruction.simplified().toStdString();
}

/// Reads the page that lists each line of source with the addresses of its instructions.
void addPlaces(ReportSource &source, std::string_view page, QStringList &paths)
{
    struct Placed {
        quint64 address;
        int file, line;
    };
    std::vector<Placed> all;
    int line = 0;
    forEachRecord(page, [&](const QStringList &cells) {
        if (cells[0] == "File Path" || cells[0] == "File Name") {
            paths << cells[1];
            source.files.emplace_back(
                cells[1].section(QRegularExpression(R"([/\\])"), -1).toStdString(), "");
        } else if (!cells[0].isEmpty()) {
            line = cells[0].toInt();
        } else if (cells.value(2).startsWith("0x") && !paths.isEmpty() && line > 0) {
            all.push_back(
                {cells[2].toULongLong(nullptr, 16), static_cast<int>(paths.size()) - 1, line});
        }
    });
    for (const auto &[address, file, number] : all) {
        if (const quint64 index = (address - source.start) / 16; index < source.sass.size())
            source.sass[index].from.insert(source.sass[index].from.end(), {file, number});
    }
}

/// The page has each file whole. The parser of CSV trims its cells, so this reads the lines itself.
void addTexts(ReportSource &source, std::string_view page, const QStringList &paths)
{
    static const QRegularExpression record(R"re(^"(File Name|File Path|\d+)","(.*)"\r?$)re");
    qsizetype file = -1;
    for (TextPiece rest{page}; !rest.text.empty();) {
        const QRegularExpressionMatch match = record.match(toQString(rest.takeLine().text));
        const QString text = match.captured(2).replace("\"\"", "\"");
        if (match.captured(1).startsWith("File"))
            file = paths.indexOf(text);
        else if (match.hasMatch() && file >= 0)
            source.files[file].second += text.toStdString() + '\n';
    }
}

} // namespace

std::vector<ReportSource> launchesInSourcePage(std::string_view page)
{
    std::vector<ReportSource> launches;
    QStringList headings;
    forEachRecord(page, [&](const QStringList &cells) {
        if (cells[0] == "Address") {
            headings = cells;
            launches.emplace_back();
        }
        if (!cells[0].startsWith("0x") || launches.empty())
            return;
        ReportSource &launch = launches.back();
        if (launch.sass.empty())
            launch.start = cells[0].toULongLong(nullptr, 16);
        launch.sass.push_back({withRelativeTargets(cells[1], launch.start)});
        launch.isDecoded &= !launch.sass.back().text.starts_with('?');
        Stall &stall = launch.stalls.emplace_back();
        for (qsizetype column = 2; column < std::min(cells.size(), headings.size()); ++column) {
            const QString &heading = headings[column];
            // A warp that is selected issues an instruction, and so does not wait.
            if (!heading.startsWith("stall_") || heading.contains('(') ||
                heading == "stall_selected")
                continue;
            if (const double samples = QString(cells[column]).remove(',').toDouble(); samples > 0)
                stall.samples += stall.reasons[heading.mid(6).toStdString()] = samples;
        }
    });
    for (ReportSource &launch : launches) {
        while (!launch.sass.empty() && launch.sass.back().text == "NOP")
            launch.sass.pop_back();
        launch.stalls.resize(launch.sass.size());
    }
    return launches;
}

bool isReport(std::string_view start)
{
    return start.starts_with(std::string_view("NVR\0", 4));
}

QString whyNoReports()
{
    if (!system::findNvidiaTool("ncu").empty())
        return {};
    return Text::tr(
        "this is a report of Nsight Compute, whose ncu was not found; put it on PATH, get it "
        "with packaging/bootstrap nsight, or open what this command writes elsewhere: "
        "ncu --import REPORT.ncu-rep --csv --page raw > report.csv");
}

bool isReportFile(const QString &path)
{
    try {
        Fingerprint unwanted;
        std::string start;
        return QFileInfo(path).isFile() && openStream(path, unwanted)(start) && isReport(start);
    } catch (const ReadError &) {
        return false;
    }
}

void readReport(Collector &collector, const std::function<bool()> &isCancelled)
{
    const std::vector<std::string> pages =
        pagesOf(collector.context().path, {{"--page", "raw"}, {"--page", "details"}}, isCancelled);
    Profile profile = profileOfPages(collector, pages[0], pages[1]);
    if (profile.isEmpty() && collector.result().faults == 0)
        throw ReadError{Text::tr("the profile has no kernels")};
    profile.write();
}

ReportSource sourceOfLaunch(const QString &report, int launch, const std::stop_token &stop)
{
    std::vector<QStringList> wanted;
    for (const char *view : {"sass", "cuda,sass", "cuda"})
        wanted.push_back({"--page", "source", "--print-source", view, "--launch-skip",
                          QString::number(launch), "--launch-count", "1"});
    const std::vector<std::string> pages =
        pagesOf(report, wanted, [&] { return stop.stop_requested(); });
    std::vector<ReportSource> launches = launchesInSourcePage(pages[0]);
    if (launches.empty())
        return {};
    QStringList paths;
    addPlaces(launches.front(), pages[1], paths);
    addTexts(launches.front(), pages[2], paths);
    return std::move(launches.front());
}

} // namespace ks::profilers
