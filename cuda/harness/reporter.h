#pragma once

#include "cuda/wire/wire.h"

#include <functional>

namespace ks {

/// Sends the runner's messages, and keeps track of the phase that it has announced.
class Reporter {
public:
    using Sink = std::function<void(const wire::Message &)>;

    explicit Reporter(Sink sink) : m_sink(std::move(sink)) {}

    void send(const wire::Message &message) const { m_sink(message); }
    void warn(const wire::Notice &notice) const { send(wire::Warning{notice}); }

    const wire::Phase &phase() const { return m_phase; }
    /// Announces a stage. Entering the current one again is a sign of life.
    void enter(wire::Stage stage) { enter(stage, m_phase.blame); }
    void enter(wire::Stage stage, wire::Blame blame);
    /// Says whose fault a failure is from now on, if that has changed.
    void blame(wire::Blame blame);
    /// Shows that a compiler is at work. Among samples the stage stays as it is.
    void noteCompiling();

    /// Gives a failure the blame of the current phase.
    void fail(wire::Failure failure) const;

private:
    Sink m_sink;
    wire::Phase m_phase;
};

} // namespace ks
