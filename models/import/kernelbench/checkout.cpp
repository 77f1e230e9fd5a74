#include "models/import/kernelbench/checkout.h"

#include "models/base/text.h"
#include "models/import/text/byte_stream.h"

#include <QDir>

namespace ks::kernelbench {

Checkout::Checkout(Collector &collector) : m_consulted(collector.result().consulted)
{
    const ReadContext &context = collector.context();
    const bool named = !context.kernelBenchFolder.isEmpty();
    QDir folder(named ? context.kernelBenchFolder : QFileInfo(context.path).absolutePath());
    do {
        for (const char *candidate : {".", "KernelBench"}) {
            m_consulted << folder.filePath(QString(candidate) + "/level1");
            if (QFileInfo::exists(m_consulted.last().path))
                m_folder = folder.filePath(candidate);
        }
    } while (m_folder.isEmpty() && !named && folder.cdUp());
}

const Problem *Checkout::confirm(std::string_view path) const
{
    const Problem *known = problemSet().problemAt(path);
    if (!known || m_folder.isEmpty())
        return nullptr;
    // The path is our table's, not the file's, so it cannot lead anywhere else.
    QFile source(m_folder + '/' + toQString(known->path));
    m_consulted << source.fileName();
    if (!QFileInfo(source).isFile() || !source.open(QIODevice::ReadOnly))
        return nullptr;
    return Digest::of({source.read(limits::mebibyte).toStdString()}) == known->source ? known
                                                                                      : nullptr;
}

QStringList Checkout::baselinePrecisions() const
{
    if (m_folder.isEmpty())
        return {};
    m_consulted << QDir::cleanPath(m_folder + "/../scripts/generate_baseline_time.py");
    const std::string script = readSmallFile(m_consulted.last().path);
    // fp32 is always possible, as the script for Modal writes files of the same names.
    QStringList possible = script.empty() ? QStringList() : precisions();
    possible.removeIf([&](const QString &precision) {
        return precision != "fp32" && script.find(precision.toStdString()) == std::string::npos;
    });
    return possible;
}

void reportUnconfirmed(Collector &collector, int count)
{
    if (count > 0)
        collector.reportOnFile(
            Severity::Note, Text::tr("the problems' sizes are unconfirmed, so the timings are in "
                                     "groups of their own (%1 of them); keep the file in its "
                                     "KernelBench checkout, or name that with --kernelbench")
                                .arg(count));
}

} // namespace ks::kernelbench
