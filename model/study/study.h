#pragma once

#include "model/amr/graph.h"
#include "model/text/translatable.h"

#include <array>
#include <cstdint>
#include <map>

namespace amrlens::study {

enum class Protocol : std::uint8_t { Preference, Rating, Marking };
inline constexpr std::array<std::string_view, 3> protocolNames{"preference", "rating", "marking"};

/// Every study's first labels. The first three are in the order of diagnosis::FlagType.
inline constexpr std::array<std::string_view, 5> standardLabels{
    AMRLENS_TRANSLATABLE("Study", "omission"), AMRLENS_TRANSLATABLE("Study", "addition"),
    AMRLENS_TRANSLATABLE("Study", "mistranslation"), AMRLENS_TRANSLATABLE("Study", "fluency"),
    AMRLENS_TRANSLATABLE("Study", "graph is wrong")};
inline constexpr int wrongGraphLabel = 4;
/// Whose answers are the expected ones in practice, and overrule the annotators' elsewhere.
inline constexpr const char* organiser = "organiser";

/// An error, at some words, a node or an edge, or both.
struct Mark {
    int label = 0; ///< among the study's
    bool major = false;
    text::Span words{};
    int node = amr::none; ///< for a mark on an edge, its child
    int edge = amr::none;
    std::string comment{};
    bool suggested = false; ///< it began as an automatic flag

    bool meets(const Mark& other) const {
        return (node != amr::none && node == other.node) ||
               (!words.empty() && !other.words.empty() && words.overlaps(other.words));
    }
    bool operator==(const Mark&) const = default;
};

struct Answer {
    static constexpr int tie = 2;
    static constexpr int bestRating = 100;

    bool given = false; ///< otherwise an answer was taken back
    int preferred = 0;  ///< the sentence's place, or `tie`
    int meaning = 0;
    int fluency = 0;
    std::vector<Mark> marks{};
    std::string comment{};

    bool operator==(const Answer&) const = default;
};

struct Sentence {
    std::vector<std::string> words; ///< each with the space before it
    std::string system;             ///< only the organiser has it
    std::vector<Mark> flags;        ///< annotators have them only in an assisted study
    bool diagnosed = false;

    std::string text(text::Span range) const;
    std::string text() const { return text(text::Span::between(0, words.size())); }
};

/// What is judged at once: a graph with one sentence or, for a preference, two.
struct Item {
    int number = 0; ///< from 1
    std::string entry;
    std::string graph; ///< PENMAN without comments
    std::vector<Sentence> sentences;
    std::vector<std::string> annotators;
    bool practice = false;
    Answer expected; ///< of a practice item, in an annotator's file

    amr::Graph parsed() const;
};

/// Judgements are never changed or deleted: a later one replaces an earlier one.
struct Judgement {
    std::string id;
    std::string annotator;
    int item = 0;
    std::vector<std::string> replaces;
    Answer answer;
    std::int64_t milliseconds = 0; ///< spent on it
    std::int64_t time = 0;         ///< Unix time

    bool operator==(const Judgement&) const = default;
};

struct Design {
    std::string id; ///< random
    std::string title;
    std::string instructions;
    Protocol protocol = Protocol::Preference;
    std::vector<std::string> labels;
    bool assisted = false;
    std::string owner = organiser; ///< whose file this is
};

/// The organiser's whole study, or one annotator's part of it.
class Study {
public:
    Design design;
    std::vector<Item> items; ///< by number

    bool isOrganisers() const { return design.owner == organiser; }
    /// Throws std::runtime_error when there is none.
    const Item& item(int number) const;
    std::vector<std::string> annotators() const;

    const std::vector<Judgement>& judgements() const { return m_judgements; }
    /// Returns false for one that it has already. Throws std::runtime_error for one that does not fit the study.
    bool add(Judgement judgement);
    /// Forgets the later ones, which could not be saved.
    void keepFirst(std::size_t count);
    /// One that would replace the owner's answer for the item.
    Judgement judge(int item, Answer answer, std::int64_t milliseconds) const;
    /// Someone's judgements of an item, in the order of their coming.
    std::vector<const Judgement*> history(int item, const std::string& annotator) const;
    /// Those of them that no other replaces.
    std::vector<const Judgement*> standing(int item, const std::string& annotator) const;
    /// Whether two that stand differ, as when someone has worked in two copies.
    bool hasConflict(int item, const std::string& annotator) const;
    /// Null when there is none, or a conflict.
    const Answer* answer(int item, const std::string& annotator) const;
    /// The answers that count: the organiser's if there is one, otherwise the annotators'. None for practice.
    std::vector<const Answer*> verdicts(const Item& item) const;
    /// Whether two answers say the same, give or take comments, the extent of marks and some points of a rating.
    bool areAlike(const Answer& a, const Answer& b) const;

private:
    void requireFit(const Judgement& judgement);

    std::vector<Judgement> m_judgements;
    std::map<std::string, std::size_t> m_byId;
    std::map<std::pair<int, std::string>, std::vector<std::size_t>> m_byItem;
    std::map<int, amr::Graph> m_graphs; ///< of the items whose marks have been checked
};

std::string randomId();
/// Throws std::runtime_error unless the mark's label and places exist.
void requireFit(const Mark& mark, const Design& design, const Sentence& sentence, const amr::Graph& graph);
/// The nodes and edges that a mark may be on, in written order.
std::vector<Mark> placesOf(const amr::Graph& graph);
/// Such as "dog" or "chase-01 :ARG0 dog"; empty for a mark that is on words alone.
std::string placeOf(const Mark& mark, const amr::Graph& graph);

} // namespace amrlens::study
