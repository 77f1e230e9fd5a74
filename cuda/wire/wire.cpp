#include "cuda/wire/wire.h"

#include "cuda/wire/json_fields.h"

namespace ks::wire {

template <> const std::vector<std::string> &wordsFor<Command>()
{
    static const std::vector<std::string> words = {"devices", "run",  "copy", "describe",
                                                   "replay",  "plan", "emit", "inspect"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Form>()
{
    static const std::vector<std::string> words = {"model", "gpumode", "flashinfer", "sol",
                                                   "function"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Schedule>()
{
    static const std::vector<std::string> words = {"unfused", "fused"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<DataType>()
{
    static const std::vector<std::string> words = std::apply(
        []<typename... T>(T...) { return std::vector<std::string>{Element<T>::facts.name...}; },
        StoredTypes());
    return words;
}

template <> const std::vector<std::string> &wordsFor<Cache>()
{
    static const std::vector<std::string> words = {"warm", "cold"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Timer>()
{
    static const std::vector<std::string> words = {"events", "cupti", "graph", "wall"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Tf32>()
{
    static const std::vector<std::string> words = {"default", "on", "off"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Status>()
{
    static const std::vector<std::string> words = {
        "passed",  "incorrect_numerical", "resource_exceeded", "runtime_error",
        "timeout", "unavailable",         "incorrect_shape",   "compile_error"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Stage>()
{
    static const std::vector<std::string> words = {"preparing", "starting",  "loading",
                                                   "compiling", "checking",  "warmup",
                                                   "timing",    "profiling", "calibrating"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Blame>()
{
    static const std::vector<std::string> words = {"workload", "machine", "reported", "candidate"};
    return words;
}

template <> const std::vector<std::string> &wordsFor<Profiling>()
{
    static const std::vector<std::string> words = {"off", "start", "inside"};
    return words;
}

static void fields(Notice &notice, auto field)
{
    field("code", notice.code);
    field("arguments", notice.arguments);
    field("text", notice.text);
}

static void fields(Requirements &needs, auto field)
{
    field("packages", needs.packages);
    field("timedOn", needs.timedOn);
    field("architectures", needs.architectures);
    field("tools", needs.tools);
    field("paths", needs.paths);
    field("runsPip", needs.runsPip);
}

static void fields(Replay &replay, auto field)
{
    field("python", replay.python);
    field("worker", replay.worker);
    field("checkout", replay.checkout);
    field("problem", replay.problem);
    field("sourceDigest", replay.sourceDigest);
    field("backend", replay.backend);
    field("mode", replay.mode);
    field("candidateName", replay.candidateName);
    field("candidateSource", replay.candidateSource);
    field("candidateFiles", replay.candidateFiles);
    field("form", replay.form);
    field("own", replay.isOwn);
    field("interprets", replay.interprets);
    field("files", replay.files);
    field("workloads", replay.workloads);
    field("reportedSource", replay.reportedSource);
    field("reportedSymbol", replay.reportedSymbol);
    field("needs", replay.needs);
    field("sandbox", replay.sandbox);
    field("caches", replay.caches);
}

static void fields(Kernel &kernel, auto field)
{
    field("name", kernel.name);
    field("source", kernel.source);
    field("files", kernel.files);
}

static void fields(KernelTime &kernel, auto field)
{
    field("name", kernel.name);
    field("launches", kernel.launches);
    field("meanNs", kernel.meanNs);
    field("block", kernel.block);
    field("dynamicSharedBytes", kernel.dynamicSharedBytes);
}

static void fields(Inspection &inspection, auto field)
{
    field("file", inspection.file);
    field("includeFolders", inspection.includeFolders);
    field("defines", inspection.defines);
    field("filter", inspection.filter);
    field("listings", inspection.listings);
}

static void fields(CodeLine &line, auto field)
{
    field("text", line.text);
    field("from", line.from);
}

static void fields(MachineCode &code, auto field)
{
    field("name", code.name);
    field("symbol", code.symbol);
    field("architecture", code.architecture);
    field("codeDigest", code.digest);
    field("registers", code.registers);
    field("spillBytes", code.spillBytes);
    field("stackBytes", code.stackBytes);
    field("sharedBytes", code.sharedBytes);
    field("barriers", code.barriers);
    field("block", code.block);
    field("blockFrom", code.blockFrom);
    field("dynamicSharedBytes", code.dynamicSharedBytes);
    field("knowsDynamicUse", code.knowsDynamicUse);
    field("instructions", code.instructions);
    field("mix", code.mix);
    field("loads", code.loads);
    field("features", code.features);
    field("files", code.files);
    field("sass", code.sass);
    field("ptx", code.ptx);
    field("source", code.source);
}

static void fields(ProfilePages &pages, auto field)
{
    field("raw", pages.raw);
    field("details", pages.details);
    field("source", pages.source);
}

static void fields(Request &request, auto field)
{
    field("command", request.command);
    field("device", request.device);
    field("recipe", request.recipe);
    field("sizes", request.sizes);
    field("cases", request.cases);
    field("scalars", request.scalars);
    field("dtype", request.type);
    field("schedule", request.schedule);
    field("warmup", request.warmup);
    field("trials", request.trials);
    field("budget", request.budget);
    field("margin", request.margin);
    field("cache", request.cache);
    field("timer", request.timer);
    field("flushBytes", request.flushBytes);
    field("callsPerSample", request.callsPerSample);
    field("queuedBytes", request.queuedBytes);
    field("tf32", request.tf32);
    field("pytorch", request.pytorch);
    field("dump", request.dumpFolder);
    field("emit", request.emitFolder);
    field("architecture", request.architecture);
    field("calibrate", request.calibrate);
    field("replay", request.replay);
    field("kernel", request.kernel);
    field("breakdown", request.breakdown);
    field("inspection", request.inspection);
    field("profiling", request.profiling);
    field("toolSeconds", request.toolSeconds);
    field("lifeline", request.lifeline);
    field("more", request.more);
}

static void fields(Device &device, auto field)
{
    field("id", device.id);
    field("name", device.name);
    field("architecture", device.architecture);
    field("totalBytes", device.totalBytes);
    field("freeBytes", device.freeBytes);
    field("versions", device.versions);
    field("l2Bytes", device.l2Bytes);
    field("hasScaledProducts", device.hasScaledProducts);
}

static void fields(Memory &memory, auto field)
{
    field("tensorBytes", memory.tensorBytes);
    field("flushBytes", memory.flushBytes);
    field("productBytes", memory.productBytes);
    field("convolutionBytes", memory.convolutionBytes);
    field("reserveBytes", memory.reserveBytes);
    field("ownAttention", memory.ownAttention);
}

static void fields(Check &check, auto field)
{
    field("passed", check.passed);
    field("maxRelativeError", check.maxRelativeError);
    field("tolerance", check.tolerance);
    std::string inWords = textOf(check.scope);
    field("scope", inWords);
    field("scopeParts", check.scope);
    field("blindTo", check.blindTo);
    field("fault", check.fault);
}

static void fields(Hello &hello, auto field)
{
    field("protocol", hello.protocol);
    field("version", hello.version);
}

static void fields(Devices &devices, auto field)
{
    field("devices", devices.devices);
    field("cudaProblem", devices.whyNoGpu.text);
    field("whyNoGpu", devices.whyNoGpu);
}

static void fields(Phase &phase, auto field)
{
    std::string name = toWord(phase.stage);
    field("name", name);
    phase.stage = fromWord<Stage>(name).value_or(Stage::Preparing);
    field("blame", phase.blame);
}

static void fields(Sample &sample, auto field)
{
    field("ns", sample.ns);
    field("throttled", sample.throttled);
    field("baseline", sample.baseline);
}

static void fields(Tensor &tensor, auto field)
{
    field("name", tensor.name);
    field("dtype", tensor.dtype);
    field("shape", tensor.shape);
}

static void fields(Survey &survey, auto field)
{
    field("inputs", survey.inputs);
    field("outputs", survey.outputs);
    field("operators", survey.operators);
    field("unknownOperator", survey.unknownOperator);
    field("bytes", survey.bytes);
    field("flops", survey.flops);
    field("precision", survey.precision);
}

static void fields(Inputs &inputs, auto field)
{
    field("survey", inputs.survey);
    field("sizes", inputs.sizes);
    field("shapes", inputs.shapes);
}

static void fields(Warning &warning, auto field)
{
    fields(warning.notice, field);
}

static void fields(Result &result, auto field)
{
    field("device", result.device);
    field("check", result.check);
    field("conditions", result.conditions);
    std::vector<std::string> inWords(result.notes.size());
    std::ranges::transform(result.notes, inWords.begin(), &Notice::text);
    field("notes", inWords);
    field("notices", result.notes);
    field("fellBack", result.fellBack);
    field("bytesMoved", result.bytesMoved);
    field("usedBytes", result.usedBytes);
    field("timer", result.timer);
    field("emulated", result.emulated);
    field("failsOurCheck", result.failsOurCheck);
    field("kernels", result.kernels);
}

static void fields(Failure &failure, auto field)
{
    field("status", failure.status);
    fields(failure.notice, field);
    field("blame", failure.blame);
}

namespace {

using nlohmann::json;

// These names are in the order of Message's alternatives.
constexpr std::array messageTypes = {"hello",  "devices", "phase",  "sample", "warning",
                                     "result", "failure", "device", "inputs", "memory",
                                     "case",   "code",    "profile"};
static_assert(messageTypes.size() == std::variant_size_v<Message>);

template <std::size_t Index = 0> std::optional<Message> readMessage(const json &object)
{
    if constexpr (Index == messageTypes.size()) {
        return std::nullopt;
    } else {
        if (object["type"] != messageTypes[Index])
            return readMessage<Index + 1>(object);
        std::variant_alternative_t<Index, Message> message;
        readJson(object, message);
        return message;
    }
}

std::string toLine(const json &object)
{
    return object.dump(-1, ' ', false, json::error_handler_t::replace);
}

} // namespace

Card Device::card() const
{
    Card card{.hasScaledProducts = hasScaledProducts};
    if (architecture.starts_with("sm_"))
        std::istringstream(architecture.substr(3)) >> card.architecture;
    return card;
}

std::string textOf(const std::vector<Notice> &notices)
{
    std::string text;
    for (const Notice &each : notices)
        text += (text.empty() ? "" : "; ") + each.text;
    return text;
}

std::string encode(const Request &request)
{
    json object = writeJson(request);
    object["protocol"] = protocolVersion;
    return toLine(object);
}

std::string encode(const Message &message)
{
    json object = std::visit([](const auto &kind) { return writeJson(kind); }, message);
    object["type"] = messageTypes[message.index()];
    return toLine(object);
}

Request decodeRequest(std::string_view line)
{
    const json object = json::parse(line, nullptr, false);
    if (!object.is_object())
        throw Error("the request is not a JSON object");
    if (object.value("protocol", json()) != protocolVersion)
        throw Error(concat("this runner speaks protocol ", protocolVersion, " only"));
    Request request;
    readJson(object, request);
    if (request.trials < 1 || request.trials > maxTrials || request.warmup < 0)
        throw Error(concat("trials must be 1 to ", maxTrials, ", and warmup not negative"));
    for (const std::int64_t bytes : {request.flushBytes, request.queuedBytes}) {
        if (bytes < 0 || bytes > std::int64_t{1} << 40U)
            throw Error("flushBytes and queuedBytes must be 0 to 2^40");
    }
    if (request.callsPerSample < 1 || request.callsPerSample > maxCallsPerSample)
        throw Error(concat("callsPerSample must be 1 to ", maxCallsPerSample));
    if (request.callsPerSample > 1 &&
        (request.timer != Timer::Events || (request.replay && request.replay->form == Form::Model)))
        throw Error(
            "several calls in a sample need the timer 'events', and a recipe or a function");
    if (request.cases.size() > 1 && !request.dumpFolder.empty())
        throw Error("a dump takes one case");
    if (request.more && (request.lifeline > 0) != (request.command == Command::Replay))
        throw Error("'more' needs a lifeline in a replay, and goes with none otherwise");
    if (request.budget < 0 || request.margin < 0 || request.margin >= 1)
        throw Error("budget must not be negative, and margin must be 0 to below 1");
    return request;
}

std::optional<Message> decodeMessage(std::string_view line)
{
    const json object = json::parse(line, nullptr, false);
    if (!object.is_object() || !object.contains("type"))
        return std::nullopt;
    return readMessage(object);
}

} // namespace ks::wire
