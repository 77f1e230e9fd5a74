// `source`, against a site on loopback.

#include "models/present/code/line_diff.h"
#include "models/present/code/syntax.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <random>

using namespace ks;
using namespace ks::test;

class SourceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        offer(threeEntries());
    }

    void itIsDownloadedOnceAndThenReadOffline()
    {
        m_site.answers["/moved"] = m_site.answers[sourceAddressOf("best")];
        m_site.answers[sourceAddressOf("best")] = {"", 308, "Location: /moved\r\n"};
        const Output first = source({"--run", "best"});
        QCOMPARE(first.out.toStdString(), threeEntries()[0].code);
        VERIFY_CONTAINS(first.errors, "MIT · A <b>made-up</b> board");
        QCOMPARE(m_site.requests,
                 QStringList({sourceAddressOf("best") + "?include=source", "/moved"}));

        const nlohmann::json kept = source({"--run", "best", "--format", "json"}).parsed().at(0);
        QCOMPARE(m_site.requests.size(), 2);
        COMPARE_JSON(kept["content"], threeEntries()[0].code);
        COMPARE_JSON(kept["digest"], Digest::of({threeEntries()[0].code}).toString());
        COMPARE_JSON(kept["license"], "MIT");
    }

    void aBadAnswerIsExplainedAndNothingIsKept()
    {
        const WebServer::Answer right = m_site.answers[sourceAddressOf("best")];
        const std::vector<std::pair<WebServer::Answer, const char *>> answers = {
            {{"gone", 404}, "the server answered 404"},
            {{"", 429, "Retry-After: 7\r\n"}, "too many requests (429); try again in 7 s"},
            {{R"({"sourceCode": null})"}, "the site has no source"},
            {siteAnswerWith("print('other')\n"), "this is not the source that was timed"},
            {{right.body, 200, {}, 40}, "closed before the file was whole"},
            {{right.body.left(40)}, "the answer is not whole"},
            {{"<html>"}, "the answer is not whole"}};
        for (const auto &[answer, message] : answers) {
            m_site.answers[sourceAddressOf("best")] = answer;
            const Output output = source({"--run", "best"});
            VERIFY_CONTAINS(output.errors, message);
            QCOMPARE(output.status, 1);
            QCOMPARE(output.out, "");
            QVERIFY(keptFolder().isEmpty());
        }
    }

    void aDamagedCopyIsDownloadedAgain()
    {
        source({"--run", "best"});
        const QString kept = keptFolder().entryInfoList(QDir::Files).at(0).filePath();
        writeFile(kept, readFile(kept).replace("* 2", "* 3"));
        QCOMPARE(source({"--run", "best"}).out.toStdString(), threeEntries()[0].code);
        QCOMPARE(m_site.requests.size(), 2);
    }

    void rivalsAreFoundAndDiffed()
    {
        const QString against = source({"--run", "second", "--run", "best"}).out;
        VERIFY_CONTAINS(
            against,
            "-    return data[0].relu() + data[0].relu()\n+    return data[0].relu() * 2\n");
        QCOMPARE(source({"--run", "best", "--against", "next"}).out, against);
        VERIFY_CONTAINS(source({"--run", "best", "--against", "previous"}).out,
                        "\n-# A first try\n");
        VERIFY_CONTAINS(source({"--run", "second", "--against", "previous"}).errors,
                        "no earlier entry");
        VERIFY_CONTAINS(source({"--run", "earlier", "--against", "next"}).errors, "No later run");
    }

    void aReferenceComesFromItsProblems()
    {
        VERIFY_CONTAINS(source({"--run", "best", "--code", "reference"}).errors,
                        "kernelscope fetch problems");
        const QString problems = problemsOf(BoardEntry::GpuMode);
        QCOMPARE(source({"--run", "best", "--code", "reference", "--problems", problems}).out,
                 readFile(problems + "/problems/demo/scale/reference.py"));
        QVERIFY(m_site.requests.isEmpty());
    }

    void readingNeverRunsAndPrivateSourceIsNotAskedFor()
    {
        const std::string trap = "open('" + m_folder.path("sprung").toStdString() + "', 'w')";
        offer({{"trap", "eve", kernelWith("0", trap)}, {"private", "eve"}});
        VERIFY_CONTAINS(source({"--run", "private"}).errors, "source is not public");
        QVERIFY(m_site.requests.isEmpty());
        QCOMPARE(source({"--run", "trap"}).status, 0);
        QVERIFY(!exists(m_folder.path("sprung")));
    }

    void charactersThatHideCodeAreShown()
    {
        const ShownCode code =
            shownCodeOf("def f():\r\n    return 1  # \xe2\x80\xae\x1b[2K\rpass\n", true);
        QCOMPARE(code.lines.size(), 2);
        QCOMPARE(code.lines[0], "def f():");
        for (const QChar hiding : {QChar(0x202e), QChar(0x1b), QChar('\r')})
            QVERIFY(!code.lines[1].contains(hiding));
        QCOMPARE(code.spans[0].at(0).kind, Syntax::Keyword);
        QCOMPARE(code.spans[0].at(0).length, 3);
    }

    void patchTurnsTheFirstTextIntoTheSecond()
    {
        std::mt19937 random(18);
        const auto text = [&] {
            std::string lines = "first\n";
            for (auto count = random() % 40; count > 0; --count)
                lines += std::to_string(random() % 10 < 8 ? count : random() % 5) + '\n';
            return random() % 3 == 0 ? lines + "no newline" : lines;
        };
        for (int round = 0; round < 40; ++round) {
            const std::string before = text(), after = text();
            const QString file = m_folder.write("file", before.c_str());
            const Output output = runProgram("patch", {"--fuzz=0", file},
                                             unifiedDiff(before, after, "a", "b").c_str());
            QVERIFY2(output.status == 0 && !output.out.contains("offset"), qPrintable(output.out));
            QCOMPARE(readFile(file).toStdString(), after);
        }
    }

private:
    static QDir keptFolder()
    {
        return {qEnvironmentVariable("XDG_DATA_HOME") + "/kernelscope/sources"};
    }

    void offer(const std::vector<BoardEntry> &entries)
    {
        m_site.requests.clear();
        offerSources(m_site, entries);
        m_folder.write("catalog.jsonl", exportOf(entries));
    }

    Output source(const QStringList &more) const
    {
        return kernelscopeOnline(
            QStringList{"source", m_folder.path("catalog.jsonl"), "--from", m_site.url("")} + more);
    }

    Folder m_folder;
    WebServer m_site;
};

ADD_SUITE(SourceTest, QCoreApplication)
#include "tst_source.moc"
