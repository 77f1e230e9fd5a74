#include "cuda/harness/lifeline.h"
#include "cuda/harness/serve.h"
#include "version.h"

#include <iostream>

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

    const auto send = [](const ks::wire::Message &message) {
        std::cout << ks::wire::encode(message) << '\n' << std::flush;
        // Nobody listens any more, so free the GPU.
        if (!std::cout)
            ks::lifeline::quit();
    };
    ks::lifeline::quitOnSignals();
    send(ks::wire::Hello{.version = ks::version});
    return ks::serve(send) ? 0 : 1;
}
