#include "cuda/wire/machine_code.h"

#include <algorithm>
#include <array>
#include <set>

namespace ks::wire {
namespace {

struct InstructionGroup {
    const char *name;
    std::string_view operations; ///< Each has a space on either side.
};

// The operations are those of NVIDIA's "CUDA Binary Utilities", from Turing to Blackwell.
constexpr auto instructionClasses = std::to_array<InstructionGroup>({
    {"tensor", " HMMA IMMA DMMA BMMA QMMA OMMA HGMMA IGMMA QGMMA BGMMA UTCHMMA UTCIMMA UTCQMMA "
               "UTCOMMA "},
    {"fp64", " DADD DMUL DFMA DSETP DMNMX "},
    {"fp32", " FADD FADD2 FADD32I FMUL FMUL2 FMUL32I FFMA FFMA2 FFMA32I FMNMX FMNMX3 FSEL FSET "
             "FSETP FCHK FSWZADD FHADD FHFMA "},
    {"fp16", " HADD2 HADD2_32I HMUL2 HMUL2_32I HFMA2 HFMA2_32I HMNMX2 HSET2 HSETP2 "},
    {"special-function", " MUFU "},
    {"conversion", " F2F F2FP F2I F2IP I2F I2FP I2I I2IP FRND "},
    {"integer", " IADD IADD3 IADD32I IMAD IMUL IMUL32I IABS IDP IDP4A IMNMX ISETP ISCADD LEA LOP "
                "LOP3 LOP32I SHF SHL SHR POPC FLO BMSK BREV SGXT VIADD VIADDMNMX VIMNMX VIMNMX3 "
                "VABSDIFF VABSDIFF4 "},
    {"global-memory", " LDG STG LD ST LDGSTS UTMALDG UTMASTG UTMAREDG UTMAPF UBLKCP UBLKRED "
                      "UBLKPF TEX TLD TLD4 TXD SULD SUST "},
    {"shared-memory", " LDS STS LDSM STSM STAS "},
    {"local-memory", " LDL STL "},
    {"constant-memory", " LDC LDCU ULDC "},
    {"atomic", " ATOM ATOMG ATOMS RED REDG REDAS SUATOM SURED "},
    {"warp", " SHFL VOTE VOTEU MATCH REDUX CREDUX ELECT "},
    {"barrier", " BAR MEMBAR FENCE DEPBAR LDGDEPBAR WARPSYNC WARPGROUP SYNCS ARRIVES UCGABAR_ARV "
                "UCGABAR_WAIT "},
    {"control", " BRA BRX BRXU JMP JMX JMXU CALL RET EXIT BSSY BSYNC BREAK YIELD NANOSLEEP BPT "},
    {"move", " MOV MOV32I MOVM PRMT SEL S2R S2UR CS2R R2UR P2R R2P PLOP3 PSETP "},
});

constexpr auto featureGroups = std::to_array<InstructionGroup>({
    {"tma", " UTMALDG UTMASTG UTMAREDG UTMAPF UBLKCP UBLKRED UBLKPF "},
    {"async-copy", " LDGSTS "},
});

template <std::size_t Count>
const char *groupOf(std::string_view operation, const std::array<InstructionGroup, Count> &groups)
{
    const std::string word = ' ' + std::string(operation) + ' ';
    const auto found = std::ranges::find_if(groups, [&](const InstructionGroup &group) {
        return group.operations.find(word) != std::string_view::npos;
    });
    return found == groups.end() ? nullptr : found->name;
}

std::string classOf(std::string_view opcode)
{
    // The compiler moves registers with the integer unit's multiplier too.
    if (opcode.starts_with("IMAD.MOV"))
        return "move";
    if (const char *known = groupOf(opcode.substr(0, opcode.find('.')), instructionClasses))
        return known;
    return opcode.starts_with('U') && !opcode.starts_with("UT") ? "uniform" : "other";
}

} // namespace

std::string_view opcodeOf(std::string_view instruction)
{
    if (instruction.starts_with('@'))
        instruction.remove_prefix(std::min(instruction.find(' '), instruction.size() - 1) + 1);
    return instruction.substr(0, instruction.find(' '));
}

int bytesMovedBy(std::string_view opcode)
{
    const std::string modifiers = std::string(opcode) + '.';
    for (const auto &[word, bytes] : {std::pair(".256.", 32),
                                      {".128.", 16},
                                      {".64.", 8},
                                      {".U16.", 2},
                                      {".S16.", 2},
                                      {".U8.", 1},
                                      {".S8.", 1}}) {
        if (modifiers.find(word) != std::string::npos)
            return bytes;
    }
    return 4;
}

void MachineCode::countInstructions()
{
    std::map<std::string_view, int> opcodes;
    std::set<std::string> used;
    bool isInCallee = false;
    for (const CodeLine &line : sass) {
        // R1 is the stack pointer. A called function moves it only if the compiler could not add
        // its frame to the kernel's, as in a recursion.
        isInCallee |= line.isLabel() && line.text.starts_with('$');
        if (isInCallee &&
            line.text.find(std::string(opcodeOf(line.text)) + " R1, ") != std::string::npos)
            used.insert("call-stack");
        // The compiler loads some constants as fp16 products of zeros.
        if (line.text.find("HFMA2") != std::string::npos &&
            line.text.find("-RZ, RZ,") != std::string::npos)
            ++opcodes["MOV"];
        else if (!line.isLabel())
            ++opcodes[opcodeOf(line.text)];
    }
    int total = 0;
    mix = loads = {};
    for (const auto &[opcode, count] : opcodes) {
        const std::string_view operation = opcode.substr(0, opcode.find('.'));
        total += count;
        mix[classOf(opcode)] += count;
        if (operation == "LDG" || operation == "LDGSTS")
            loads[std::to_string(8 * bytesMovedBy(opcode))] += count;
        if (const char *feature = groupOf(operation, featureGroups))
            used.insert(feature);
        if (operation == "DMMA")
            used.insert("fp64");
    }
    for (const auto &[group, feature] : {std::pair("tensor", "tensor-cores"),
                                         {"fp64", "fp64"},
                                         {"atomic", "atomics"},
                                         {"local-memory", "local-memory"}}) {
        if (mix.contains(group))
            used.insert(feature);
    }
    if (loads.contains("128") || loads.contains("256"))
        used.insert("wide-loads");
    instructions = total;
    features.assign(used.begin(), used.end());
}

bool MachineCode::uses(std::string_view feature) const
{
    return std::ranges::count(features, feature) > 0;
}

void MachineCode::dropListings()
{
    files.clear();
    sass = ptx = {};
    source.clear();
}

} // namespace ks::wire
