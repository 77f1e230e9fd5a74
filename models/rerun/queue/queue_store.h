#pragma once

#include "models/rerun/queue/queue_state.h"

#include <QLockFile>

namespace ks {

/// A queue on disk, with a copy of its runs, so that it can go on after a restart whatever is open
/// then. One program holds it at a time.
class QueueStore {
public:
    enum class Owner : std::uint8_t { Window, Command };

    /// Each of the state's tasks must have a report.
    static Expected<std::unique_ptr<QueueStore>> create(Owner owner, const QueueState &state);
    /// Reads the newest that no other program holds into `state`. Returns null if there is none.
    static std::unique_ptr<QueueStore> reopen(Owner owner, QueueState &state);

    explicit QueueStore(const QString &folder);

    // A record that is lost only makes an item run again.
    void record(std::size_t index, const QueueItem &item) const;
    void recordCancelled(bool cancelled) const;
    void remove();

private:
    bool read(QueueState &state) const;
    void append(const std::string &line) const;

    QString m_folder;
    QLockFile m_lock;
};

} // namespace ks
