#include "model/analysis/filter.h"

#include "model/analysis/filter_terms.h"
#include "model/text/unicode.h"

#include <cmath>

namespace amrlens::analysis {
namespace {

/// By the values of their runs of digits, so that "s9" comes before "s10".
std::string inNaturalOrder(std::string_view words) {
    std::string key;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (text::isAsciiDigit(words[i]) && (i == 0 || !text::isAsciiDigit(words[i - 1]))) {
            const std::size_t digits = std::min(words.find_first_not_of("0123456789", i), words.size()) - i;
            key += {'0', static_cast<char>('A' + std::min<std::size_t>(digits, 25))};
        }
        key += words[i];
    }
    return searchable(key);
}

template <typename Key>
void sortBy(std::vector<int>& places, bool descending, const std::function<std::optional<Key>(int)>& keyOf) {
    std::vector<std::pair<Key, int>> known;
    std::vector<int> unknown;
    for (const int place : places) {
        if (std::optional<Key> key = keyOf(place))
            known.emplace_back(std::move(*key), place);
        else
            unknown.push_back(place);
    }
    std::ranges::stable_sort(
        known, [&](const auto& a, const auto& b) { return descending ? b.first < a.first : a.first < b.first; });
    std::ranges::copy(unknown, std::ranges::transform(known, places.begin(), &std::pair<Key, int>::second).out);
}

} // namespace

std::vector<std::string> Filter::termsOf(std::string_view text) {
    std::vector<std::string> terms(1);
    int depth = 0;
    bool isQuoted = false;
    for (const char c : text) {
        isQuoted = isQuoted != (c == '"');
        depth += isQuoted ? 0 : (c == '(' ? 1 : 0) - (c == ')' && depth > 0 ? 1 : 0);
        if (!text::isAsciiSpace(c) || isQuoted || depth > 0)
            terms.back() += c;
        else
            terms.emplace_back();
    }
    std::erase(terms, "");
    return terms;
}

std::string Filter::quoted(std::string_view value) {
    std::string plain(value);
    std::ranges::replace(plain, '"', '*');
    return plain.empty() || plain.find_first_of(" ()") != std::string::npos ? '"' + plain + '"' : plain;
}

Filter::Filter(std::string_view text, Viewpoint view) : m_view(std::move(view)) {
    for (const std::string& term : termsOf(text)) {
        try {
            if (term.starts_with("sort:"))
                m_orders.insert(m_orders.begin(), orderOf(std::string_view(term).substr(5)));
            else
                m_tests.push_back(testOf(term, m_view));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(term + ": " + error.what());
        }
    }
}

Filter::Order Filter::orderOf(std::string_view key) const {
    Order order{{}, {}, key.starts_with('-')};
    std::string name;
    session::Id system = 0;
    std::tie(name, system) = keyOf(key.substr(order.descending ? 1 : 0), m_view);
    if (const std::optional<Measure> measure = measureNamed(name))
        order.number = [=, view = m_view](const Item& item) { return item.value(*measure, system, view); };
    else if (name == "id")
        order.words = [](const Item& item) { return std::string_view(item.entry->record.name); };
    else if (name == "text")
        order.words = [=](const Item& item) {
            return item.output(system) ? item.output(system)->text : std::string_view();
        };
    else if (name == "tag")
        order.words = [](const Item& item) {
            return item.entry->marks.tags.empty() ? std::string_view() : item.entry->marks.tags[0];
        };
    else if (name == "note")
        order.words = [](const Item& item) { return std::string_view(item.entry->marks.note); };
    else
        throw std::runtime_error("sort by id, text, tag, note, or one of " + listOf(measureNames));
    return order;
}

void Filter::sort(std::vector<int>& places, std::span<const Item> items, const Order& order) {
    if (order.number) {
        sortBy<double>(places, order.descending, [&](int place) {
            const double value = order.number(items[place]);
            return std::isnan(value) ? std::nullopt : std::optional(value);
        });
    } else {
        sortBy<std::string>(places, order.descending, [&](int place) {
            const std::string_view words = order.words(items[place]);
            return words.empty() ? std::nullopt : std::optional(inNaturalOrder(words));
        });
    }
}

std::vector<int> Filter::apply(std::span<const Item> items) const {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(items); ++place) {
        if (std::ranges::all_of(m_tests, [&](const Test& test) { return test(items[place]); }))
            places.push_back(place);
    }
    // The last order comes first, and the stable sorts after it leave it to settle their ties.
    for (const Order& order : m_orders)
        sort(places, items, order);
    return places;
}

} // namespace amrlens::analysis
