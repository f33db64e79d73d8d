#include "model/analysis/training_plan.h"

#include <numeric>

namespace amrlens::analysis {
namespace {

/// Deals items in a random order, and shuffles afresh whenever all have been dealt.
class Deck {
public:
    int deal(std::mt19937& random, const std::function<std::vector<int>()>& refill) {
        if (m_items.empty()) {
            m_items = refill();
            m_size = m_items.size();
            shuffle(m_items, random);
        }
        const int item = m_items.back();
        m_items.pop_back();
        ++m_dealt;
        return item;
    }

    /// How often all have been dealt.
    double rounds() const { return static_cast<double>(m_dealt) / static_cast<double>(m_size); }

private:
    std::vector<int> m_items;
    std::size_t m_size = 1;
    std::size_t m_dealt = 0;
};

class Planner {
public:
    Planner(const Recipe& recipe, const std::map<std::string, std::vector<int>>& sources,
            const std::vector<neural::Example>& examples, const std::vector<double>& places)
        : m_recipe(recipe), m_sources(sources), m_examples(examples), m_places(places), m_random(recipe.seed) {}

    std::vector<neural::TrainingStep> steps(const Recipe::Stage& stage) {
        std::vector<neural::TrainingStep> result;
        Deck mix;
        const auto isLeft = [&] { return stage.epochs == 0 || mix.rounds() < stage.epochs; };
        while (stage.epochs > 0 ? isLeft() : std::ssize(result) < stage.steps) {
            std::vector<int>& chosen = result.emplace_back().examples;
            for (int tokens = 0; tokens / m_recipe.accumulate < m_recipe.batchTokens && isLeft();
                 tokens += m_examples[chosen.back()].tokens())
                chosen.push_back(mix.deal(m_random, [&] { return onePass(stage); }));
        }
        for (std::span rest(result); m_recipe.pool > 1 && !rest.empty();) {
            const std::size_t count = std::min<std::size_t>(m_recipe.pool, rest.size());
            groupByLength(rest.first(count));
            rest = rest.subspan(count);
        }
        for (int i = 0; i < std::ssize(result); ++i)
            result[i].learningRate =
                stage.firstRate + ((stage.lastRate - stage.firstRate) * i / static_cast<double>(result.size()));
        return result;
    }

private:
    /// A recurrent decoder takes as many steps for a batch as its longest sentence needs.
    void groupByLength(std::span<neural::TrainingStep> steps) {
        std::vector<int> all;
        std::int64_t left = 0;
        for (neural::TrainingStep& step : steps)
            std::ranges::copy(std::exchange(step.examples, {}), std::back_inserter(all));
        for (const int example : all)
            left += m_examples[example].tokens();
        std::ranges::stable_sort(all, {}, [&](int example) { return m_examples[example].output.size(); });
        std::vector<int> order(steps.size());
        std::iota(order.begin(), order.end(), 0);
        shuffle(order, m_random);
        for (std::int64_t open = std::ssize(steps); open > 0; --open) {
            const std::int64_t leftAfter = left - (left / open);
            do {
                steps[order[open - 1]].examples.push_back(all.back());
                left -= m_examples[all.back()].tokens();
                all.pop_back();
            } while (left > leftAfter && std::ssize(all) >= open);
        }
    }

    std::vector<int> onePass(const Recipe::Stage& stage) {
        std::vector<int> pass;
        for (const auto& [name, times] : stage.sources) {
            std::vector<int> all = m_sources.at(name);
            std::erase_if(
                all, [&](int index) { return m_places[index] < stage.part[0] || m_places[index] >= stage.part[1]; });
            for (int i = 0; i < times * static_cast<double>(all.size()); ++i)
                pass.push_back(m_decks[{name, stage.part}].deal(m_random, [&] { return all; }));
        }
        if (pass.empty())
            throw std::runtime_error("there is nothing to train on: no entry has both a graph and a sentence");
        return pass;
    }

    const Recipe& m_recipe;
    const std::map<std::string, std::vector<int>>& m_sources;
    const std::vector<neural::Example>& m_examples;
    const std::vector<double>& m_places;
    std::mt19937 m_random;
    std::map<std::pair<std::string, std::array<double, 2>>, Deck> m_decks;
};

} // namespace

void shuffle(std::vector<int>& items, std::mt19937& random) {
    for (std::size_t i = items.size(); i > 1; --i)
        std::swap(items[i - 1], items[random() % i]);
}

TrainingPlan planSteps(const Recipe& recipe, const std::map<std::string, std::vector<int>>& sources,
                       const std::vector<neural::Example>& examples, const std::vector<double>& places) {
    Planner planner(recipe, sources, examples, places);
    TrainingPlan plan;
    for (const Recipe::Stage& stage : recipe.stages) {
        std::ranges::move(planner.steps(stage), std::back_inserter(plan.steps));
        plan.variations.resize(plan.steps.size(), stage.variation);
    }
    // An epoch of a small file may be over in a few steps.
    const int warmUp = recipe.stages.front().epochs > 0
                           ? std::min(recipe.warmUpSteps, static_cast<int>(plan.steps.size()) / 10)
                           : recipe.warmUpSteps;
    for (int i = 0; i < std::min(warmUp, static_cast<int>(plan.steps.size())); ++i)
        plan.steps[i].learningRate *= (i + 1.0) / warmUp;
    return plan;
}

} // namespace amrlens::analysis
