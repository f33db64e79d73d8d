#include "model/analysis/filter_terms.h"

#include "model/analysis/pattern.h"
#include "model/text/numbers.h"

#include <cmath>
#include <map>

namespace amrlens::analysis {
namespace {

using Test = Filter::Test;
using session::FindingSummary;

std::string unquoted(std::string_view written) {
    std::string value(written);
    std::erase(value, '"');
    return value;
}

std::size_t placeAmong(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw std::runtime_error("choose from " + listOf(names));
    return found - names.begin();
}

/// A term with a key: `bleu@base>=30`, `concept:want`.
struct Term {
    std::string key;
    session::Id system = 0;
    std::string relation;
    std::string value; ///< in lower case
    Viewpoint view;
};

Test numberTest(Measure measure, const Term& term) {
    const std::size_t dots = term.relation == ":" ? term.value.find("..") : std::string::npos;
    const std::optional<double> first = text::parseNumeral(term.value.substr(0, dots));
    const std::optional<double> last =
        dots == std::string::npos ? first : text::parseNumeral(term.value.substr(dots + 2));
    if (!first || !last)
        throw std::runtime_error("give a number or a range, as in size>10 or size:6..10");
    constexpr double far = std::numeric_limits<double>::infinity();
    const double least = term.relation[0] == '<' ? -far : term.relation == ">" ? std::nextafter(*first, far) : *first;
    const double most = term.relation[0] == '>' ? far : term.relation == "<" ? std::nextafter(*last, -far) : *last;
    return [=](const Item& item) {
        const double value = item.value(measure, term.system, term.view);
        return least <= value && value <= most;
    };
}

Test anyFlag(const Term& term,
             std::function<bool(const Outline&, const FindingSummary&, const Outline::Node*)> wanted) {
    return [term, wanted = std::move(wanted)](const Item& item) {
        bool found = false;
        item.forEachFlag(term.system, term.view.threshold, [&](const FindingSummary& flag, const Outline::Node* node) {
            found = found || wanted(*item.outline, flag, node);
        });
        return found;
    };
}

Test flagTest(const Term& term) {
    static constexpr std::array<std::string_view, 7> names{"under", "over",     "confusion", "any",
                                                           "none",  "accepted", "dismissed"};
    const std::size_t place = placeAmong(names, term.value);
    if (place < diagnosis::flagTypes.size())
        return anyFlag(term, [=](const auto&, const FindingSummary& flag, const auto*) {
            return typeOf(flag.cause) == diagnosis::flagTypes.at(place);
        });
    if (term.value == "any" || term.value == "none")
        return numberTest(Measure::Flags, {{}, term.system, term.value == "any" ? ">" : "=", "0", term.view});
    return [system = term.system, judgement = diagnosis::judgementNamed(term.value)](const Item& item) {
        const session::OutputSummary* output = item.output(system);
        return output && std::ranges::count(output->findings, judgement, &FindingSummary::judgement) > 0;
    };
}

Test lossTest(const Term& term, text::Span Outline::Node::* part, const std::string& wanted) {
    return anyFlag(term, [=](const Outline& outline, const FindingSummary& flag, const Outline::Node* node) {
        return isLoss(flag) && node && fits(wanted, outline[node->*part]);
    });
}

std::string asRole(const std::string& value) {
    return value.starts_with(':') ? value : ':' + value;
}

Test conceptTest(const Term& term) {
    return [wanted = term.value](const Item& item) {
        return item.outline && std::ranges::any_of(item.outline->nodes, [&](const Outline::Node& node) {
                   return fits(wanted, (*item.outline)[node.label]);
               });
    };
}

Test roleTest(const Term& term) {
    return [wanted = asRole(term.value)](const Item& item) {
        const auto isWanted = [&](text::Span role) { return fits(wanted, (*item.outline)[role]); };
        return item.outline && (std::ranges::any_of(item.outline->edges, isWanted, &Outline::Edge::relation) ||
                                std::ranges::any_of(item.outline->nodes, isWanted, &Outline::Node::role));
    };
}

Test phenomenonTest(const Term& term) {
    const auto phenomenon = static_cast<Phenomenon>(placeAmong(phenomenonNames, term.value));
    if (term.key == "has")
        return [=](const Item& item) { return item.outline && item.outline->has(phenomenon); };
    return [=](const Item& item) { return item.hasFlagOn(phenomenon, term.system, term.view.threshold); };
}

Test stateTest(const Term& term) {
    static constexpr std::array<std::string_view, 2> names{"edited", "broken"};
    if (placeAmong(names, term.value) == 0)
        return [](const Item& item) { return item.entry->record.edited; };
    return [system = term.system](const Item& item) {
        return !item.entry->record.hasGraph || (item.output(system) && item.output(system)->failed);
    };
}

/// For what people wrote: the value anywhere in it.
Test wordsTest(const Term& term) {
    return [term, wanted = '*' + term.value + '*'](const Item& item) {
        const session::OutputSummary* output = item.output(term.system);
        const std::string_view words = term.key == "note"        ? item.entry->marks.note
                                       : term.key == "reference" ? item.entry->record.sentence
                                       : output                  ? output->text
                                                                 : std::string_view();
        return !words.empty() && fits(wanted, searchable(words));
    };
}

/// Empty when the key is none of ours, so that "http://…" or "16:30" are words to look for.
Test keyedTest(const Term& term) {
    static const std::map<std::string_view, Test (*)(const Term&)> keys{
        {"concept", conceptTest},
        {"role", roleTest},
        {"flag", flagTest},
        {"has", phenomenonTest},
        {"error", phenomenonTest},
        {"is", stateTest},
        {"text", wordsTest},
        {"reference", wordsTest},
        {"note", wordsTest},
        {"lost", [](const Term& it) { return lossTest(it, &Outline::Node::label, it.value); }},
        {"lost-role", [](const Term& it) { return lossTest(it, &Outline::Node::role, asRole(it.value)); }},
        {"id",
         [](const Term& it) -> Test {
             return [wanted = it.value](const Item& item) { return fits(wanted, searchable(item.entry->record.name)); };
         }},
        {"tag", [](const Term& it) -> Test {
             return [wanted = it.value](const Item& item) {
                 return std::ranges::any_of(item.entry->marks.tags,
                                            [&](const std::string& tag) { return fits(wanted, searchable(tag)); });
             };
         }}};
    if (const std::optional<Measure> measure = measureNamed(term.key))
        return numberTest(*measure, term);
    const auto found = keys.find(term.key);
    return found == keys.end() || term.relation != ":" ? Test() : found->second(term);
}

} // namespace

std::string listOf(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names)
        list += (list.empty() ? "" : ", ") + std::string(name);
    return list;
}

std::optional<Measure> measureNamed(std::string_view name) {
    const auto* const found = std::ranges::find(measureNames, name);
    return found == measureNames.end() ? std::nullopt
                                       : std::optional(static_cast<Measure>(found - measureNames.begin()));
}

std::pair<std::string, session::Id> keyOf(std::string_view key, const Viewpoint& view) {
    const std::size_t at = key.find('@');
    return {searchable(key.substr(0, at)),
            at == std::string_view::npos ? view.system : view.systemNamed(unquoted(key.substr(at + 1)))};
}

Test testOf(std::string_view term, const Viewpoint& view) {
    if (term.size() > 1 && term.front() == '-' && term[1] != '-')
        return std::not_fn(testOf(term.substr(1), view));
    if (term.front() == '(')
        return [pattern = Pattern(term)](const Item& item) { return item.outline && pattern.occursIn(*item.outline); };
    if (const std::size_t mark = term.find_first_of(":<>="); mark != std::string_view::npos && term.front() != '"') {
        const std::size_t value = mark + (term[mark] != ':' && term.substr(mark + 1).starts_with('=') ? 2 : 1);
        auto [key, system] = keyOf(term.substr(0, mark), view);
        if (Test test = keyedTest({std::move(key), system, std::string(term.substr(mark, value - mark)),
                                   searchable(unquoted(term.substr(value))), view}))
            return test;
    }
    return [words = searchable(unquoted(term))](const Item& item) {
        const auto holds = [&](std::string_view text) { return text.find(words) != std::string_view::npos; };
        return (item.outline && holds(item.outline->words)) ||
               std::ranges::any_of(item.entry->outputs, [&](const session::OutputSummary& output) {
                   return holds(searchable(output.text));
               });
    };
}

} // namespace amrlens::analysis
