#include "model/amr/anonymised.h"

#include "model/text/numbers.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace amrlens::amr {
namespace {

std::string clusterOf(const std::string& type) {
    static const std::map<std::string_view, std::string_view> clusters{
        {"person", " person family animal "},
        {"organization", " organization company government-organization military criminal-organization "
                         "political-party market-sector school university research-institute team league "
                         "ethnic-group regional-group religious-group political-movement "},
        {"location", " location city city-district county state province territory country local-region "
                     "country-region world-region continent ocean sea lake river gulf bay strait canal peninsula "
                     "mountain volcano valley canyon island desert forest moon planet star constellation facility "
                     "airport station port tunnel bridge road railway-line building theater museum palace hotel "
                     "worship-place market sports-facility park zoo amusement-park "},
        {"other", " event incident natural-disaster earthquake war conference game festival product vehicle ship "
                  "aircraft aircraft-type spaceship car-make work-of-art picture music show broadcast-program "
                  "publication book newspaper magazine journal natural-object award law court-decision treaty "
                  "language nationality molecular-physical-entity small-molecule protein protein-family "
                  "protein-segment amino-acid macro-molecular-complex enzyme nucleic-acid pathway gene dna-sequence "
                  "cell cell-line species taxon disease medical-condition thing "}};
    const auto found = std::ranges::find_if(clusters, [key = ' ' + type + ' '](const auto& cluster) {
        return cluster.second.find(key) != std::string::npos;
    });
    return found == clusters.end() ? type : std::string(found->first);
}

class Writer {
public:
    Writer(const Graph& graph, AnonymisedGraph& result)
        : m_graph(graph), m_result(result), m_first(graph.size(), none), m_defined(m_first) {}

    void run() {
        std::vector<std::pair<int, std::size_t>> path{{0, 0}};
        mention(0, true);
        while (!path.empty()) {
            auto& [node, next] = path.back();
            if (next == m_graph.nodes[node].edges.size()) {
                if (node != 0)
                    add(")");
                path.pop_back();
            } else if (const Edge& edge = m_graph.edges[m_graph.nodes[node].edges[next++]];
                       isKept(edge) && writeEdge(edge)) {
                path.emplace_back(edge.child, 0);
            }
        }
    }

private:
    bool isKept(const Edge& edge) const { return edge.role != ":name" && !m_graph.isWikiLink(edge.child); }

    int add(std::string token, AnonymisedGraph::Origin origin = {}) {
        m_result.origins.push_back(origin);
        m_result.tokens.push_back(std::move(token));
        return static_cast<int>(m_result.tokens.size()) - 1;
    }

    std::string numbered(const std::string& prefix, const std::string& counter) {
        return prefix + '_' + std::to_string(m_counters[counter]++);
    }

    int mention(int index, bool defines) {
        const Node& node = m_graph.nodes[index];
        std::string token = text::lowerCase(node.isConstant() ? node.label : withoutSense(node.label));
        const bool isNamed = defines && m_graph.childOf(index, ":name") != none;
        const bool isNumber = node.isConstant() && text::parseNumeral(node.label);
        if (isNamed)
            token = numbered(clusterOf(token) + "_name", "name");
        else if (isNumber)
            token = numbered("num", "num");
        const int position = add(std::move(token), {index, isNamed || isNumber});
        if (defines)
            m_defined[index] = position;
        if (m_first[index] == none)
            m_first[index] = position;
        return position;
    }

    void addEdgeFrom(int node, int token) {
        m_result.edges.emplace_back(m_first[node], token);
        m_result.treeEdges.emplace_back(m_defined[node], token);
    }

    /// The placeholder of a value that hangs under its concept without a role; empty for any other child.
    std::string bareValue(const Edge& edge) {
        const std::string& type = m_graph.nodes[edge.parent].label;
        const Node& child = m_graph.nodes[edge.child];
        if (!child.isConstant() || !text::parseNumeral(child.label))
            return {};
        if (type == "date-entity")
            return numbered(edge.role.substr(1) + "_date-entity", edge.role);
        const bool isMeasure = type.ends_with("-quantity") || type == "ordinal-entity" || type == "percentage-entity";
        return isMeasure ? numbered(type + "_num", "measure") : "";
    }

    /// Returns whether it opened a bracket.
    bool writeEdge(const Edge& edge) {
        if (std::string value = bareValue(edge); !value.empty()) {
            addEdgeFrom(edge.parent, add(std::move(value), {edge.child, true}));
            return false;
        }
        const int role = add(text::lowerCase(edge.role));
        const bool opens = !edge.reentrant && std::ranges::any_of(m_graph.nodes[edge.child].edges, [&](int inner) {
            return isKept(m_graph.edges[inner]);
        });
        if (opens)
            add("(");
        addEdgeFrom(edge.parent, role);
        m_result.treeEdges.emplace_back(role, mention(edge.child, !edge.reentrant));
        m_result.edges.emplace_back(role, m_first[edge.child]);
        return opens;
    }

    const Graph& m_graph;
    AnonymisedGraph& m_result;
    std::vector<int> m_first;   ///< per node: its first token
    std::vector<int> m_defined; ///< per node: the token where it is written out
    std::map<std::string, int> m_counters;
};

} // namespace

AnonymisedGraph::AnonymisedGraph(const Graph& graph) {
    if (!graph.empty())
        Writer(graph, *this).run();
}

int AnonymisedGraph::maxDependencyLength() const {
    int longest = 1;
    for (const auto& [source, target] : edges)
        longest = std::max(longest, target - source);
    return longest;
}

std::string penmanOfAnonymised(std::string_view line) {
    std::vector<std::string> tokens;
    std::istringstream words{std::string(line)};
    for (std::string token; words >> token;)
        tokens.push_back(token);
    if (tokens.size() < 3 || tokens[1] != "/")
        return {};
    std::string penman = "(";
    std::set<std::string> defined;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string& token = tokens[i];
        const std::string_view before = i == 0 ? "(" : std::string_view(tokens[i - 1]);
        if (i + 2 < tokens.size() && tokens[i + 1] == "/") {
            const std::string node = token + " / " + tokens[i + 2];
            const bool isNew = defined.insert(token).second;
            penman += ' ' + (before == "(" ? node : isNew ? '(' + node + ')' : token);
            i += 2;
        } else if (token.starts_with(":arg")) {
            penman += " :ARG" + token.substr(4);
        } else if (token == "(" || token == ")" || token.starts_with(':') || before.starts_with(':')) {
            penman += ' ' + token;
        } else {
            // A number or a part of a date, whose role was left out.
            const std::size_t date = token.find("_date-entity");
            penman += (date == std::string::npos ? " :quant" : " :" + token.substr(0, token.find('_'))) + ' ' + token;
        }
    }
    return penman + ')';
}

} // namespace amrlens::amr
