#pragma once

// What the program remembers, in $XDG_CONFIG_HOME/kernelscope/settings.ini.

#include <QSettings>

namespace ks {

class Settings : public QSettings {
public:
    static constexpr qsizetype mostRecent = 9;

    Settings();

    /// Returns `light`, `dark`, or empty to follow the system.
    QString theme() const { return value("theme").toString(); }
    void setTheme(const QString &name) { setValue("theme", name); }
    /// Returns a code of languages(), or empty to follow the system.
    QString language() const { return value("language").toString(); }
    void setLanguage(const QString &code) { setValue("language", code); }
    double margin() const;
    void setMargin(double margin) { setValue("marginPercent", 100 * margin); }
    bool reloadsOnChange() const { return value("reloadOnChange", true).toBool(); }
    void setReloadsOnChange(bool reloads) { setValue("reloadOnChange", reloads); }

    /// Returns the address that replaces the public one for this download, or an empty string.
    QString mirror(const QString &name) const { return value("mirrors/" + name).toString(); }
    void setMirror(const QString &name, const QString &address)
    {
        setValue("mirrors/" + name, address);
    }

    /// Returns the latest path first.
    QStringList recentPaths() const { return value("recent").toStringList().mid(0, mostRecent); }
    void addRecentPaths(const QStringList &paths);
};

/// The name of the mirror of KernelIndex's site, which has the source of implementations.
inline constexpr const char *sourceMirror = "source";

struct Language {
    const char *code;
    const char *name; ///< The name in the language itself.
};
inline constexpr std::array<Language, 3> languages = {
    {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}}};

/// Translates what is said from now on. An empty code follows the system.
void useLanguage(const QString &code);

} // namespace ks
