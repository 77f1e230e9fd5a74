#include "models/present/run_names.h"

#include "models/base/text.h"

#include <QRegularExpression>

namespace ks {
namespace {

QString submissionNumberOf(const Run &run)
{
    static const QRegularExpression submission(R"( · submission (\d+)\z)");
    return submission.match(run.briefImplementationName()).captured(1);
}

} // namespace

QString briefShape(const Run &run)
{
    if (const std::uint32_t cases = run.workload().suiteCases; cases > 0)
        return cases == 1 ? Text::tr("1 case") : Text::tr("%1 cases").arg(cases);
    static const QRegularExpression seed(R"(\bseed=\S+)");
    const QString axes = run.workloadLabel().remove(seed).simplified();
    QStringList shapes;
    for (const TensorEntry &tensor : run.workload().tensors.of(run.catalog().tensors))
        shapes << run.text(tensor.shape);
    const QString joined = joinPresent(shapes, " ");
    return !joined.isEmpty() && (axes.isEmpty() || joined.size() < axes.size()) ? joined : axes;
}

QString briefTypes(const Run &run)
{
    const QStringList all = run.text(run.workload().dtypes).split(' ', Qt::SkipEmptyParts);
    QStringList values = all;
    values.removeIf([](const QString &type) { return type == "int32" || type == "int64"; });
    return (values.isEmpty() ? all : values).join(", ");
}

QString describeShape(const Run &run)
{
    const QString shape = briefShape(run);
    return joinPresent({briefTypes(run), shape}, shape.startsWith('[') ? " " : " · ");
}

QString briefMachine(const Run &run)
{
    // A number would say nothing about one of a thousand CI hosts, or about a rank.
    const bool isNumbered =
        run.group().variant > 0 && run.environment().gpu != 0 && run.environment().device == 0;
    return run.briefGpu() + (isNumbered ? " #" + QString::number(run.group().variant) : QString());
}

QString describeGroup(const Run &run)
{
    return joinPresent({run.operationName(), describeShape(run), run.briefGpu()}).simplified();
}

QString entryName(const Run &run)
{
    const QString number = submissionNumberOf(run);
    return number.isEmpty() ? run.briefImplementationName().simplified() : '#' + number;
}

QString rivalName(const Run &run)
{
    const bool isSubmission = !submissionNumberOf(run).isEmpty() ||
                              run.catalog().strings[run.source().slug] == "sol-execbench";
    const QString name = isSubmission && !run.maker().isEmpty() ? run.maker() : run.markedName();
    return orUnknown((name.isEmpty() ? run.maker() : name).simplified());
}

} // namespace ks
