#include "models/base/parallel.h"

#include <QThread>
#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace ks {

std::size_t coreCount()
{
    // Unlike the standard library's count, this follows the process's affinity. More than 64
    // threads would only wait for the one that reads the files.
    static const int count = std::clamp(QThread::idealThreadCount(), 1, 64);
    return count;
}

void inParallel(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t, std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeParts = [&] {
        for (std::size_t first = next.fetch_add(grain); first < count;
             first = next.fetch_add(grain))
            work(first, std::min(first + grain, count));
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < coreCount() && i * grain < count; ++i)
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, takeParts));
    takeParts();
    for (std::future<void> &helper : helpers)
        helper.get();
}

} // namespace ks
