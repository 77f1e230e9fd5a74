#include "cuda/harness/lifeline.h"
#include "cuda/harness/serve.h"
#include "version.h"

#include <cstdio>
#include <fcntl.h>
#include <iostream>
#include <unistd.h>

int main(int argc, char **argv)
{
    if (argc > 1) {
        const std::string_view option = argv[1];
        if (option == "--version") {
            std::cout << "kernelscope-runner " << ks::version << '\n';
            return 0;
        }
        (option == "--help" ? std::cout : std::cerr)
            << "Usage: kernelscope-runner < request.json\n"
               "Reads one JSON request from standard input and writes JSON lines.\n"
               "'kernelscope rerun' and 'kernelscope devices' start it for you.\n";
        return option == "--help" ? 0 : 2;
    }

    // What a kernel of the user's prints goes to standard error, and so cannot break into a
    // message.
    std::FILE *messages = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const auto send = [messages](const ks::wire::Message &message) {
        const std::string line = ks::wire::encode(message) + '\n';
        // Nobody listens any more, so free the GPU.
        if (!messages || std::fputs(line.c_str(), messages) < 0 || std::fflush(messages) != 0)
            ks::lifeline::quit();
    };
    ks::lifeline::quitOnSignals();
    send(ks::wire::Hello{.version = ks::version});
    ks::Reporter reporter(send);
    return ks::serve(reporter) ? 0 : 1;
}
