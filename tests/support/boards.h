#pragma once

// A made-up catalog in the form of KernelIndex's export, for the problems in
// tests/samples/problems.

#include "tests/support/program.h"
#include "tests/support/web_server.h"

namespace ks::test {

/// An entry, which `--run` finds by its name.
struct BoardEntry {
    enum Source : std::uint8_t { GpuMode, FlashInfer, Sol };

    std::string name, author;
    std::string code; ///< Empty if the source is not public.
    std::int64_t ns = 1000;
    int day = 1;
    Source source = GpuMode;
    std::string architecture = "sm_90";
    std::string language = "python";
};

/// A solution of the GPU MODE problem, which is right by default. `before` runs when it is loaded.
std::string kernelWith(const std::string &result = "2 * data[0].relu()",
                       const std::string &before = {});
/// Three entries on one board: ada's `best`, bob's `second`, and ada's `earlier`.
std::vector<BoardEntry> threeEntries();
QByteArray exportOf(const std::vector<BoardEntry> &entries);

/// Where the site has an entry's source, and what it answers there.
QString sourceAddressOf(const std::string &name);
WebServer::Answer siteAnswerWith(const std::string &code);
void offerSources(WebServer &site, const std::vector<BoardEntry> &entries);

QString problemsOf(BoardEntry::Source source);
/// The GPU MODE problem, as GitHub packs a repository, and where it serves that.
QByteArray archiveOfProblems();
QString archiveAddress();
/// The recorded inputs of the FlashInfer-Bench problem.
QByteArray recordedRows();

/// As kernelscope(), but keeps the event loop running, so that a WebServer can answer.
Output kernelscopeOnline(const QStringList &arguments);

} // namespace ks::test

#define REQUIRE_SANDBOX()                                                                          \
    if (ks::test::runProgram("bwrap", {"--unshare-all", "--ro-bind", "/", "/", "true"}).status !=  \
        0)                                                                                         \
    QSKIP("This system does not permit bubblewrap.")
