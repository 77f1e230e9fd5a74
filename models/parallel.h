#pragma once

// Work on every core. These use the standard library's threads, as ThreadSanitizer cannot see how
// Qt's pool hands work over.

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace ks {

std::size_t coreCount();

/// Calls `work(first, end)` for parts of up to `grain` items that together are all `count`, and
/// returns when all are done. What a part throws is thrown here.
void inParallel(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t first, std::size_t end)> &work);

/// Starts tasks in the order in which they come. Those that still wait at its end are dropped.
class WorkerPool {
public:
    /// The task must not throw.
    void start(std::function<void()> task);

private:
    void work(const std::stop_token &stop);

    std::mutex m_mutex;
    std::condition_variable_any m_woken;
    std::deque<std::function<void()>> m_tasks;
    std::vector<std::jthread> m_threads;
};

} // namespace ks
