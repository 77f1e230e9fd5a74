#pragma once

// What the compiler made of one kernel; see docs/inspecting.md.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ks::wire {

/// An instruction or a label.
struct CodeLine {
    std::string text;
    /// Where it comes from, as pairs of an index into MachineCode::files and a line number. Inlined
    /// code has a further pair for each call, and the innermost comes first.
    std::vector<int> from;

    bool isLabel() const { return text.ends_with(':'); }
};

struct MachineCode {
    std::string name, symbol; ///< The name is demangled, and the symbol is not.
    std::string architecture; ///< Such as `sm_90`, with no letter after it.
    std::string digest;
    int registers = 0, stackBytes = 0, sharedBytes = 0, barriers = 0;
    std::optional<int> spillBytes;

    std::optional<int> block;
    std::string blockFrom; ///< It is `launch`, `launch-bounds` or `user`.
    /// Only a launch or the user can tell this, if the kernel uses any.
    std::optional<int> dynamicSharedBytes = 0;
    bool knowsDynamicUse = false; ///< Until that is known, a kernel is taken to use none.

    // These need the disassembler.
    std::optional<int> instructions;
    std::map<std::string, int> mix;
    std::map<std::string, int> loads; ///< Counts the loads from global memory by their bits.
    std::vector<std::string> features;

    std::vector<std::string> files; ///< The names have no folders above the kernel's own file.
    std::vector<CodeLine> sass, ptx;
    std::string source; ///< Only a kernel that we have generated carries its source.

    /// Fills in the counts and the features from `sass`.
    void countInstructions();
    void dropListings();
    bool uses(std::string_view feature) const;
};

/// Gives an instruction's operation with its modifiers, such as `LDG.E.128`.
std::string_view opcodeOf(std::string_view instruction);
/// Gives how many bytes of each thread a load or a store with this opcode moves.
int bytesMovedBy(std::string_view opcode);

} // namespace ks::wire
