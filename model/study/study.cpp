#include "model/study/study.h"

#include "model/amr/reader.h"

#include <algorithm>
#include <chrono>
#include <format>
#include <random>
#include <set>
#include <utility>

namespace amrlens::study {

std::string Sentence::text(text::Span range) const {
    std::string result;
    for (int word = range.begin; word < range.end; ++word)
        result += words[word];
    return result;
}

amr::Graph Item::parsed() const {
    return amr::readEntry(graph, "").graph;
}

std::string randomId() {
    thread_local std::random_device random;
    return std::format("{:08x}{:08x}{:08x}", random(), random(), random());
}

void requireFit(const Mark& mark, const Design& design, const Sentence& sentence, const amr::Graph& graph) {
    const auto isWithin = [](int value, int least, std::size_t end) {
        return value >= least && std::cmp_less(value, end);
    };
    if (!isWithin(mark.label, 0, design.labels.size()) || !isWithin(mark.words.begin, 0, sentence.words.size() + 1) ||
        !isWithin(mark.words.end, mark.words.begin, sentence.words.size() + 1) ||
        !isWithin(mark.node, amr::none, graph.nodes.size()) || !isWithin(mark.edge, amr::none, graph.edges.size()) ||
        (mark.edge != amr::none && graph.edges[mark.edge].child != mark.node))
        throw std::runtime_error("a mark has a label or place that does not exist");
}

std::vector<Mark> placesOf(const amr::Graph& graph) {
    std::vector<Mark> places(graph.empty() ? 0 : 1, {.node = 0});
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
        places.push_back({.node = graph.edges[edge].child, .edge = edge});
        if (!graph.edges[edge].reentrant)
            places.push_back({.node = graph.edges[edge].child});
    }
    return places;
}

std::string placeOf(const Mark& mark, const amr::Graph& graph) {
    if (mark.edge == amr::none)
        return mark.node == amr::none ? "" : graph.nodes[mark.node].label;
    const amr::Edge& edge = graph.edges[mark.edge];
    return std::format("{} {} {}", graph.nodes[edge.parent].label, edge.role, graph.nodes[edge.child].label);
}

const Item& Study::item(int number) const {
    const auto found = std::ranges::lower_bound(items, number, {}, &Item::number);
    if (found == items.end() || found->number != number)
        throw std::runtime_error(std::format("there is no item {}", number));
    return *found;
}

std::vector<std::string> Study::annotators() const {
    std::set<std::string> names;
    for (const Item& each : items)
        names.insert(each.annotators.begin(), each.annotators.end());
    return {names.begin(), names.end()};
}

void Study::requireFit(const Judgement& judgement) {
    const Item& judged = item(judgement.item);
    if (judgement.annotator != design.owner && std::ranges::count(judged.annotators, judgement.annotator) == 0)
        throw std::runtime_error(std::format("item {} was not given to {}", judged.number, judgement.annotator));
    const Answer& given = judgement.answer;
    if (given.preferred < 0 || given.preferred > Answer::tie || std::min(given.meaning, given.fluency) < 0 ||
        std::max(given.meaning, given.fluency) > Answer::bestRating || judgement.milliseconds < 0)
        throw std::runtime_error(std::format("the answer to item {} is out of range", judged.number));
    if (!given.marks.empty() && !m_graphs.contains(judged.number))
        m_graphs[judged.number] = judged.parsed();
    for (const Mark& mark : given.marks)
        study::requireFit(mark, design, judged.sentences.front(), m_graphs[judged.number]);
}

bool Study::add(Judgement judgement) {
    if (const auto known = m_byId.find(judgement.id); known != m_byId.end()) {
        if (m_judgements[known->second] != judgement)
            throw std::runtime_error(std::format("a judgement of item {} has been altered", judgement.item));
        return false;
    }
    requireFit(judgement);
    m_byId[judgement.id] = m_judgements.size();
    m_byItem[{judgement.item, judgement.annotator}].push_back(m_judgements.size());
    m_judgements.push_back(std::move(judgement));
    return true;
}

void Study::keepFirst(std::size_t count) {
    for (; m_judgements.size() > count; m_judgements.pop_back()) {
        const Judgement& last = m_judgements.back();
        m_byId.erase(last.id);
        m_byItem[{last.item, last.annotator}].pop_back();
    }
}

Judgement Study::judge(int item, Answer answer, std::int64_t milliseconds) const {
    Judgement judgement{randomId(),
                        design.owner,
                        item,
                        {},
                        std::move(answer),
                        milliseconds,
                        std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())};
    for (const Judgement* earlier : standing(item, design.owner))
        judgement.replaces.push_back(earlier->id);
    return judgement;
}

std::vector<const Judgement*> Study::history(int item, const std::string& annotator) const {
    std::vector<const Judgement*> result;
    if (const auto found = m_byItem.find({item, annotator}); found != m_byItem.end())
        std::ranges::transform(found->second, std::back_inserter(result),
                               [&](std::size_t index) { return &m_judgements[index]; });
    return result;
}

std::vector<const Judgement*> Study::standing(int item, const std::string& annotator) const {
    std::vector<const Judgement*> result = history(item, annotator);
    std::set<std::string_view> replaced;
    for (const Judgement* judgement : result)
        replaced.insert(judgement->replaces.begin(), judgement->replaces.end());
    std::erase_if(result, [&](const Judgement* judgement) { return replaced.contains(judgement->id); });
    return result;
}

bool Study::hasConflict(int item, const std::string& annotator) const {
    const std::vector<const Judgement*> all = standing(item, annotator);
    return std::ranges::any_of(all,
                               [&](const Judgement* judgement) { return judgement->answer != all.front()->answer; });
}

const Answer* Study::answer(int item, const std::string& annotator) const {
    const std::vector<const Judgement*> all = standing(item, annotator);
    return all.empty() || !all.front()->answer.given || (all.size() > 1 && hasConflict(item, annotator))
               ? nullptr
               : &all.front()->answer;
}

std::vector<const Answer*> Study::verdicts(const Item& item) const {
    if (item.practice)
        return {};
    if (const Answer* ruling = answer(item.number, organiser))
        return {ruling};
    std::vector<const Answer*> result;
    for (const std::string& annotator : item.annotators) {
        if (const Answer* given = answer(item.number, annotator))
            result.push_back(given);
    }
    return result;
}

bool Study::areAlike(const Answer& a, const Answer& b) const {
    constexpr int leeway = 20;
    if (design.protocol != Protocol::Marking)
        return a.preferred == b.preferred &&
               std::max(std::abs(a.meaning - b.meaning), std::abs(a.fluency - b.fluency)) <= leeway;
    const auto covers = [](const Answer& first, const Answer& second) {
        return std::ranges::all_of(second.marks, [&](const Mark& mark) {
            return std::ranges::any_of(first.marks, [&](const Mark& other) {
                return other.label == mark.label &&
                       (other.meets(mark) || (other.node == mark.node && other.words == mark.words));
            });
        });
    };
    return covers(a, b) && covers(b, a);
}

} // namespace amrlens::study
