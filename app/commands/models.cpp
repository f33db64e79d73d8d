#include "app/commands/command.h"
#include "app/commands/console.h"
#include "model/analysis/opened_model.h"
#include "model/hub/repository.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::app {
namespace {

struct Options {
    std::string model;
    std::string name;
    bool json = false;
    bool withFiles = false;
    hub::BackboneSource source = hub::BackboneSource::fromEnvironment();
};

void list(bool asJson) {
    constexpr std::array origins{"shipped", "added", "downloaded", "on offer"};
    const std::vector<hub::Library::Entry> entries = hub::Library().list();
    std::size_t width = 0;
    for (const hub::Library::Entry& entry : entries)
        width = std::max(width, entry.name.size());
    for (const hub::Library::Entry& entry : entries) {
        const char* origin = origins.at(static_cast<std::size_t>(entry.origin));
        if (asJson)
            printJson({{"name", entry.name},
                       {"origin", origin},
                       {"location", entry.location.string()},
                       {"description", entry.description}});
        else
            printLine(std::format("{:{}}  {:10}  {}", entry.name, width, origin, entry.description));
    }
}

void add(const Options& options) {
    const hub::Library library;
    hub::Library::Entry entry = library.find(options.model);
    const analysis::ModelOpener opener{options.source, downloadMeter(), stopOnInterrupt()};
    if (!options.name.empty())
        entry.name = options.name;
    if (entry.origin == hub::Library::Origin::Shipped && options.name.empty())
        opener.generator(entry.location);
    else
        entry = opener.add(library, entry);
    printLine(std::format("{}  {}", entry.name, entry.description));
}

} // namespace

Action modelsCommand(CLI::App& command) {
    auto options = std::make_shared<Options>();
    command.require_subcommand(0, 1);
    for (CLI::App* listing : {&command, command.add_subcommand("list", "The models that go by a name; the default")})
        listing->add_flag("--json", options->json, "One JSON object a line");
    CLI::App* downloading = command.add_subcommand(
        "download", "Fetch a model, or a shipped one's backbone; it resumes, and is checksummed");
    downloading->add_option("MODEL", options->model, "A name from the list, or a Hugging Face name")->required();
    CLI::App* adding =
        command.add_subcommand("add", "Check a model on this computer, and list it; its files stay where they are");
    adding->add_option("PATH", options->model, "A model folder or a checkpoint file")->required();
    for (CLI::App* sub : {downloading, adding}) {
        sub->add_option("--name", options->name, "What to call it");
        declareBackbone(*sub, options->source);
    }
    CLI::App* removing = command.add_subcommand("remove", "Take a model off the list");
    removing->add_option("NAME", options->model)->required();
    removing->add_flag("--files", options->withFiles, "Also delete a download from the Hugging Face cache");
    return [=] {
        if (removing->parsed())
            hub::Library().remove(options->model, options->withFiles, options->source);
        else if (adding->parsed() || downloading->parsed())
            add(*options);
        else
            list(options->json);
        return exitOk;
    };
}

} // namespace amrlens::app
