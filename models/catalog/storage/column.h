#pragma once

#include <memory>
#include <span>
#include <vector>

namespace ks {

/// A list whose copy shares its memory, and appends in the room behind it. So a catalog can be
/// added to without copying a million rows. A copy must not change the values that it began with,
/// and two copies must not append at the same moment.
template <typename T> class Column {
public:
    using value_type = T; // NOLINT(readability-identifier-naming): as the standard library has it.

    std::size_t size() const { return m_size; }
    T *data() { return m_data; }
    const T *data() const { return m_data; }
    const T *begin() const { return m_data; }
    const T *end() const { return m_data + m_size; }
    T &operator[](std::size_t index) { return m_data[index]; }
    const T &operator[](std::size_t index) const { return m_data[index]; }

    void add(T value)
    {
        grow(1, [&](std::vector<T> &all) { all.push_back(std::move(value)); });
    }

    void addAll(std::span<const T> values)
    {
        grow(values.size(),
             [&](std::vector<T> &all) { all.insert(all.end(), values.begin(), values.end()); });
    }

    /// Replaces the contents with `size` default values, and leaves room for more.
    void reset(std::size_t size)
    {
        *this = {};
        grow(size, [&](std::vector<T> &all) { all.resize(size); });
    }

private:
    template <typename Append> void grow(std::size_t count, Append append)
    {
        // Growing in place would move what another copy reads, or overwrite what it has added.
        const bool isBlocked =
            m_all && (m_all->size() != m_size ||
                      (m_all.use_count() > 1 && m_size + count > m_all->capacity()));
        if (!m_all || isBlocked) {
            auto own = std::make_shared<std::vector<T>>();
            own->reserve(m_size + count + (m_size + count) / 16);
            own->assign(m_data, m_data + m_size);
            m_all = std::move(own);
        }
        append(*m_all);
        m_data = m_all->data();
        m_size = m_all->size();
    }

    std::shared_ptr<std::vector<T>> m_all;
    // Readers use only these, as another copy may be appending to the vector.
    T *m_data = nullptr;
    std::size_t m_size = 0;
};

} // namespace ks
