#include "tests/support/suite.h"

#include <QFileInfo>
#include <QMap>
#include <QTextStream>

namespace {

QMap<QString, ks::test::SuiteMain> &suites()
{
    static QMap<QString, ks::test::SuiteMain> byName;
    return byName;
}

} // namespace

bool ks::test::addSuite(const char *file, SuiteMain main)
{
    suites().insert(QFileInfo(file).baseName().section('_', 1), main);
    return true;
}

int main(int argc, char **argv)
{
    const QString name = argc > 1 ? argv[1] : "";
    if (!suites().contains(name)) {
        QTextStream(stderr) << "Name a suite: " << suites().keys().join(", ") << '\n';
        return 2;
    }
    // Suites run side by side, and the name keeps their settings and caches apart.
    QCoreApplication::setApplicationName("tst_" + name);
    argv[1] = argv[0];
    return suites().value(name)(argc - 1, argv + 1);
}
