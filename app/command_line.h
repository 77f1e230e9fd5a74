#pragma once

// What the commands share: their options, their streams and how they end.

#include "models/catalog/run.h"
#include "models/present/run_details.h"
#include "models/present/table.h"
#include "models/rerun/open_collection.h"

#include <QCommandLineParser>
#include <QUrl>

namespace ks {
class ProblemSet;
}

namespace ks::app {

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// Ends the program, with a message on standard error if there is one.
struct Exit {
    ExitStatus status;
    QString message;
};

QTextStream &out();
/// Prints one line on standard error.
void say(const QString &message);
void writeSection(const Section &section);

class CommandLine {
public:
    /// Adds `--help` to the options. Throws Exit for that, and for wrong usage.
    CommandLine(const QStringList &arguments, const QString &description, const QString &pathSyntax,
                const QList<QCommandLineOption> &options);

    static QCommandLineOption formatOption();
    static QCommandLineOption queryOption();
    static QCommandLineOption marginOption();
    static QCommandLineOption runOption();
    static QCommandLineOption kernelBenchOption();
    static QCommandLineOption problemsOption();
    static QCommandLineOption levelOption();
    static QCommandLineOption precisionOption();

    bool has(const QString &option) const
    {
        return m_offered.contains(option) && m_parser.isSet(option);
    }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }
    QStringList paths() const { return m_parser.positionalArguments(); }
    std::optional<int> number(const QString &option, int least, int most) const;
    /// Returns the position of the option's value among the words.
    std::optional<qsizetype> choice(const QString &option, const QStringList &words) const;
    OutputFormat format() const;
    /// Returns the margin as a fraction, not a percentage.
    double margin() const;
    /// Returns an empty string if the folder is on another machine.
    QString kernelBenchFolder() const;
    /// Returns the folders as absolute paths.
    QStringList problemFolders() const;
    /// Returns an empty address if `--from` is not given.
    QUrl from() const;
    /// Returns 0 if `--level` is not given.
    int level() const { return number("level", 1, 99).value_or(0); }
    /// Returns an empty string if `--precision` is not given.
    QString precision() const;

private:
    QCommandLineParser m_parser;
    QStringList m_offered;
};

/// A command line that ends with the options that Inputs reads.
class InputCommandLine : public CommandLine {
public:
    InputCommandLine(const QStringList &arguments, const QString &description,
                     const QString &pathSyntax, QList<QCommandLineOption> options)
        : CommandLine(arguments, description, pathSyntax,
                      options << kernelBenchOption() << levelOption() << precisionOption())
    {
    }
};

/// The collection that a command works on.
class Inputs {
public:
    /// Loads the paths, after checking the usage that can be checked without them.
    Inputs(const CommandLine &line, const QStringList &paths, LoadOptions options = {});
    explicit Inputs(const CommandLine &line) : Inputs(line, line.paths()) {}
    /// Loads the library, whatever the paths.
    Inputs(const CommandLine &line, WithLibrary library);

    const CatalogPtr &catalog() const { return m_catalog; }
    void sayDiagnostics() const;
    /// Returns Failed if a named input could not be read at all.
    ExitStatus status() const;
    /// Throws Exit unless the ID names exactly one run.
    Row runNamed(const QString &id) const;

private:
    CatalogPtr m_catalog;
};

/// These apply `--query`. Call checkQuery() before loading, so that a typo costs no time.
void checkQuery(const CommandLine &line);
Rows queryRows(const CommandLine &line, const Catalog &catalog);

/// How to get the problems that a command lacks.
QString adviceOnFetching(const ProblemSet &set);

} // namespace ks::app
