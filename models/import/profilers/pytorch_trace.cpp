// The Chrome trace that PyTorch's profiler exports. It is often one line of hundreds of megabytes,
// so it is taken apart one event at a time.

#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/profilers/trace_host.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace ks::profilers {
namespace {

constexpr Profiler pytorchProfiler = {
    {"pytorch-profiler", "PyTorch profiler", "https://github.com/pytorch/kineto"},
    "profiler",
    "pytorch_profiler",
    "A sample is one launch within the running program, with whatever its caches then held."};

Extent extentOf(JsonValue list, const QString &field)
{
    if (!list.exists())
        return {};
    if (!list.isArray())
        throw BadRecord{
            field, Text::tr("expected three whole numbers, found %1").arg(spelled(list).left(80))};
    return {countOf(list.at(0), field).value_or(1), countOf(list.at(1), field).value_or(1),
            countOf(list.at(2), field).value_or(1)};
}

/// Returns the length of the first JSON value, or of all the text if the value may go on.
std::size_t lengthOfAnyValue(std::string_view text)
{
    if (text.starts_with('{') || text.starts_with('['))
        return lengthOfValue(text);
    if (text.starts_with('"'))
        return endOfString(text, 0);
    return std::min(text.find_first_of(",:]}\n", 1), text.size());
}

class TraceReader : public PieceReader {
public:
    explicit TraceReader(Collector &collector)
        : m_collector(collector), m_profile(collector, pytorchProfiler)
    {
        collector.result().isJson = true;
    }

    void read(TextPiece &text, bool isEnd) override
    {
        while (!m_collector.hasTooManyFaults()) {
            text = text.from(std::min(text.text.find_first_not_of(",: \t\r\n"), text.text.size()));
            if (text.text.empty() || (!takeBracket(text) && !takeValue(text)))
                break;
        }
        if (isEnd && !m_collector.hasTooManyFaults() && (m_inObject || m_inEvents))
            m_cutOffAt = text.from(text.text.size()).line;
        if (isEnd)
            attributeLaunches();
    }

    void finish() override
    {
        // Other programs write Chrome traces too.
        if (m_profile.isEmpty() && !m_isPytorch)
            return;
        ++m_collector.result().recognised;
        if (m_cutOffAt > 0) {
            m_collector.reportCutOffJson(m_cutOffAt);
        } else if (m_profile.isEmpty() && m_collector.result().faults == 0) {
            m_collector.reportOnFile(Severity::Error,
                                     Text::tr("this trace of PyTorch's profiler has no kernels; "
                                              "record it with ProfilerActivity.CUDA"));
        }
        // Times are in microseconds since 1970, unless they count from the machine's start.
        const double ms = m_baseNs / 1e6 + m_firstUs.value_or(0) / 1e3;
        if (ms > 1.5e12 && ms < 4e12)
            m_profile.date = QDateTime::fromMSecsSinceEpoch(std::llround(ms), QTimeZone::utc());
        m_profile.write([this](const Device &device) {
            const auto known = m_devices.find(device.index);
            if (known != m_devices.end())
                return known->second;
            // ROCm numbers devices differently in its events and in the list of properties.
            const auto isLikeFirst = [&](const auto &other) {
                return other.second.name == m_devices.begin()->second.name;
            };
            const bool areAlike = !m_devices.empty() && std::ranges::all_of(m_devices, isLikeFirst);
            return Device{areAlike ? m_devices.begin()->second.name : QString(), device.index};
        });
    }

private:
    void attributeLaunches()
    {
        m_host.finish();
        std::int64_t unknown = 0;
        m_profile.attribute([&](const Launch &launch) {
            const Origin origin = m_host.originOf(launch);
            unknown += origin.tensors.empty() ? 1 : 0;
            return origin;
        });
        if (unknown > 0 && m_host.hasShapes())
            m_collector.reportOnFile(Severity::Note,
                                     Text::tr("launches for which the trace has no shapes, so that "
                                              "their runs may mix different work: %1")
                                         .arg(unknown));
    }

    /// Consumes a bracket that opens or closes the document or its list of events, if one is next.
    bool takeBracket(TextPiece &text)
    {
        const char next = text.text.front();
        if (next == '[' && !m_inEvents && (!m_inObject || m_key == R"("traceEvents")"))
            m_inEvents = true;
        else if (next == ']' && m_inEvents)
            m_inEvents = false;
        else if (!m_inEvents && next == (m_inObject ? '}' : '{'))
            m_inObject = !m_inObject;
        else
            return false;
        m_key.clear();
        text = text.from(1);
        return true;
    }

    /// Returns false if the value may go on past the end of the text.
    bool takeValue(TextPiece &text)
    {
        const std::size_t length = lengthOfAnyValue(text.text);
        const TextPiece value{text.text.substr(0, length), text.line};
        if (length == text.text.size() && !(m_inEvents && m_collector.tryParse(value).isObject()))
            return false;
        text = text.from(length);
        if (m_inEvents)
            readEvent(value);
        else if (m_key.empty())
            m_key = value.text;
        else
            readMember(std::exchange(m_key, {}), value);
        return true;
    }

    void readMember(const std::string &key, TextPiece value)
    {
        const bool isOfDevices = key == R"("deviceProperties")" || key == R"("computeProperties")";
        m_isPytorch |= isOfDevices || key == R"("schemaVersion")";
        if (key == R"("baseTimeNanoseconds")")
            m_baseNs = toQString(value.text).toDouble();
        if (key == R"("distributedInfo")")
            m_profile.rank = m_collector.tryParse(value)["rank"].integer();
        if (m_profile.commit.isEmpty() && value.text.starts_with('"'))
            m_profile.commit =
                commitIn(toQString(key).remove('"'), toQString(value.text).remove('"'));
        if (!isOfDevices)
            return;
        m_collector.parse(value).forEachItem([&](JsonValue properties) {
            Device device{toQString(properties["name"].text()), spelled(properties["id"])};
            // AMD's numbers are no compute capability.
            if (properties["computeMajor"].integer() &&
                device.name.contains(QRegularExpression("NVIDIA|Tesla|Quadro|GeForce")))
                device.capability =
                    spelled(properties["computeMajor"]) + '.' + spelled(properties["computeMinor"]);
            m_devices[device.index] = device;
        });
    }

    void readEvent(TextPiece text)
    {
        // Most events are the host's, and the profiler has been known to write those as bad JSON.
        const auto has = [&](std::string_view part) {
            return text.text.find(part) != std::string_view::npos;
        };
        const bool mayBeGpus = has(R"(ernel")") || has(R"(emcpy")") || has(R"(emset")");
        if (!mayBeGpus && !TraceHost::mayNeed(text.text))
            return;
        const JsonValue event = mayBeGpus ? m_collector.parse(text) : m_collector.tryParse(text);
        const QString category = toQString(event["cat"].text()).toLower();
        if (event["ph"].text() != "X")
            return;
        if (category.endsWith("memcpy") || category.endsWith("memset"))
            m_profile.addCopies(1);
        else if (category == "kernel")
            readRecord(m_collector, event, {}, [&] { readLaunch(event); });
        else
            m_host.add(event, category);
    }

    void readLaunch(JsonValue event)
    {
        m_isPytorch = true;
        const JsonValue arguments = event["args"];
        const std::optional<double> ns = timeOf(event["dur"], 1e3, "dur");
        if (!ns)
            throw BadRecord{"dur", Text::tr("a required field is missing")};
        const QString device = arguments["device"].exists() ? spelled(arguments["device"]) : "0";
        const std::optional<double> start = figureOf(event["ts"], "ts");
        const JsonValue stream = arguments["stream"].exists() ? arguments["stream"] : event["tid"];
        CounterTally &tally = m_profile.addLaunch(
            {.name = requiredText(event["name"], "name"),
             .grid = extentOf(arguments["grid"], "args.grid"),
             .block = extentOf(arguments["block"], "args.block"),
             .device = {.index = device},
             .registers = figureOf(arguments["registers per thread"], "args.registers per thread"),
             .sharedBytes = figureOf(arguments["shared memory"], "args.shared memory")},
            {*ns, start && stream.exists() ? 1e3 * *start : NAN,
             qHashMulti(0, device, spelled(stream)),
             arguments["correlation"].integer().value_or(-1)});
        // These follow from the kernel and its grid, so the first launch stands for all.
        if (tally.isEmpty()) {
            for (const auto &[name, unit] : {std::pair("registers per thread", ""),
                                             {"shared memory", "byte"},
                                             {"blocks per SM", ""},
                                             {"warps per SM", ""},
                                             {"est. achieved occupancy %", "%"}})
                tally.add(name, unit, arguments[name].number());
        }
        if (start)
            m_firstUs = std::min(*start, m_firstUs.value_or(*start));
    }

    Collector &m_collector;
    Profile m_profile;
    TraceHost m_host;
    bool m_inObject = false, m_inEvents = false;
    std::string m_key; ///< The key whose value is still to come, with its quotes.
    bool m_isPytorch = false;
    std::map<QString, Device> m_devices; ///< By index.
    double m_baseNs = 0;
    std::optional<double> m_firstUs;
    qint64 m_cutOffAt = 0;
};

} // namespace

bool isTrace(std::string_view start)
{
    static const QRegularExpression listOfEvents(R"(^\s*\[\s*\{[^{}]*"ph"\s*:)");
    static const QRegularExpression events(R"(^[^\\]"traceEvents"\s*:\s*\[)");
    const std::string_view top = start.substr(0, limits::mebibyte);
    const std::size_t first = top.find_first_not_of(jsonSpace);
    const std::size_t key = top.find("\"traceEvents\"");
    if (first != std::string_view::npos && top[first] == '{')
        return key != std::string_view::npos &&
               toQString(top.substr(key - 1, 100)).contains(events);
    return toQString(top.substr(0, 1000)).contains(listOfEvents);
}

std::unique_ptr<PieceReader> startTrace(Collector &collector)
{
    return std::make_unique<TraceReader>(collector);
}

} // namespace ks::profilers
