#pragma once

// What the window's cards, chips and small tables show, as plain text with a tone.

#include <QString>
#include <optional>
#include <vector>

namespace ks {

/// Names a text's colour by its meaning. Good and Bad mean only better and worse.
enum class Tone : std::uint8_t { Normal, Quiet, Good, Warning, Bad, Published, Mine };

struct Cell {
    QString text;
    Tone tone = Tone::Normal;
    QString help;              ///< This is the tooltip.
    QString link;              ///< The cell is a link if this is an `https` address.
    std::optional<double> bar; ///< In a table of figures, a bar that is this full follows the text.
};

/// A small table. Its first column names the rows.
struct Sheet {
    std::vector<Cell> header;
    std::vector<std::vector<Cell>> rows;
};

/// One large figure, under its label and over a note.
struct Figure {
    QString label;
    QString value;
    QString note;
    Tone tone = Tone::Normal;
    QString help;
    bool isVerdict = false; ///< Its whole card takes the tone.
};

} // namespace ks
