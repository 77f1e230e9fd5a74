#include "app/command_line.h"

#include "models/analysis/verdicts/verdict.h"
#include "models/base/text.h"
#include "models/catalog/query/query_edit.h"
#include "models/import/kernelbench/problems.h"
#include "models/rerun/engines/engine.h"
#include "models/store/library/library.h"

#include <QFileInfo>
#include <algorithm>

namespace ks::app {

QTextStream &out()
{
    static QTextStream stream(stdout);
    return stream;
}

void say(const QString &message)
{
    QTextStream(stderr) << printable(message) << '\n';
}

void writeSection(const Section &section)
{
    qsizetype width = 0;
    for (const Section::Entry &entry : section.entries)
        width = std::max(width, entry.label.size());
    out() << '\n' << printable(section.title) << '\n';
    for (const Section::Entry &entry : section.entries) {
        const QString label =
            entry.label.isEmpty() ? QString() : entry.label.leftJustified(width + 2);
        out() << "  " << printable(label + entry.text) << '\n';
    }
}

CommandLine::CommandLine(const QStringList &arguments, const QString &description,
                         const QString &pathSyntax, const QList<QCommandLineOption> &options)
{
    m_parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    m_parser.addOptions(options);
    for (const QCommandLineOption &option : options)
        m_offered << option.names();
    if (!m_parser.parse(arguments))
        throw Exit{WrongUsage, m_parser.errorText()};
    if (m_parser.isSet("help")) {
        // The parser's own first line cannot name the command.
        out() << Text::tr("Usage: %1 [options] %2").arg(arguments.first(), pathSyntax).trimmed()
              << "\n\n"
              << description << '\n'
              << m_parser.helpText().section('\n', 1);
        throw Exit{Done, {}};
    }
}

QCommandLineOption CommandLine::formatOption()
{
    return {"format", Text::tr("table, json, csv or markdown."), "FORMAT", "table"};
}

QCommandLineOption CommandLine::queryOption()
{
    return {"query", Text::tr("Only matching runs, such as 'gemm gpu:b200 latency<2ms'."), "Q"};
}

QCommandLineOption CommandLine::marginOption()
{
    return {"margin", Text::tr("How far from 1 a ratio still matches. The default is 5."),
            "PERCENT"};
}

double CommandLine::margin() const
{
    bool valid = false;
    const double percent = value("margin").toDouble(&valid);
    valid = valid && percent >= 0 && percent < 100;
    if (has("margin") && !valid)
        throw Exit{WrongUsage, Text::tr("--margin takes a percentage from 0 to below 100.")};
    return has("margin") ? percent / 100 : defaultMargin;
}

QCommandLineOption CommandLine::runOption()
{
    return {"run", Text::tr("A run's digest, the start of it, or its external id."), "ID"};
}

QCommandLineOption CommandLine::kernelBenchOption()
{
    return {"kernelbench",
            Text::tr("A KernelBench checkout. It confirms the sizes in timing files, and the "
                     "PyTorch engine runs its problems."),
            "DIR"};
}

QCommandLineOption CommandLine::problemsOption()
{
    return {"problems",
            Text::tr("A checkout of any supported set of problems, in place of the fetched copy; "
                     "repeatable."),
            "DIR"};
}

QCommandLineOption CommandLine::levelOption()
{
    return {"level", Text::tr("The level of KernelBench evaluations, whatever their folders say."),
            "N"};
}

QCommandLineOption CommandLine::precisionOption()
{
    return {"precision", Text::tr("fp32, fp16 or bf16: that of your own KernelBench timing files."),
            "TYPE"};
}

QString CommandLine::precision() const
{
    return choice("precision", kernelbench::precisions()) ? value("precision") : QString();
}

std::optional<int> CommandLine::number(const QString &option, int least, int most) const
{
    if (!has(option))
        return std::nullopt;
    bool valid = false;
    const int number = value(option).toInt(&valid);
    if (!valid || number < least || number > most) {
        throw Exit{WrongUsage,
                   Text::tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                       .arg(option, QString::number(least), QString::number(most), value(option))};
    }
    return number;
}

std::optional<qsizetype> CommandLine::choice(const QString &option, const QStringList &words) const
{
    if (!has(option))
        return std::nullopt;
    if (!words.contains(value(option)))
        throw Exit{WrongUsage, Text::tr("--%1 takes one of %2, not \"%3\".")
                                   .arg(option, words.join(", "), value(option))};
    return words.indexOf(value(option));
}

OutputFormat CommandLine::format() const
{
    return static_cast<OutputFormat>(
        choice("format", {"table", "json", "csv", "markdown"}).value_or(0));
}

QString CommandLine::kernelBenchFolder() const
{
    if (!has("kernelbench") || has("via") || has("target"))
        return {};
    if (!QFileInfo(value("kernelbench")).isDir())
        throw Exit{Failed, Text::tr("%1 is not a folder.").arg(value("kernelbench"))};
    return value("kernelbench");
}

QStringList CommandLine::problemFolders() const
{
    QStringList folders;
    for (const QString &folder : has("problems") ? values("problems") : QStringList()) {
        if (!QFileInfo(folder).isDir())
            throw Exit{Failed, Text::tr("%1 is not a folder.").arg(folder)};
        folders << QFileInfo(folder).absoluteFilePath();
    }
    return folders;
}

QUrl CommandLine::from() const
{
    const QUrl url = has("from") ? QUrl(value("from")) : QUrl();
    if (has("from") && url.isEmpty())
        throw Exit{WrongUsage, Text::tr("--from takes an address.")};
    return url;
}

/// Returns whether `--run` starts a saved rerun's digest, after which its folder is named.
static bool namesARerun(const CommandLine &line)
{
    constexpr qsizetype fewestDigits = 6;
    if (!line.has("run"))
        return false;
    std::vector<Diagnostic> ignored;
    const QStringList entries = Library().list(ignored);
    return std::ranges::any_of(line.values("run"), [&](const QString &id) {
        const QString digits = id.section(':', -1);
        return digits.size() >= fewestDigits &&
               std::ranges::any_of(entries, [&](const QString &entry) {
                   return entry.section('/', -2, -2).startsWith(digits, Qt::CaseInsensitive);
               });
    });
}

Inputs::Inputs(const CommandLine &line, const QStringList &paths, LoadOptions options)
{
    line.format();
    options.kernelBenchFolder = line.kernelBenchFolder();
    options.kernelBenchLevel = line.level();
    options.kernelBenchPrecision = line.precision();
    m_catalog = openCollection(paths, options,
                               namesARerun(line) ? WithLibrary::Always : WithLibrary::WhereNoPaths);
}

Inputs::Inputs(const CommandLine &line, WithLibrary library)
{
    line.format();
    m_catalog = openCollection(line.paths(), {}, library);
}

void Inputs::sayDiagnostics() const
{
    for (const Diagnostic &diagnostic : m_catalog->diagnostics)
        say(diagnostic.toString());
    if (const auto count = static_cast<int>(m_catalog->servingRuns))
        say(Text::tr("Serving runs, which are not shown: %1.").arg(count));
    if (const auto count = static_cast<int>(m_catalog->unrelatedFiles))
        say(Text::tr("Unrelated files, which were passed over: %1.").arg(count));
}

ExitStatus Inputs::status() const
{
    const auto unread = [](const InputFile &file) { return file.named && file.failed; };
    return std::ranges::any_of(m_catalog->files, unread) ? Failed : Done;
}

Row Inputs::runNamed(const QString &id) const
{
    const Rows rows = findRuns(*m_catalog, id);
    if (rows.size() == 1)
        return rows.front();
    if (rows.empty())
        throw Exit{Failed, Text::tr("No loaded run has the ID \"%1\".").arg(id)};
    QStringList examples;
    for (const Row row : std::span(rows).first(std::min<std::size_t>(rows.size(), 3)))
        examples << toQString(m_catalog->runs.digest[row].toString()).left(19);
    throw Exit{WrongUsage, Text::tr("\"%1\" is ambiguous: it fits %2 runs, such as %3.")
                               .arg(id, QString::number(rows.size()), examples.join(", "))};
}

void checkQuery(const CommandLine &line)
{
    if (const QString error = Query::parse(line.values("query").join(' '), engineNames()).error;
        !error.isEmpty())
        throw Exit{WrongUsage, error};
}

Rows queryRows(const CommandLine &line, const Catalog &catalog)
{
    const QString query = line.values("query").join(' ');
    Rows rows = filterRows(catalog, Query::parse(query));
    if (const QString advice = rows.empty() ? adviceOn(catalog, query) : QString();
        !advice.isEmpty())
        say(advice);
    return rows;
}

QString adviceOnFetching(const ProblemSet &set)
{
    return Text::tr("--problems DIR names a checkout, and this downloads one: kernelscope fetch "
                    "problems --source %1")
        .arg(set.publication().slug);
}

} // namespace ks::app
