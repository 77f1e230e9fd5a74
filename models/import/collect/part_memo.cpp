#include "models/import/collect/part_memo.h"

#include <mutex>

namespace ks {
namespace {

constexpr std::size_t mostMemoBytes = std::size_t{16} << 20U;

/// Appends a unique encoding of the value. Its markers, from 0xf8 up, never occur in UTF-8.
void appendContent(std::string &out, JsonValue value)
{
    if (value.isText()) {
        out.append(value.text()) += '\xf8';
    } else if (value.isObject() || value.isArray()) {
        out += value.isObject() ? '\xf9' : '\xfa';
        value.forEachMember([&](std::string_view key, JsonValue member) {
            out.append(key) += '\xf8';
            appendContent(out, member);
        });
        value.forEachItem([&](JsonValue item) { appendContent(out, item); });
        out += '\xfb';
    } else if (const std::optional<double> number = value.number()) {
        (out += '\xfc').append(reinterpret_cast<const char *>(&*number), sizeof *number);
    } else if (value.isBool()) {
        out += value.isTrue() ? '\xfd' : '\xfe';
    } else {
        out += '\xff';
    }
}

} // namespace

const PartMemo::Part *PartMemo::partFor(JsonValue manifest)
{
    thread_local std::string content;
    appendContent(content.erase(), manifest);
    {
        const std::shared_lock lock(m_mutex);
        if (const auto found = m_parts.find(content); found != m_parts.end())
            return found->second.text ? &found->second : nullptr;
        if (m_bytes > mostMemoBytes)
            return nullptr;
    }
    Manifest read = readManifest(manifest);
    Part part{.digest = read.digest, .kind = read.kind};
    if (read.diagnostics.empty())
        part.text = std::make_shared<const std::string>(std::move(read.text));
    const std::scoped_lock lock(m_mutex);
    m_bytes += 2 * content.size();
    const Part &kept = m_parts.try_emplace(content, std::move(part)).first->second;
    return kept.text ? &kept : nullptr;
}

std::vector<const PartMemo::Part *> PartMemo::madeOf(const QString &key)
{
    const std::shared_lock lock(m_mutex);
    const auto found = m_made.find(key);
    return found == m_made.end() ? std::vector<const Part *>() : found->second;
}

void PartMemo::remember(const QString &key, const std::vector<const Part *> &parts)
{
    const std::scoped_lock lock(m_mutex);
    if (m_bytes <= mostMemoBytes && m_made.try_emplace(key, parts).second)
        m_bytes += 2 * key.size();
}

} // namespace ks
