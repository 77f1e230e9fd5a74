#include "tests/support/replays.h"

#include <QTest>

namespace ks::test {

void ReplayFixture::offer(const std::vector<BoardEntry> &entries)
{
    m_source = entries.front().source;
    offerSources(m_site, entries);
    m_folder.write("catalog.jsonl", exportOf(entries));
}

Output ReplayFixture::rerun(const QStringList &more) const
{
    return kernelscopeOnline(
        QStringList{"rerun", m_folder.path("catalog.jsonl"), "--engine", "torch", "--device", "cpu",
                    "--trials", "3", "--format", "json", "--from", m_site.url(""), "--python",
                    qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON", "python3")} +
        more + QStringList{"--problems", problemsOf(m_source)});
}

nlohmann::json ReplayFixture::passed(const QStringList &more) const
{
    const Output output = rerun(more);
    if (output.status != 0)
        QTest::qFail(qPrintable(output.errors), __FILE__, __LINE__);
    return output.parsed().at(0);
}

nlohmann::json ReplayFixture::resultOfEntry(const std::string &code, const QStringList &more)
{
    offer({{"entry", "eve", code}});
    return rerun(QStringList{"--run", "entry", "--trust", "--case", "0"} + more).parsed().at(0);
}

} // namespace ks::test
