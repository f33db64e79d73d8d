#include "app/commands/command.h"
#include "app/commands/console.h"

#include <array>

namespace {

using namespace amrlens;

struct SubCommand {
    const char* name;
    const char* description;
    app::Action (*declare)(CLI::App&);
};

constexpr std::array subCommands{
    SubCommand{"check", "Read an AMR file and report its problems and triples", app::checkCommand},
    SubCommand{"generate", "Write a sentence for each graph", app::generateCommand},
    SubCommand{"diagnose", "Flag the errors in given sentences", app::diagnoseCommand},
#ifdef AMRLENS_GUI
    SubCommand{"render", "Draw a graph as SVG, PDF or PNG", app::renderCommand},
#endif
    SubCommand{"analyse", "Generate and diagnose into a session for the window", app::analyseCommand},
    SubCommand{"score", "Score sentences against references: BLEU, chrF++ and METEOR", app::scoreCommand},
#ifdef AMRLENS_GUI
    SubCommand{"report", "Write a session as one HTML page", app::reportCommand},
#endif
    SubCommand{"export", "Write a session's tables, entries or figures, or a study's answers", app::exportCommand},
    SubCommand{"merge", "Join sessions that have the same entries", app::mergeCommand},
    SubCommand{"study", "Make an annotation study, hand it out, merge it and read its results", app::studyCommand},
    SubCommand{"train", "Train a model on AMR files", app::trainCommand},
    SubCommand{"experiment", "Train and score the paper's systems under one budget", app::experimentCommand},
    SubCommand{"pronouns", "Test whether a model prefers the right pronoun for a re-entrancy", app::pronounsCommand},
    SubCommand{"lessons", "Copy the lessons, or store the models' results for your own", app::lessonsCommand},
    SubCommand{"models", "List, download, add and remove models", app::modelsCommand},
};

int run(int argc, char** argv) {
    CLI::App program("Generates sentences from AMR graphs, and shows what they lose, add or confuse.", "amrlens");
    program.set_version_flag("--version", "amrlens " AMRLENS_VERSION);
    program.require_subcommand(0, 1);
    std::vector<std::pair<CLI::App*, app::Action>> actions;
    for (const SubCommand& sub : subCommands) {
        CLI::App* command = program.add_subcommand(sub.name, sub.description);
        actions.emplace_back(command, sub.declare(*command));
    }
#ifdef AMRLENS_GUI
    actions.emplace_back(&program, app::windowCommand(program));
    // The window's options, given before a sub-command, would silently do nothing.
    for (const SubCommand& sub : subCommands) {
        for (CLI::Option* option : program.get_options())
            program.get_subcommand(sub.name)->excludes(option);
    }
#endif
    try {
        program.parse(argc, argv);
        for (const auto& [command, action] : actions) {
            if (command->parsed())
                return action();
        }
        throw CLI::RequiredError("This build has no window, so a sub-command");
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? app::exitOk : app::exitWrongCall;
    }
}

} // namespace

int main(int argc, char** argv) {
    neural::keepFreedMemory();
    try {
        return run(argc, argv);
    } catch (const hub::Cancelled&) {
        app::printNote("stopped; the same command resumes");
    } catch (const std::exception& error) {
        app::printNote(error.what());
    }
    return app::exitFailed;
}
