#pragma once

// Ends the runner, and what it has started, once nobody waits for its answer.

#include <chrono>
#include <optional>
#include <string>
#include <sys/types.h>

namespace ks::lifeline {

/// Makes SIGTERM, SIGINT, SIGHUP and SIGPIPE call quit().
void quitOnSignals();
/// Ends the runner within two seconds, whatever other threads are doing.
[[noreturn]] void quit(int status = 1);
/// Names a process group for quit() to kill, or 0 for none. Gives the one that it replaces.
pid_t takeAlong(pid_t group);

/// Gives the next line of standard input that is not blank. Gives nothing at the input's end, or
/// where no byte has come for as long as `limit`, if that is above 0.
std::optional<std::string> readLine(std::chrono::seconds limit);
/// Reads on in another thread, and quits where readLine() gives nothing.
void watch(std::chrono::seconds limit);
/// Works like watch(), and keeps each line for nextLine().
void listen(std::chrono::seconds limit);
/// Waits until listen() has read a line.
std::string nextLine();
/// Throws RunnerError if a line is waiting, as that calls off the request under way.
void stopIfCalledOff();

} // namespace ks::lifeline
