#pragma once

// Writes and reads values in their memory layout, so only the same build can read a file back.

#include <QFile>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

struct XXH3_state_s;

namespace ks {

/// Thrown if a file cannot be written, or is not as it was written.
struct BadArchive {};

/// One function describes a value for both directions: `archive(a, b)` writes them, or reads them.
/// A type that holds pointers has a member `transfer`, or a free function of that name.
class Archive {
public:
    /// The archive writes if the file is writable, and else reads. Any method may throw BadArchive.
    explicit Archive(QFile &file);

    template <typename... Values> void operator()(Values &...values) { (one(values), ...); }
    /// Writes or checks a checksum of everything so far. Trust what was read only after this.
    void seal();

private:
    void bytes(void *data, std::size_t size);
    /// Writes or reads a count. A count that the rest of the file cannot hold is refused.
    std::size_t count(std::size_t own, std::size_t leastBytesEach);

    template <typename T> void one(T &value)
    {
        if constexpr (std::is_trivially_copyable_v<T>)
            bytes(&value, sizeof value);
        else if constexpr (requires { value.data(); })
            list(value);
        else if constexpr (requires { value.transfer(*this); })
            value.transfer(*this);
        else
            transfer(*this, value);
    }

    template <typename A, typename B> void one(std::pair<A, B> &pair)
    {
        (*this)(pair.first, pair.second);
    }

    template <typename Key, typename Value> void one(std::unordered_map<Key, Value> &map)
    {
        std::vector<std::pair<Key, Value>> entries(map.begin(), map.end());
        list(entries);
        if (m_reads)
            map.insert(entries.begin(), entries.end());
    }

    void one(QString &text);

    template <typename List> void list(List &values)
    {
        using Item = List::value_type;
        constexpr bool isFlat = std::is_trivially_copyable_v<Item>;
        const std::size_t size = count(values.size(), isFlat ? sizeof(Item) : 8);
        if constexpr (!requires { values.reset(size); })
            values.resize(size);
        else if (m_reads)
            values.reset(size);
        if constexpr (isFlat) {
            bytes(values.data(), values.size() * sizeof(Item));
        } else {
            for (Item &value : std::span(values.data(), size))
                one(value);
        }
    }

    QFile &m_file;
    bool m_reads;
    qint64 m_left;
    std::shared_ptr<XXH3_state_s> m_checksum;
};

} // namespace ks
