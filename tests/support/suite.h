#pragma once

// Suites that link the same libraries share a program, so that they can be compiled as one unit.
// Each still has a process to itself: `tst_models cache [Qt Test's arguments]`.

#include <QTest>

namespace ks::test {

using SuiteMain = int (*)(int argc, char **argv);

/// Makes a suite known by the NAME in its `file`, tst_NAME.cpp.
bool addSuite(const char *file, SuiteMain main);

template <typename Suite, typename Application> int runSuite(int argc, char **argv)
{
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace ks::test

#define ADD_SUITE(Suite, Application)                                                              \
    static const bool added##Suite =                                                               \
        ks::test::addSuite(__FILE__, ks::test::runSuite<Suite, Application>);
