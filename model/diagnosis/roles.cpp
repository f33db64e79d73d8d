#include "model/diagnosis/roles.h"

#include <algorithm>

namespace amrlens::diagnosis {

RoleClaims roleClaims(const amr::Graph& graph, const std::vector<Link>& links) {
    std::vector<const Link*> main = mainLinks(graph, links);
    RoleClaims result;
    for (int node = 0; node < graph.size(); ++node) {
        const bool spellsName = node > 0 && graph.roleOf(graph.parentOf(node)) == ":name";
        if (spellsName || graph.roleOf(node) == ":name" || graph.roleOf(node) == ":mode")
            main[node] = nullptr;
        if (main[node])
            result.words.push_back(main[node]->words.begin);
    }
    std::ranges::sort(result.words);
    result.words.erase(std::ranges::unique(result.words).begin(), result.words.end());
    std::vector<int> placeOfNode;
    placeOfNode.reserve(main.size());
    for (const Link* link : main) {
        placeOfNode.push_back(
            link ? static_cast<int>(std::ranges::lower_bound(result.words, link->words.begin) - result.words.begin())
                 : amr::none);
    }

    for (int index = 0; index < std::ssize(graph.edges); ++index) {
        const amr::Edge& edge = graph.edges[index];
        int source = placeOfNode[edge.source()];
        int target = placeOfNode[edge.target()];
        if (edge.duplicate || source == amr::none || target == amr::none || source == target)
            continue;
        std::string role = edge.relation.starts_with(":op") ? ":op" : edge.relation;
        if (role == ":domain") {
            role = ":mod";
            std::swap(source, target);
        }
        result.claims.push_back({.edge = index,
                                 .first = std::min(source, target),
                                 .second = std::max(source, target),
                                 .role = source < target ? role : role + "-of"});
    }
    return result;
}

int classOf(std::span<const std::string> roles, const std::string& role) {
    const auto found = std::ranges::lower_bound(roles, role);
    return found != roles.end() && *found == role ? static_cast<int>(found - roles.begin()) + 1 : 0;
}

} // namespace amrlens::diagnosis
