#pragma once

#include "model/session/records.h"

namespace amrlens::analysis {

enum class Phenomenon : std::uint8_t { Negation, Name, Number, Date, Coordination, Reentrancy };
/// As filters name them, in the order of Phenomenon.
inline constexpr std::array<std::string_view, 6> phenomenonNames{"negation", "name",         "number",
                                                                 "date",     "coordination", "reentrancy"};

/// What filters and charts need of an entry, in a tenth of the memory of its parsed graph.
class Outline {
public:
    struct Node {
        text::Span label;
        text::Span role;            ///< as written, by which the tree reaches it
        std::uint8_t phenomena = 0; ///< a bit for each that it takes part in

        bool has(Phenomenon phenomenon) const { return (phenomena >> static_cast<int>(phenomenon) & 1) != 0; }
    };

    /// With inverse roles turned round.
    struct Edge {
        int source = 0;
        int target = 0;
        text::Span relation;
    };

    explicit Outline(const amr::Graph& graph);
    explicit Outline(const session::EntrySummary& entry);

    /// Labels and roles are in lower case.
    std::string_view operator[](text::Span span) const { return span.of(m_spellings); }
    bool has(Phenomenon phenomenon) const;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    int size = 0; ///< nodes and constants, without :wiki
    int depth = 0;
    int reentrancies = 0;
    int dependencyLength = 0;
    std::string words;       ///< the id and the entry, as searchable() gives them
    std::vector<int> places; ///< each finding's node or amr::none, for one output after another

private:
    Outline(const session::EntrySummary& entry, const amr::Graph& graph);
    text::Span spell(std::string_view text);

    std::string m_spellings;
};

/// In lower case, with one space for each run of white space.
std::string searchable(std::string_view text);

} // namespace amrlens::analysis
