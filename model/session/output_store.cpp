#include "model/session/output_store.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <unordered_map>
#include <utility>

namespace amrlens::session {
namespace {

using Json = nlohmann::json;

/// In the order of their enumerations.
constexpr std::array<std::string_view, 5> kindNames{"attention", "synonym", "cue", "derived", "exact"};
constexpr std::array<std::string_view, 4> basisNames{"own", "shared", "further", "inherited"};

void require(bool condition) {
    if (!condition)
        throw std::runtime_error("it does not fit its graph or its sentence");
}

template <typename Enum>
Enum named(std::span<const std::string_view> names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    require(found != names.end());
    return static_cast<Enum>(found - names.begin());
}

template <typename Item>
std::optional<std::string_view> addressOf(const std::vector<Item>& items, int index) {
    return index == amr::none ? std::nullopt : std::optional<std::string_view>(items[index].address);
}

/// Finds nodes or edges by address; no address is amr::none.
class AddressBook {
public:
    template <typename Item>
    explicit AddressBook(const std::vector<Item>& items) {
        for (const Item& item : items)
            m_indices.emplace(item.address, static_cast<int>(&item - items.data()));
    }

    int operator[](const std::string& address) const {
        require(m_indices.contains(address));
        return m_indices.at(address);
    }

private:
    std::unordered_map<std::string, int> m_indices{{"", amr::none}};
};

text::Span within(text::Span span, std::size_t size) {
    require(span.begin >= 0 && span.begin <= span.end && std::cmp_less_equal(span.end, size));
    return span;
}

void selectDiagnosis(Database& database, Id id, const amr::Graph& graph, Output& output) {
    diagnosis::Diagnosis& result = output.diagnosis;
    database.query(
        "SELECT input_ids, output_ids, words, heat FROM attention WHERE output = ?",
        [&](const Row& row) {
            Json::parse(row.bytes(0)).get_to(output.inputIds);
            Json::parse(row.bytes(1)).get_to(output.outputIds);
            for (const Json& word : Json::parse(row.bytes(2)))
                result.words.push_back(within({word.at(0), word.at(1)}, output.text.size()));
            const std::string heat = row.bytes(3);
            if (heat.empty())
                return;
            require(heat.size() == graph.nodes.size() * result.words.size() * sizeof(float));
            result.heat = {static_cast<int>(result.words.size()), std::vector<float>(heat.size() / sizeof(float))};
            std::memcpy(result.heat.values.data(), heat.data(), heat.size());
        },
        id);
    const AddressBook nodes(graph.nodes);
    const AddressBook edges(graph.edges);
    database.query(
        "SELECT node, first_word, end_word, kind, basis FROM links WHERE output = ? ORDER BY position",
        [&](const Row& row) {
            result.links.push_back({nodes[row.bytes(0)], within({row.number(1), row.number(2)}, result.words.size()),
                                    named<diagnosis::MatchKind>(kindNames, row.bytes(3)),
                                    named<diagnosis::Link::Basis>(basisNames, row.bytes(4))});
            require(result.links.back().node != amr::none && !result.links.back().words.empty());
        },
        id);
    static const std::string sql =
        "SELECT cause, node, edge, span_begin, span_end, confidence, details, evidence, lost_nodes, " +
        std::string(judgementSql) + " FROM findings f JOIN outputs o ON o.id = f.output WHERE o.id = ? ORDER BY f.id";
    database.query(
        sql.c_str(),
        [&](const Row& row) {
            std::vector<diagnosis::Clue> clues;
            for (const Json& clue : Json::parse(row.bytes(7)))
                clues.push_back({diagnosis::clueNamed(clue.at("kind").get<std::string>()), clue.at("details")});
            result.findings.push_back({diagnosis::causeNamed(row.bytes(0)), nodes[row.bytes(1)], edges[row.bytes(2)],
                                       within({row.number(3), row.number(4)}, output.text.size()),
                                       static_cast<float>(row.real(5)),
                                       Json::parse(row.bytes(6)).get<std::vector<std::string>>(), std::move(clues),
                                       row.number(8), diagnosis::judgementNamed(row.bytes(9))});
        },
        id);
}

} // namespace

void insertOutput(Database& database, Id revision, Id run, const amr::Graph& graph, const Output& output) {
    const diagnosis::Diagnosis& result = output.diagnosis;
    const Id id = database.integer("INSERT INTO outputs (revision, run, text, error) VALUES (?, ?, ?, ?) RETURNING id",
                                   revision, run, output.text, output.error);
    Json words = Json::array();
    for (const text::Span word : result.words)
        words.push_back({word.begin, word.end});
    database.execute("INSERT INTO attention VALUES (?, ?, ?, ?, ?)", id, Json(output.inputIds).dump(),
                     Json(output.outputIds).dump(), words.dump(), std::as_bytes(std::span(result.heat.values)));
    int position = 0;
    for (const diagnosis::Link& link : result.links) {
        database.execute("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?)", id, position++,
                         graph.nodes[link.node].address, link.words.begin, link.words.end,
                         kindNames.at(static_cast<std::size_t>(link.kind)),
                         basisNames.at(static_cast<std::size_t>(link.basis)));
    }
    for (const diagnosis::Finding& finding : result.findings) {
        Json evidence = Json::array();
        for (const diagnosis::Clue& clue : finding.clues)
            evidence.push_back({{"kind", nameOf(clue.kind)}, {"details", clue.details}});
        database.execute("INSERT INTO findings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id,
                         nameOf(finding.type()), nameOf(finding.cause), addressOf(graph.nodes, finding.node),
                         addressOf(graph.edges, finding.edge), finding.span.begin, finding.span.end,
                         double{finding.confidence}, Json(finding.details).dump(), evidence.dump(), finding.lostNodes);
    }
}

Output selectOutput(Database& database, Id id, const amr::Graph& graph) {
    Output output;
    database.query(
        "SELECT text, error FROM outputs WHERE id = ?",
        [&](const Row& row) {
            output.text = row.bytes(0);
            output.error = row.bytes(1);
        },
        id);
    try {
        selectDiagnosis(database, id, graph, output);
    } catch (const std::exception& error) {
        throw std::runtime_error(database.path().string() + ": a stored output is damaged: " + error.what());
    }
    return output;
}

} // namespace amrlens::session
