#include "models/store/library/own_kernels.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/manifest/json_value.h"

#include <QDir>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

constexpr std::array<std::pair<const char *, QString OwnKernel::*>, 4> kernelTexts = {
    {{"name", &OwnKernel::name},
     {"path", &OwnKernel::path},
     {"problem", &OwnKernel::problem},
     {"sizes", &OwnKernel::sizes}}};

QString recordStem(const OwnKernel &kernel)
{
    const Digest digest = Digest::of({kernel.subject.toString(), kernel.name.toStdString()});
    return dataFolder("kernels") + '/' + toQString(digest.toString().substr(digestPrefix.size()));
}

} // namespace

QString OwnKernel::reportFile() const
{
    return recordStem(*this) + ".jsonl";
}

std::vector<OwnKernel> rememberedKernels()
{
    std::vector<OwnKernel> kernels;
    JsonParser parser;
    for (const QFileInfo &entry :
         QDir(dataFolder("kernels")).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const JsonValue record = parser.parse(file.read(1 << 20).toStdString());
        if (const std::optional<Digest> subject = Digest::parse(record["subject"].text())) {
            OwnKernel &kernel = kernels.emplace_back(OwnKernel{*subject});
            for (const auto &[key, member] : kernelTexts)
                kernel.*member = toQString(record[key].text());
        }
    }
    return kernels;
}

QString rememberKernel(const OwnKernel &kernel, const std::string &report)
{
    nlohmann::json record = {{"subject", kernel.subject.toString()}};
    for (const auto &[key, member] : kernelTexts)
        record[key] = (kernel.*member).toStdString();
    QDir().mkpath(dataFolder("kernels"));
    const QString failure = report.empty() || QFileInfo::exists(kernel.reportFile())
                                ? QString()
                                : writeWhole(kernel.reportFile(), report);
    return failure.isEmpty() ? writeWhole(recordStem(kernel) + ".json", record.dump(2) + '\n')
                             : failure;
}

void forgetKernel(const OwnKernel &kernel)
{
    QFile::remove(recordStem(kernel) + ".json");
    QFile::remove(kernel.reportFile());
}

} // namespace ks
