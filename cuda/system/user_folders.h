#pragma once

// The user's folders, as the runner finds them without Qt. None of them need exist.

#include <string>

namespace ks::system {

/// The value of an environment variable, or an empty text.
std::string variable(const char *name);
/// No shell sees a path, so nothing else would expand a leading `~`.
std::string withHome(const std::string &path);

// These give the program's own folder, or an empty text where there is no home.
std::string dataFolder();
std::string cacheFolder();

} // namespace ks::system
