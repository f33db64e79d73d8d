#include "model/exchange/output_json.h"

#include "model/text/unicode.h"

namespace amrlens::exchange {
namespace {

using Json = nlohmann::ordered_json;

double rounded(float value) {
    return std::round(double{value} * 1e4) / 1e4;
}

} // namespace

void addDiagnosis(Json& json, const amr::Graph& graph, const session::Output& output, const std::string& heatSource,
                  float threshold) {
    const diagnosis::Diagnosis& result = output.diagnosis;
    const auto span = [text = std::string_view(output.text)](text::Span bytes) {
        const int begin = text::countCodePoints(text.substr(0, bytes.begin));
        return bytes.empty() ? Json() : Json::array({begin, begin + text::countCodePoints(bytes.of(text))});
    };

    Json flags = Json::array();
    for (const diagnosis::Finding& finding : result.findings) {
        if (!finding.isFlag(threshold) && finding.judgement == diagnosis::Judgement::Open)
            continue;
        Json evidence = Json::array();
        for (const diagnosis::Clue& clue : finding.clues)
            evidence.push_back({{"kind", nameOf(clue.kind)}, {"details", clue.details}, {"text", clue.text()}});
        const amr::Node* node = finding.node == amr::none ? nullptr : &graph.nodes[finding.node];
        Json& list = finding.isFlag(threshold) ? flags : json["dismissed"];
        list.push_back({{"type", nameOf(finding.type())},
                        {"cause", nameOf(finding.cause)},
                        {"node", node ? Json(node->address) : Json()},
                        {"concept", node ? Json(node->label) : Json()},
                        {"edge", finding.edge == amr::none ? Json() : Json(graph.edges[finding.edge].address)},
                        {"span", span(finding.span)},
                        {"confidence", rounded(finding.confidence)},
                        {"reason", finding.reason()},
                        {"details", finding.details},
                        {"evidence", std::move(evidence)}});
        if (finding.judgement == diagnosis::Judgement::Accepted)
            list.back()["accepted"] = true;
    }
    Json alignment = Json::array();
    Json mentions = Json::array();
    for (const diagnosis::Link& link : result.links)
        (isFurtherMention(graph, link) ? mentions : alignment)
            .push_back({{"node", graph.nodes[link.node].address}, {"span", span(result.spanOf(link.words))}});
    Json coverage = Json::array();
    for (int node = 0; node < graph.size() && output.error.empty(); ++node) {
        const float mass = result.heat.mass(node);
        coverage.push_back({{"node", graph.nodes[node].address},
                            {"mass", rounded(mass)},
                            {"peak", mass > 0 ? span(result.words[result.heat.peak(node)]) : Json()}});
    }
    json["flags"] = std::move(flags);
    json["alignment"] = std::move(alignment);
    json["mentions"] = std::move(mentions);
    json["coverage"] = std::move(coverage);
    json["heat_source"] = heatSource;
}

} // namespace amrlens::exchange
