#pragma once

#include "model/amr/reader.h"
#include "model/hub/backbone.h"
#include "model/neural/runtime.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace amrlens::app {

inline constexpr int exitOk = 0;
inline constexpr int exitFailed = 1;
inline constexpr int exitWrongCall = 2;

/// Runs a sub-command whose arguments have been parsed, and returns the exit status.
using Action = std::function<int()>;

/// Each declares its sub-command's arguments on `command`.
Action checkCommand(CLI::App& command);
Action generateCommand(CLI::App& command);
Action diagnoseCommand(CLI::App& command);
Action analyseCommand(CLI::App& command);
Action trainCommand(CLI::App& command);
Action renderCommand(CLI::App& command);

/// The options of every sub-command that runs a network.
struct NetworkOptions {
    neural::Runtime runtime;
    hub::BackboneSource source = hub::BackboneSource::fromEnvironment();

    void declare(CLI::App& command);
};

} // namespace amrlens::app
