#include "model/amr/edits.h"

#include "model/amr/draft.h"
#include "model/amr/lexer.h"

namespace amrlens::amr {
namespace {

std::string withGraph(const Entry& entry, const Draft& draft) {
    const std::size_t begin = entry.text.rfind('(', entry.graph.nodes[0].source.begin);
    std::string comments;
    for (Lexer lexer(std::string_view(entry.text).substr(begin)); lexer.peek().type != TokenType::End;) {
        if (const Token token = lexer.take(); token.type == TokenType::Comment)
            comments += std::string(token.text) + '\n';
    }
    return entry.text.substr(0, begin) + comments + draft.write().text;
}

} // namespace

std::string withoutNode(const Entry& entry, int node) {
    Draft draft(entry.graph);
    for (Draft::Branch& edge : draft.edges)
        edge.parent = edge.child == node ? none : edge.parent;
    return withGraph(entry, draft);
}

std::string withPolarityFlipped(const Entry& entry, int node) {
    Draft draft(entry.graph);
    bool wasNegated = false;
    for (const int edge : entry.graph.nodes[node].edges) {
        if (entry.graph.isNegation(draft.edges[edge].child)) {
            draft.edges[edge].parent = none;
            wasNegated = true;
        }
    }
    if (!wasNegated)
        draft.addEdge(node, ":polarity", draft.addNode("-", true));
    return withGraph(entry, draft);
}

std::string withRolesSwapped(const Entry& entry, int firstEdge, int secondEdge) {
    Draft draft(entry.graph);
    Draft::Branch& first = draft.edges[firstEdge];
    Draft::Branch& second = draft.edges[secondEdge];
    // The children move and the roles stay, so that the order of roles is still the usual one.
    std::swap(first.child, second.child);
    std::swap(first.reentrant, second.reentrant);
    return withGraph(entry, draft);
}

} // namespace amrlens::amr
