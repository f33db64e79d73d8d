#include "model/amr/draft.h"
#include "model/exchange/exports.h"
#include "model/exchange/output_json.h"

#include <cmath>

namespace amrlens::exchange {

void writeJsonLine(std::ostream& out, const Selection& selection, const FullEntry& full) {
    using Json = nlohmann::ordered_json;
    using analysis::Measure;
    const session::EntrySummary& entry = *full.item.entry;
    Json json{{"id", entry.record.name},       {"amr", entry.record.text}, {"reference", entry.record.sentence},
              {"edited", entry.record.edited}, {"tags", entry.marks.tags}, {"note", entry.marks.note}};
    if (!entry.record.error.empty())
        json["error"] = entry.record.error;
    const auto add = [&](Json& object, std::initializer_list<Measure> measures, session::Id system) {
        for (const Measure measure : measures) {
            const double value = full.item.value(measure, system, selection.view);
            Json& field = object[std::string(analysis::measureNames.at(static_cast<std::size_t>(measure)))];
            field = std::isnan(value)          ? Json()
                    : measure < Measure::Flags ? Json(std::lround(value))
                                               : Json(std::round(value * 1e4) / 1e4);
        }
    };
    add(json, {Measure::Size, Measure::Depth, Measure::Reentrancies, Measure::DependencyLength}, 0);
    json["outputs"] = Json::array();
    for (const session::StoredOutput& stored : full.outputs) {
        Json output{{"system", stored.system.name}, {"text", stored.output.text}};
        add(output, {Measure::Bleu, Measure::Chrf, Measure::Meteor, Measure::Expressed}, stored.system.id);
        if (!stored.run.model.empty()) {
            output["model"] = stored.run.model;
            output["model_sha256"] = stored.run.modelSha256;
            addDiagnosis(output, full.entry.graph, stored.output, stored.run.heatSource, selection.view.threshold);
        }
        if (!stored.output.error.empty())
            output["error"] = stored.output.error;
        json["outputs"].push_back(std::move(output));
    }
    out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void writeAlignedPenman(std::ostream& out, const Selection& selection, const FullEntry& full) {
    const session::StoredOutput* stored = full.of(selection.view.system);
    const amr::Graph& graph = full.entry.graph;
    if (!stored || graph.empty()) {
        out << full.entry.text << "\n\n";
        return;
    }
    const diagnosis::Diagnosis& diagnosis = stored->output.diagnosis;
    out << "# ::id " << full.entry.id << "\n# ::system " << stored->system.name << "\n# ::snt " << stored->output.text
        << '\n';
    if (!diagnosis.words.empty()) {
        out << "# ::tok";
        for (const text::Span word : diagnosis.words) {
            std::string token(word.of(stored->output.text));
            std::erase(token, ' ');
            out << ' ' << token;
        }
        out << '\n';
    }
    if (!full.entry.sentence.empty())
        out << "# ::reference " << full.entry.sentence << '\n';

    std::vector<std::set<int>> words(graph.size());
    for (const diagnosis::Link& link : diagnosis.links) {
        for (int word = link.words.begin; word < link.words.end && !isFurtherMention(graph, link); ++word)
            words[link.node].insert(word);
    }
    amr::Draft draft(graph);
    for (int node = 0; node < graph.size(); ++node) {
        for (const int word : graph.nodes[node].written.empty() ? std::set<int>() : words[node])
            draft.nodes[node].written += (word == *words[node].begin() ? "~e." : ",") + std::to_string(word);
    }
    out << draft.write().text << "\n\n";
}

} // namespace amrlens::exchange
