#include "models/import/profilers/trace_host.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/text/byte_stream.h"

namespace ks::profilers {
namespace {

std::string dtypeOf(std::string_view name)
{
    static const std::map<std::string_view, std::string> known = {
        {"float", "fp32"},         {"double", "fp64"},      {"c10::Half", "fp16"},
        {"c10::BFloat16", "bf16"}, {"long int", "int64"},   {"long", "int64"},
        {"int", "int32"},          {"signed char", "int8"}, {"unsigned char", "uint8"},
        {"TensorList", "unknown"}, {"", "unknown"}};
    const auto found = known.find(name);
    return found != known.end() ? found->second : tokenFor(toQString(name).remove("c10::"));
}

/// An input is a shape or a list of shapes. A scalar's shape is empty.
void addTensors(nlohmann::json &all, JsonValue input, const std::string &dtype)
{
    if (!input.at(0).integer()) {
        input.forEachItem([&](JsonValue part) { addTensors(all, part, dtype); });
        return;
    }
    nlohmann::json shape = nlohmann::json::array();
    input.forEachItem([&](JsonValue size) {
        shape.push_back(
            std::clamp<std::int64_t>(size.integer().value_or(0), 0, std::int64_t{1} << 52U));
    });
    all.push_back({{"shape", shape}, {"dtype", dtype}});
}

std::string tensorsOf(JsonValue shapes, JsonValue types)
{
    constexpr std::size_t mostKept = 32;
    nlohmann::json all = nlohmann::json::array();
    std::size_t place = 0;
    shapes.forEachItem(
        [&](JsonValue input) { addTensors(all, input, dtypeOf(types.at(place++).text())); });
    // An optimiser's step has hundreds of tensors, so a hash stands in for the later ones.
    if (all.size() > mostKept)
        all[mostKept - 1]["data"]["generator"] = "and_more_" + shortHash(all.dump()).toStdString();
    nlohmann::json named;
    for (std::size_t i = 0; i < std::min(all.size(), mostKept); ++i)
        named[(i < 10 ? "input0" : "input") + std::to_string(i)] = all[i];
    return all.empty() ? std::string() : named.dump();
}

} // namespace

bool TraceHost::mayNeed(std::string_view event)
{
    return std::ranges::any_of(
        std::array{"\"Input ", "Launch", "\"ProfilerStep#"},
        [&](const char *part) { return event.find(part) != std::string_view::npos; });
}

void TraceHost::add(JsonValue event, const QString &category)
{
    const std::optional<double> start = event["ts"].number(), length = event["dur"].number();
    if (!start || !length || category.startsWith("gpu_"))
        return;
    const Interval span{1e3 * *start, 1e3 * (*start + *length)};
    const std::size_t thread = qHashMulti(0, spelled(event["pid"]), spelled(event["tid"]));
    const JsonValue arguments = event["args"];
    const JsonValue shapes =
        arguments[arguments["Input Dims"].exists() ? "Input Dims" : "Input dims"];
    if (event["name"].text().starts_with("ProfilerStep#")) {
        m_steps.push_back(span);
    } else if (category.endsWith("runtime") || category.endsWith("driver")) {
        // A call's midpoint lies within its operator even if the times are rounded.
        if (const std::optional<std::int64_t> correlation = arguments["correlation"].integer())
            m_calls[*correlation] = {thread, std::midpoint(span.low, span.high)};
    } else if (shapes.isArray() && (category == "cpu_op" || category == "operator")) {
        const JsonValue types = arguments["Input type"];
        const auto [known, added] = m_tensors.try_emplace(
            canonicalJson(shapes) + (types.exists() ? canonicalJson(types) : ""));
        if (added) {
            known->second = tensorsOf(shapes, types);
            m_tensorBytes += std::ssize(known->first) + std::ssize(known->second);
        }
        m_threads[thread].push_back({span, &known->second});
    }
    if (++m_events > limits::hostEvents || m_tensorBytes > limits::kernelNameBytes)
        throw ReadError{
            Text::tr("the trace has over 30 million operators and calls, or over 64 MiB "
                     "of different shapes; profile a shorter time")};
}

void TraceHost::finish()
{
    std::ranges::sort(m_steps, {}, &Interval::low);
    for (auto &[thread, operators] : m_threads) {
        std::ranges::stable_sort(operators, {}, [](const Operator &each) {
            return std::pair(each.span.low, -each.span.high);
        });
        for (std::ptrdiff_t i = 1; i < std::ssize(operators); ++i) {
            std::ptrdiff_t &parent = operators[i].parent = i - 1;
            while (parent >= 0 && operators[parent].span.high < operators[i].span.high)
                parent = operators[parent].parent;
        }
    }
}

/// The GPU lags behind the host, so a launch belongs to the step of its call. If the trace lacks
/// that call, the previous one stands in. A launch before all calls predates the recording.
std::optional<std::ptrdiff_t> TraceHost::stepOf(const Launch &launch) const
{
    double ns = launch.startNs;
    if (launch.correlation >= 0 && !m_calls.empty()) {
        const auto next = m_calls.upper_bound(launch.correlation);
        ns = next == m_calls.begin() ? NAN : std::prev(next)->second.ns;
    }
    const auto later = std::ranges::upper_bound(m_steps, ns, {}, &Interval::low);
    return later != m_steps.begin() && ns <= std::prev(later)->high
               ? std::optional(later - m_steps.begin())
               : std::nullopt;
}

Origin TraceHost::originOf(const Launch &launch) const
{
    Origin origin{.step = stepOf(launch)};
    const auto call = m_calls.find(launch.correlation);
    if (call == m_calls.end() || !m_threads.contains(call->second.thread))
        return origin;
    const double ns = call->second.ns;
    const std::vector<Operator> &operators = m_threads.at(call->second.thread);
    const auto startOf = [](const Operator &each) { return each.span.low; };
    std::ptrdiff_t inner =
        std::ranges::upper_bound(operators, ns, {}, startOf) - operators.begin() - 1;
    while (inner >= 0 && operators[inner].span.high < ns)
        inner = operators[inner].parent;
    if (inner >= 0)
        origin.tensors = *operators[inner].tensors;
    return origin;
}

} // namespace ks::profilers
