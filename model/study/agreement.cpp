#include "model/metrics/agreement.h"
#include "model/study/results.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace amrlens::study {
namespace {

/// An item that several annotators answered.
struct Shared {
    const Item* item;
    std::vector<std::pair<std::string, const Answer*>> answers; ///< by name
};

using Value = std::function<int(const Item&, const Answer&)>;

class Comparison {
public:
    explicit Comparison(const Study& study) {
        for (const Item& item : study.items) {
            Shared shared{&item, {}};
            for (const std::string& name : std::set(item.annotators.begin(), item.annotators.end())) {
                if (const Answer* answer = study.answer(item.number, name))
                    shared.answers.emplace_back(name, answer);
            }
            if (!item.practice && shared.answers.size() > 1)
                m_items.push_back(std::move(shared));
        }
    }

    std::size_t size() const { return m_items.size(); }

    std::vector<metrics::Ratings> ratings(const Value& value) const {
        std::vector<metrics::Ratings> result;
        for (const Shared& shared : m_items) {
            result.emplace_back();
            for (const auto& [name, answer] : shared.answers)
                result.back().push_back(value(*shared.item, *answer));
        }
        return result;
    }

    /// The mean over pairs of annotators, each weighed by the items that it shares.
    double cohensKappa(const Value& value) const {
        std::map<std::pair<std::string_view, std::string_view>, std::vector<std::pair<int, int>>> pairs;
        forEachPair([&](const Item& item, const auto& a, const auto& b) {
            pairs[{a.first, b.first}].emplace_back(value(item, *a.second), value(item, *b.second));
        });
        double sum = 0;
        double weights = 0;
        for (const auto& [names, values] : pairs) {
            if (const double kappa = metrics::cohensKappa(values); std::isfinite(kappa)) {
                sum += kappa * static_cast<double>(values.size());
                weights += static_cast<double>(values.size());
            }
        }
        return sum / weights;
    }

    /// Of what each of two annotators marked, pooled over all pairs and items.
    double f1(const std::function<text::Span(const Mark&)>& covered) const {
        const auto setOf = [&](const Answer& answer) {
            std::set<int> result;
            for (const Mark& mark : answer.marks) {
                for (int i = covered(mark).begin; i < covered(mark).end; ++i)
                    result.insert(i);
            }
            return result;
        };
        double both = 0;
        double all = 0;
        forEachPair([&](const Item&, const auto& a, const auto& b) {
            const std::set<int> first = setOf(*a.second);
            const std::set<int> second = setOf(*b.second);
            both += static_cast<double>(std::ranges::count_if(first, [&](int i) { return second.contains(i); }));
            all += static_cast<double>(first.size() + second.size());
        });
        return 2 * both / all;
    }

private:
    template <typename Visit>
    void forEachPair(Visit visit) const {
        for (const Shared& shared : m_items) {
            for (std::size_t second = 0; second < shared.answers.size(); ++second) {
                for (std::size_t first = 0; first < second; ++first)
                    visit(*shared.item, shared.answers[first], shared.answers[second]);
            }
        }
    }

    std::vector<Shared> m_items;
};

/// By system and not by place, since the shuffle would make chance look lower than it is.
int preferredSystem(const Item& item, const Answer& answer) {
    const bool isSwapped = item.sentences[0].system > item.sentences[1].system;
    return isSwapped && answer.preferred != Answer::tie ? 1 - answer.preferred : answer.preferred;
}

} // namespace

Table agreement(const Study& study) {
    const Comparison comparison(study);
    Table table{AMRLENS_TRANSLATABLE("Study", "Agreement"),
                AMRLENS_TRANSLATABLE(
                    "Study", "On the items that several annotators answered, before any ruling of the organiser's."),
                {{AMRLENS_TRANSLATABLE("Study", "On"), AMRLENS_TRANSLATABLE("Study", "Measure"),
                  AMRLENS_TRANSLATABLE("Study", "Items"), AMRLENS_TRANSLATABLE("Study", "Value")}},
                2};
    const auto add = [&](const char* subject, const char* measure, double value) {
        if (comparison.size() > 0)
            table.rows.push_back({subject, measure, std::to_string(comparison.size()), figure(value, 3)});
    };
    const auto addNominal = [&](const char* subject, const Value& value) {
        add(subject, AMRLENS_TRANSLATABLE("Study", "Cohen's kappa"), comparison.cohensKappa(value));
        add(subject, AMRLENS_TRANSLATABLE("Study", "Fleiss' kappa"), metrics::fleissKappa(comparison.ratings(value)));
        add(subject, AMRLENS_TRANSLATABLE("Study", "Krippendorff's alpha"),
            metrics::krippendorffsAlpha(comparison.ratings(value), metrics::Scale::Nominal));
    };
    const auto addInterval = [&](const char* subject, int Answer::* rating) {
        const Value value = [rating](const Item&, const Answer& answer) { return answer.*rating; };
        add(subject, AMRLENS_TRANSLATABLE("Study", "Krippendorff's alpha, interval"),
            metrics::krippendorffsAlpha(comparison.ratings(value), metrics::Scale::Interval));
    };
    if (study.design.protocol == Protocol::Preference) {
        addNominal(AMRLENS_TRANSLATABLE("Study", "Preference"), preferredSystem);
    } else if (study.design.protocol == Protocol::Rating) {
        addInterval(AMRLENS_TRANSLATABLE("Study", "Meaning"), &Answer::meaning);
        addInterval(AMRLENS_TRANSLATABLE("Study", "Fluency"), &Answer::fluency);
    } else {
        addNominal(AMRLENS_TRANSLATABLE("Study", "Having an error"),
                   [](const Item&, const Answer& answer) { return answer.marks.empty() ? 0 : 1; });
        add(AMRLENS_TRANSLATABLE("Study", "Marked words"), "F1", comparison.f1(&Mark::words));
        add(AMRLENS_TRANSLATABLE("Study", "Marked nodes"), "F1",
            comparison.f1([](const Mark& mark) { return text::Span{std::max(mark.node, 0), mark.node + 1}; }));
    }
    return table;
}

} // namespace amrlens::study
