#include "app/commands/command.h"
#include "app/commands/console.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::app {
namespace {

nlohmann::ordered_json toJson(const std::filesystem::path& file, const amr::Entry& entry) {
    using Json = nlohmann::ordered_json;
    Json json{{"id", entry.id}, {"sentence", entry.sentence}, {"triples", Json::array()}, {"warnings", Json::array()}};
    for (const amr::Triple& triple : amr::triples(entry.graph))
        json["triples"].push_back(
            Json::array({triple.source, triple.role, triple.target ? Json(*triple.target) : Json()}));
    for (const amr::Problem& warning : entry.warnings)
        json["warnings"].push_back(describe(file, warning));
    if (entry.error)
        json["error"] = describe(file, *entry.error);
    return json;
}

std::string summary(const amr::Entry& entry) {
    if (entry.error)
        return entry.id + "\terror: " + entry.error->message;
    return std::format("{}\t{} nodes, {} edges, {} warnings", entry.id, entry.graph.size(), entry.graph.edges.size(),
                       entry.warnings.size());
}

} // namespace

Action checkCommand(CLI::App& command) {
    struct Options {
        std::filesystem::path file;
        bool json = false;
    };
    auto options = std::make_shared<Options>();
    command.add_option("FILE", options->file, "An AMR file")->required();
    command.add_flag("--json", options->json, "One JSON object a line, with the triples");
    return [options] {
        int status = exitOk;
        for (const amr::Entry& entry : amr::readCorpusFile(options->file)) {
            printProblems(options->file, entry);
            if (options->json)
                printJson(toJson(options->file, entry));
            else
                printLine(summary(entry));
            status = entry.error ? exitFailed : status;
        }
        return status;
    };
}

} // namespace amrlens::app
