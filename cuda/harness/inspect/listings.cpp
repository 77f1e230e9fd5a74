#include "cuda/harness/inspect/listings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>

namespace ks {
namespace {

struct Frame {
    std::string path;
    int line = 0;
};

std::string_view between(std::string_view text, std::string_view open, std::string_view close)
{
    const std::size_t start = text.find(open);
    text.remove_prefix(start == std::string_view::npos ? text.size() : start + open.size());
    return text.substr(0, text.find(close));
}

int numberIn(std::string_view text, int base = 10)
{
    int number = 0;
    std::from_chars(text.begin(), text.end(), number, base);
    return number;
}

/// Keeps the frames that lie in or below the folder of the outermost, which is the kernel's own.
/// The others are the toolkit's headers, which nvcc names by way of `bin/..`.
std::vector<int> placesOf(const std::vector<Frame> &frames, wire::MachineCode &code)
{
    std::vector<int> places;
    for (const auto &[path, line] : frames) {
        const std::string folder = frames.back().path.substr(0, frames.back().path.rfind('/') + 1);
        if (!path.starts_with(folder) || path.find("/../", folder.size()) != std::string::npos ||
            path[folder.size()] == '/' || line <= 0)
            continue;
        const std::string name = path.substr(folder.size());
        auto known = std::ranges::find(code.files, name);
        if (known == code.files.end())
            known = code.files.insert(known, name);
        places.insert(places.end(), {static_cast<int>(known - code.files.begin()), line});
    }
    return places;
}

std::map<std::string_view, CubinKernel *> bySymbol(std::vector<CubinKernel> &kernels)
{
    std::map<std::string_view, CubinKernel *> all;
    for (CubinKernel &kernel : kernels)
        all[kernel.code.symbol] = &kernel;
    return all;
}

/// Reads one kernel's section of the disassembly, up to the next section.
void readSection(CubinKernel &kernel, std::string_view &text)
{
    wire::MachineCode &code = kernel.code;
    std::vector<Frame> frames;
    std::vector<int> places;
    int spilled = 0;
    while (!text.empty() && !text.starts_with("//---")) {
        const std::string line = takeTidyLine(text);
        if (line.starts_with("//## File ")) {
            frames.push_back({std::string(between(line, "\"", "\", line ")),
                              numberIn(between(line, "\", line ", " "))});
        } else if (line.starts_with("/*")) {
            if (!frames.empty())
                places = placesOf(std::exchange(frames, {}), code);
            // A spill may have a comment before its semicolon.
            std::string_view instruction = between(between(line, "*/ ", ";"), "", " (*");
            instruction.remove_suffix(instruction.ends_with(' ') ? 1 : 0);
            code.sass.push_back({std::string(instruction), places});
            const std::string_view opcode = wire::opcodeOf(instruction);
            if (opcode.starts_with("STL") && kernel.spillAddresses &&
                kernel.spillAddresses->contains(numberIn(line.substr(2), 16)))
                spilled += wire::bytesMovedBy(opcode);
        } else if (line.ends_with(':') && (line.starts_with(".L") || line.starts_with('$'))) {
            code.sass.push_back({line});
        }
    }
    // The section is padded to its alignment.
    while (!code.sass.empty() && (code.sass.back().isLabel() || code.sass.back().text == "NOP"))
        code.sass.pop_back();
    code.countInstructions();
    // With no static shared memory, any that the instructions use must be dynamic.
    if (!code.knowsDynamicUse && code.sharedBytes == 0 && code.blockFrom != "launch") {
        code.knowsDynamicUse = true;
        if (code.mix.contains("shared-memory") || code.uses("tma") || code.uses("async-copy"))
            code.dynamicSharedBytes.reset();
    }
    // The registers that a function saves for its caller have no marks.
    if (!code.uses("call-stack") && (kernel.spillAddresses || !code.mix.contains("local-memory")))
        code.spillBytes = spilled;
}

/// Follows PTX's `.loc` directives. One for inlined code names the place of its call.
class PtxPlaces {
public:
    explicit PtxPlaces(std::string_view text)
    {
        for (std::size_t at = 0; (at = text.find("\t.file\t", at + 1)) != std::string_view::npos;) {
            std::string_view rest = text.substr(at);
            const std::string line = takeTidyLine(rest);
            m_files[numberIn(between(line, " ", " "))] = between(line, "\"", "\"");
        }
    }

    std::vector<Frame> framesAt(const std::string &directive)
    {
        const Location own = locationIn(between(directive, ".loc ", ","));
        std::vector<Frame> frames = {{m_files[own[0]], own[1]}};
        if (const std::string_view call = between(directive, "inlined_at ", ","); !call.empty()) {
            const Location caller = locationIn(call);
            const std::vector<Frame> &outer =
                m_frames.try_emplace(caller, 1, Frame{m_files[caller[0]], caller[1]}).first->second;
            constexpr std::ptrdiff_t deepest = 64;
            frames.insert(frames.end(), outer.end() - std::min(std::ssize(outer), deepest),
                          outer.end());
        }
        return m_frames[own] = frames;
    }

private:
    using Location = std::array<int, 3>; ///< The file's number, the line and the column.

    static Location locationIn(std::string_view text)
    {
        Location location{};
        std::istringstream(std::string(text)) >> location[0] >> location[1] >> location[2];
        return location;
    }

    std::map<int, std::string> m_files;
    std::map<Location, std::vector<Frame>> m_frames;
};

bool namesAnyOf(std::string_view line, const std::vector<std::string> &names)
{
    constexpr std::string_view separators = " ,;()[]{}+=";
    for (std::size_t at = 0; !names.empty() && at < line.size();) {
        const std::size_t end = std::min(line.find_first_of(separators, at), line.size());
        if (std::ranges::count(names, line.substr(at, end - at)) > 0)
            return true;
        at = end + 1;
    }
    return false;
}

/// Reads a kernel from the line after its `.entry` to its closing brace.
void readEntry(wire::MachineCode &code, std::string_view &text, PtxPlaces &locations,
               const std::vector<std::string> &dynamicArrays)
{
    std::vector<int> places;
    code.knowsDynamicUse = true;
    for (std::ptrdiff_t depth = 0; !text.empty();) {
        std::string line = takeTidyLine(text);
        if (line.starts_with(".loc ")) {
            places = placesOf(locations.framesAt(line), code);
            continue;
        }
        line = line.substr(0, line.find("//"));
        line.erase(line.find_last_not_of(' ') + 1);
        // These labels only serve the debugger.
        if (line.empty() || line.starts_with("$L__tmp") || line.starts_with("$L__func_"))
            continue;
        if (namesAnyOf(line, dynamicArrays))
            code.dynamicSharedBytes.reset();
        depth += std::ranges::count(line, '{') - std::ranges::count(line, '}');
        code.ptx.push_back({line, line.ends_with(';') ? places : std::vector<int>()});
        if (depth <= 0 && line.ends_with('}'))
            return;
    }
}

} // namespace

std::string takeTidyLine(std::string_view &text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    std::string tidy;
    for (const char c : line) {
        if (c != ' ' && c != '\t' && c != '\r')
            tidy += c;
        else if (!tidy.empty() && tidy.back() != ' ')
            tidy += ' ';
    }
    if (tidy.ends_with(' '))
        tidy.pop_back();
    return tidy;
}

void addSass(std::vector<CubinKernel> &kernels, std::string_view text)
{
    const auto wanted = bySymbol(kernels);
    while (!text.empty()) {
        const std::string line = takeTidyLine(text);
        if (const auto found = wanted.find(between(line, ".section .text.", ","));
            found != wanted.end())
            readSection(*found->second, text);
    }
}

void addPtx(std::vector<CubinKernel> &kernels, std::string_view text)
{
    const auto wanted = bySymbol(kernels);
    PtxPlaces locations(text);
    std::vector<std::string> dynamicArrays;
    bool isInFunction = false, functionsUseDynamic = false;
    while (!text.empty()) {
        const std::string line = takeTidyLine(text);
        isInFunction = line.find(".func ") != std::string::npos ||
                       (isInFunction && line.find(".entry ") == std::string::npos);
        if (line.starts_with(".extern .shared ")) {
            const std::string_view declared = between(line, "", "[");
            dynamicArrays.emplace_back(declared.substr(declared.rfind(' ') + 1));
        } else if (const auto found = wanted.find(between(between(line, ".entry ", "("), "", " "));
                   found != wanted.end() && found->second->code.ptx.empty()) {
            found->second->code.ptx.push_back({line});
            readEntry(found->second->code, text, locations, dynamicArrays);
        } else if (isInFunction && line.ends_with(';')) {
            functionsUseDynamic |= namesAnyOf(line, dynamicArrays);
        }
    }
    // Calls are not followed, so any of them may reach a function with a dynamic array.
    for (CubinKernel &kernel : kernels) {
        if (functionsUseDynamic &&
            std::ranges::any_of(kernel.code.ptx, [](const wire::CodeLine &line) {
                return wire::opcodeOf(line.text).starts_with("call");
            }))
            kernel.code.dynamicSharedBytes.reset();
    }
}

void addSpills(std::vector<CubinKernel> &kernels, std::string_view log)
{
    const auto wanted = bySymbol(kernels);
    // The functions that a kernel calls follow it, each with its own spills.
    for (CubinKernel *kernel = nullptr; !log.empty();) {
        const std::string line = takeTidyLine(log);
        const std::string symbol(between(line, "Function properties for ", " "));
        if (line.find("Compiling entry function") != std::string::npos)
            kernel = nullptr;
        if (const auto found = wanted.find(symbol); found != wanted.end()) {
            kernel = found->second;
            kernel->code.spillBytes = 0;
        } else if (!kernel || !kernel->callees.contains(symbol)) {
            continue;
        }
        kernel->code.spillBytes =
            kernel->code.spillBytes.value_or(0) +
            numberIn(between(takeTidyLine(log), "stack frame, ", " bytes spill stores"));
    }
}

} // namespace ks
