#pragma once

#include "model/analysis/item.h"

namespace amrlens::analysis {

/// Which entries to show, in what order, from text such as `flag:under size>10 sort:-trouble`; docs/overview.md has
/// the language.
class Filter {
public:
    /// Throws std::runtime_error that names the term at fault.
    Filter(std::string_view text, Viewpoint view);

    /// The places of the items that pass. An item that lacks what a term needs does not pass, and sorts last.
    /// Throws std::runtime_error for a pattern that is too general.
    std::vector<int> apply(std::span<const Item> items) const;

    /// The terms of a filter's text, as written. Quotes and brackets hold a term together.
    static std::vector<std::string> termsOf(std::string_view text);
    /// `value` as it must be written after a key.
    static std::string quoted(std::string_view value);

    using Test = std::function<bool(const Item&)>;

private:
    struct Order {
        std::function<double(const Item&)> number;
        std::function<std::string_view(const Item&)> words;
        bool descending = false;
    };

    Order orderOf(std::string_view key) const;
    static void sort(std::vector<int>& places, std::span<const Item> items, const Order& order);

    Viewpoint m_view;
    std::vector<Test> m_tests;
    std::vector<Order> m_orders;
};

} // namespace amrlens::analysis
