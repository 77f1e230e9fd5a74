#include "models/manifest/writing.h"

#include "models/manifest/manifest.h"

#include <QRegularExpression>

namespace ks {
namespace {

std::string slug(const QString &name)
{
    static const QRegularExpression separators("[^a-z0-9]+");
    const QString joined = name.toLower().split(separators, Qt::SkipEmptyParts).join('-');
    return joined.isEmpty() ? "unnamed" : joined.left(100).toStdString();
}

const char *architectureOf(const QStringList &words)
{
    static const std::map<QString, const char *> known = {
        {"V100", "sm_70"}, {"T4", "sm_75"},   {"A100", "sm_80"},  {"A10", "sm_86"},
        {"A10G", "sm_86"}, {"L4", "sm_89"},   {"L40", "sm_89"},   {"L40S", "sm_89"},
        {"H100", "sm_90"}, {"H200", "sm_90"}, {"B200", "sm_100"}, {"MI300X", "gfx942"}};
    for (const QString &word : words) {
        if (known.contains(word))
            return known.at(word);
    }
    return "unknown";
}

} // namespace

nlohmann::json makeManifest(Kind kind, const QString &name, const QString &title,
                            nlohmann::json spec)
{
    return {{"apiVersion", apiVersion},
            {"kind", nameOf(kind)},
            {"metadata", {{"name", slug(name)}, {"title", title.left(200).toStdString()}}},
            {"spec", std::move(spec)}};
}

Digest digestOf(const nlohmann::json &manifest)
{
    JsonParser parser;
    return readManifest(parser.parse(manifest.dump())).digest;
}

nlohmann::json hardwareOf(const QString &gpuName)
{
    static const QRegularExpression separators("[ -]");
    static const QRegularExpression withFormFactor("^(NVIDIA (?:[AH]|G?B)\\d00)[ -](.+)$");
    const QStringList words = gpuName.split(separators);
    nlohmann::json hardware = {{"vendor", "unknown"},
                               {"product", gpuName.isEmpty() ? "unknown" : gpuName.toStdString()},
                               {"architecture", architectureOf(words)}};
    if (words.contains("NVIDIA") || words.contains("Tesla") || words.contains("Quadro"))
        hardware["vendor"] = "nvidia";
    else if (words.contains("AMD"))
        hardware["vendor"] = "amd";
    if (const QRegularExpressionMatch match = withFormFactor.match(gpuName); match.hasMatch()) {
        hardware["product"] = match.captured(1).toStdString();
        hardware["formFactor"] = match.captured(2).toStdString();
    }
    return hardware;
}

QString briefProcessor(const QString &processor)
{
    static const QRegularExpression cache(R"(\AL(\d) (\d+)\z)");
    QStringList facts;
    for (const QString &fact : processor.split(", ")) {
        const QRegularExpressionMatch match = cache.match(fact);
        const double kibibytes = match.captured(2).toDouble() / 1024;
        if (!match.hasMatch())
            facts << fact;
        else if (match.captured(1) != "1")
            facts << QString(kibibytes < 1024 ? "L%1 %2 KiB" : "L%1 %2 MiB")
                         .arg(match.captured(1))
                         .arg(kibibytes < 1024 ? kibibytes : kibibytes / 1024, 0, 'g', 4);
    }
    return processor == unnamedGpu ? QString() : facts.join(", ");
}

} // namespace ks
