#pragma once

#include "models/catalog/catalog.h"

#include <QStringList>
#include <variant>

namespace ks {

/// What an operation's manifest says about itself and its tensors.
struct Signature {
    struct Operand {
        QString name;
        QString dtype;
        /// An extent is a number, or else the name of an axis.
        std::vector<std::variant<double, std::string>> shape;
        QString layout;
    };

    QString name; ///< With its title.
    QString description;
    QString expression;
    QString mutation;
    std::vector<Operand> inputs, outputs;
    QStringList scalars; ///< The inputs that are no tensors.

    /// The operation's manifest must be loaded.
    static Signature of(const Catalog &catalog, const OperationEntry &operation);
};

/// The first word in `text` that names a format of 8 bits or fewer, such as `mxfp4`; else nothing.
QString narrowFormatIn(const QString &text);

} // namespace ks
