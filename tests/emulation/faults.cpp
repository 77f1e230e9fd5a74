#include "tests/emulation/stand_ins.h"

#include <cstdlib>
#include <string>

namespace ks::emulation {
namespace {

std::string_view failedCall;

} // namespace

bool hasFault(std::string_view name)
{
    const char *fault = std::getenv("STAND_IN_FAULT");
    return fault && name == fault;
}

bool shouldFail(std::string_view function)
{
    const bool fails = hasFault(std::to_string(++callCount())) || hasFault(function);
    if (fails)
        failedCall = function;
    return fails;
}

int &callCount()
{
    static int count = 0;
    return count;
}

std::string_view lastFailedCall()
{
    return failedCall;
}

} // namespace ks::emulation
