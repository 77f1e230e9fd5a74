#include "cuda/harness/inspect/cubin.h"

#include "cuda/backend/backend.h"
#include "cuda/system/demangle.h"

#include <algorithm>
#include <cstring>
#include <elf.h>
#include <iomanip>

namespace ks {
namespace {

/// These are the codes of the attributes that `cuobjdump --dump-elf` names EIATTR_….
enum Attribute : std::uint8_t {
    MaxThreads = 0x05,
    RequiredThreads = 0x10,
    FrameSize = 0x11,
    RegisterCount = 0x2f,
    ApiVersion = 0x37,
    BarrierCount = 0x4c,
    Annotations = 0x55
};

/// A kernel's symbol has this bit in `st_other`, and a device function's has not.
constexpr unsigned entryFlag = 0x10;
/// From Hopper on, a linked kernel's shared memory starts with the driver's part.
constexpr int reservedSharedBytes = 1024;
/// Compilers from this version of CUDA on are known to mark each spill.
constexpr std::uint32_t marksSpillsFrom = 130;

std::string_view partOf(std::string_view bytes, std::uint64_t offset, std::uint64_t size)
{
    if (offset > bytes.size() || size > bytes.size() - offset)
        throw RunnerError(wire::Status::Unavailable, "damaged-cubin");
    return bytes.substr(offset, size);
}

template <typename T> T valueAt(std::string_view bytes, std::uint64_t offset)
{
    T value;
    const std::string_view part = partOf(bytes, offset, sizeof(T));
    std::memcpy(&value, part.data(), part.size());
    return value;
}

/// Reads a count or a size, which in a sound file is far below this limit.
int countIn(std::uint64_t value)
{
    if (value >= 1U << 30U)
        throw RunnerError(wire::Status::Unavailable, "damaged-cubin");
    return static_cast<int>(value);
}

std::string nameAt(std::string_view names, std::uint64_t offset)
{
    return std::string(partOf(names, offset, names.find('\0', offset) - offset));
}

/// Each record has a format, an attribute and two bytes. In format 4 those give the length of a
/// value that follows, and in the others they are the value.
template <typename Visit> void forEachAttribute(std::string_view records, Visit visit)
{
    for (std::size_t at = 0; at < records.size(); at += 4) {
        std::string_view value = partOf(records, at + 2, 2);
        const auto attribute = valueAt<std::uint8_t>(records, at + 1);
        if (records[at] == 4) {
            value = partOf(records, at + 4, valueAt<std::uint16_t>(value, 0));
            at += value.size();
        }
        visit(attribute, value);
    }
}

class CubinReader {
public:
    explicit CubinReader(std::string_view bytes)
        : m_bytes(bytes), m_header(valueAt<Elf64_Ehdr>(bytes, 0))
    {
        const std::string_view names = contentOf(sectionAt(m_header.e_shstrndx));
        const std::uint64_t count = m_header.e_shnum > 0 ? m_header.e_shnum : sectionAt(0).sh_size;
        for (std::uint64_t i = 0; i < count; ++i)
            m_sections.emplace(nameAt(names, sectionAt(i).sh_name), sectionAt(i));
    }

    Cubin read() const
    {
        Cubin cubin;
        std::map<std::uint32_t, std::size_t> places;
        std::map<std::string, std::set<std::string>> callees;
        // A kernel may call any of the functions and read any of the constants.
        std::string common(section(".nv.constant3"));
        const std::string_view symbols = section(".symtab");
        for (std::uint32_t i = 0; i < symbols.size() / sizeof(Elf64_Sym); ++i) {
            const auto symbol = valueAt<Elf64_Sym>(symbols, i * sizeof(Elf64_Sym));
            if (ELF64_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_shndx == SHN_UNDEF)
                continue;
            const std::string name = nameAt(section(".strtab"), symbol.st_name);
            if ((symbol.st_other & entryFlag) == 0) {
                common += section(".text." + name);
                // A kernel's own copy of a function is named $kernel$function.
                if (const std::size_t end = name.find('$', 1);
                    name.starts_with('$') && end != std::string::npos)
                    callees[name.substr(1, end - 1)].insert(name.substr(end + 1));
                continue;
            }
            places[i] = cubin.kernels.size();
            cubin.kernels.push_back(kernelNamed(name));
            cubin.kernels.back().symbolIndex = static_cast<int>(i);
        }
        forEachAttribute(section(".nv.info"), [&](int attribute, std::string_view value) {
            if (attribute != RegisterCount && attribute != FrameSize)
                return;
            if (const auto place = places.find(valueAt<std::uint32_t>(value, 0));
                place != places.end()) {
                wire::MachineCode &code = cubin.kernels[place->second].code;
                (attribute == FrameSize ? code.stackBytes : code.registers) =
                    countIn(valueAt<std::uint32_t>(value, 4));
            }
        });
        const std::size_t ofCommon = std::hash<std::string>()(common);
        for (CubinKernel &kernel : cubin.kernels) {
            wire::MachineCode &code = kernel.code;
            // Older architectures keep a kernel's literals in a bank of constants.
            code.digest = concat(std::hex, std::setw(16), std::setfill('0'),
                                 std::hash<std::string>()(
                                     concat(code.architecture, section(".text." + code.symbol),
                                            section(".nv.constant2." + code.symbol), ofCommon)));
            kernel.callees = callees[code.symbol];
            if (code.stackBytes == 0 && kernel.callees.empty())
                code.spillBytes = 0;
        }
        cubin.ptx = section(".nv_debug_ptx_txt");
        std::ranges::replace(cubin.ptx, '\0', '\n');
        return cubin;
    }

private:
    Elf64_Shdr sectionAt(std::uint64_t index) const
    {
        return valueAt<Elf64_Shdr>(m_bytes, m_header.e_shoff + index * sizeof(Elf64_Shdr));
    }

    std::string_view contentOf(const Elf64_Shdr &header) const
    {
        return partOf(m_bytes, header.sh_offset, header.sh_size);
    }

    std::string_view section(const std::string &name) const
    {
        const auto found = m_sections.find(name);
        return found == m_sections.end() ? std::string_view() : contentOf(found->second);
    }

    unsigned architecture() const
    {
        return (m_header.e_flags >> (m_header.e_ident[EI_ABIVERSION] >= 8 ? 8U : 0U)) & 0xffU;
    }

    CubinKernel kernelNamed(const std::string &symbol) const
    {
        CubinKernel kernel{{system::demangled(symbol), symbol, concat("sm_", architecture())}};
        wire::MachineCode &code = kernel.code;
        kernel.codeBytes = std::ssize(section(".text." + symbol));
        if (kernel.codeBytes == 0)
            throw RunnerError(wire::Status::Unavailable, "damaged-cubin");
        // Older compilers state these two in the section's header.
        const Elf64_Shdr &text = m_sections.at(".text." + symbol);
        code.registers = static_cast<int>(text.sh_info >> 24U);
        code.barriers = static_cast<int>(text.sh_flags >> 20U & 0x7fU);
        if (const auto shared = m_sections.find(".nv.shared." + symbol);
            shared != m_sections.end()) {
            code.sharedBytes = countIn(shared->second.sh_size);
            if (architecture() >= 90 && m_header.e_type == ET_EXEC &&
                code.sharedBytes >= reservedSharedBytes)
                code.sharedBytes -= reservedSharedBytes;
        }
        forEachAttribute(section(".nv.info." + symbol), [&](int attribute, std::string_view value) {
            const auto word = [&](std::size_t index) {
                return valueAt<std::uint32_t>(value, 4 * index);
            };
            if (attribute == MaxThreads || attribute == RequiredThreads) {
                code.block = countIn(std::uint64_t{word(0)} * word(1) * word(2));
                code.blockFrom = "launch-bounds";
            } else if (attribute == BarrierCount) {
                code.barriers = valueAt<std::uint8_t>(value, 0);
            } else if ((attribute == ApiVersion && word(0) >= marksSpillsFrom) ||
                       attribute == Annotations) {
                auto addresses = kernel.spillAddresses.value_or(std::set<std::uint32_t>());
                for (std::size_t i = 0; 4 * i + 8 <= value.size() && word(i) == 1; i += 2)
                    addresses.insert(word(i + 1));
                kernel.spillAddresses = std::move(addresses);
            }
        });
        return kernel;
    }

    std::string_view m_bytes;
    Elf64_Ehdr m_header;
    std::map<std::string, Elf64_Shdr> m_sections;
};

} // namespace

Cubin Cubin::read(std::string_view bytes)
{
    if (!startsAsOne(bytes))
        throw RunnerError(wire::Status::Unavailable, "damaged-cubin");
    return CubinReader(bytes).read();
}

bool Cubin::startsAsOne(std::string_view bytes)
{
    constexpr std::size_t machine = offsetof(Elf64_Ehdr, e_machine);
    return bytes.starts_with(ELFMAG) && bytes.size() >= machine + 2 &&
           valueAt<std::uint16_t>(bytes, machine) == EM_CUDA;
}

} // namespace ks
