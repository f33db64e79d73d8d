#include "model/study/results.h"

#include "model/metrics/agreement.h"
#include "model/text/markdown.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <functional>

namespace amrlens::study {
namespace {

using std::to_string;

/// MQM's weights.
constexpr double majorPenalty = 5;
constexpr double minorPenalty = 1;

Table progress(const Study& study) {
    Table table{AMRLENS_TRANSLATABLE("Study", "Progress"),
                "",
                {{AMRLENS_TRANSLATABLE("Study", "Annotator"), AMRLENS_TRANSLATABLE("Study", "Answered"),
                  AMRLENS_TRANSLATABLE("Study", "Of"), AMRLENS_TRANSLATABLE("Study", "Minutes"),
                  AMRLENS_TRANSLATABLE("Study", "Practice as expected")}}};
    for (const std::string& name : study.annotators()) {
        std::array<int, 2> given{};
        std::array<int, 2> answered{};
        int asExpected = 0;
        double seconds = 0;
        for (const Item& item : study.items) {
            const std::vector<const Judgement*> history = study.history(item.number, name);
            seconds += secondsSpent(study, item.number, name);
            given.at(item.practice) += static_cast<int>(std::ranges::count(item.annotators, name));
            answered.at(item.practice) += study.answer(item.number, name) ? 1 : 0;
            const Answer* expected = study.answer(item.number, organiser);
            // The first try, since the expected answer is shown after it.
            asExpected +=
                item.practice && expected && !history.empty() && study.areAlike(history.front()->answer, *expected) ? 1
                                                                                                                    : 0;
        }
        table.rows.push_back({name, to_string(answered[0]), to_string(given[0]), figure(seconds / 60, 1),
                              given[1] == 0 ? "–" : std::format("{}/{}", asExpected, given[1])});
    }
    return table;
}

Table conflicts(const Study& study) {
    Table table{
        AMRLENS_TRANSLATABLE("Study", "Conflicts"),
        AMRLENS_TRANSLATABLE(
            "Study", "These people answered an item differently in two copies of their file. Neither answer counts."),
        {{AMRLENS_TRANSLATABLE("Study", "Annotator"), AMRLENS_TRANSLATABLE("Study", "Item"),
          AMRLENS_TRANSLATABLE("Study", "Entry")}}};
    for (const Item& item : study.items) {
        for (const std::string& name : item.annotators) {
            if (study.hasConflict(item.number, name))
                table.rows.push_back({name, to_string(item.number), item.entry});
        }
    }
    return table;
}

Table preferences(const Study& study) {
    std::map<std::pair<std::string, std::string>, std::array<int, 3>> tallies;
    for (const Item& item : study.items) {
        const std::vector<const Answer*> verdicts = study.verdicts(item);
        const int first = item.sentences[0].system < item.sentences[1].system ? 0 : 1;
        const auto lead = std::ranges::count(verdicts, first, &Answer::preferred) -
                          std::ranges::count(verdicts, 1 - first, &Answer::preferred);
        if (!verdicts.empty())
            ++tallies[{item.sentences[first].system, item.sentences[1 - first].system}].at(
                1 - std::clamp<std::ptrdiff_t>(lead, -1, 1));
    }
    Table table{
        AMRLENS_TRANSLATABLE("Study", "Preferences"),
        AMRLENS_TRANSLATABLE(
            "Study",
            "Each item counts once, for the sentence that more people preferred. The win rate leaves out ties, and "
            "has Wilson's 95% interval; p is the two-sided sign test's."),
        {{AMRLENS_TRANSLATABLE("Study", "System"), AMRLENS_TRANSLATABLE("Study", "Against"),
          AMRLENS_TRANSLATABLE("Study", "Wins"), AMRLENS_TRANSLATABLE("Study", "Ties"),
          AMRLENS_TRANSLATABLE("Study", "Losses"), AMRLENS_TRANSLATABLE("Study", "Win rate %"),
          AMRLENS_TRANSLATABLE("Study", "Interval"), "p"}}};
    for (const auto& [systems, tally] : tallies) {
        const auto [wins, ties, losses] = tally;
        const auto [low, high] = metrics::shareInterval(wins, wins + losses);
        const double p = metrics::signTest(wins, losses);
        table.rows.push_back({systems.first, systems.second, to_string(wins), to_string(ties), to_string(losses),
                              figure(100.0 * wins / (wins + losses), 1),
                              wins + losses == 0 ? "–" : figure(100 * low, 1) + "–" + figure(100 * high, 1),
                              p < 0.001 ? "< 0.001" : figure(p, 3)});
    }
    return table;
}

using Measure = std::function<double(const Answer&)>;

/// Each system's mean of each measure over its items, with twice the standard error for the first `withErrors`.
void addMeans(Table& table, const Study& study, const std::vector<Measure>& measures, std::size_t withErrors) {
    std::map<std::string, std::vector<std::vector<const Answer*>>> systems;
    for (const Item& item : study.items) {
        if (std::vector<const Answer*> verdicts = study.verdicts(item); !verdicts.empty())
            systems[item.sentences.front().system].push_back(std::move(verdicts));
    }
    for (const auto& [system, items] : systems) {
        std::vector<std::string>& row = table.rows.emplace_back(std::vector{system, to_string(items.size())});
        const auto count = static_cast<double>(items.size());
        for (std::size_t i = 0; i < measures.size(); ++i) {
            double sum = 0;
            double squares = 0;
            for (const std::vector<const Answer*>& verdicts : items) {
                double own = 0;
                for (const Answer* answer : verdicts)
                    own += measures[i](*answer) / static_cast<double>(verdicts.size());
                sum += own;
                squares += own * own;
            }
            const double error = std::sqrt(std::max(squares - (sum * sum / count), 0.0) / (count - 1) / count);
            row.push_back(figure(sum / count, 2) + (i < withErrors && count > 1 ? " ± " + figure(2 * error, 2) : ""));
        }
    }
}

Table ratings(const Study& study) {
    Table table{AMRLENS_TRANSLATABLE("Study", "Ratings"),
                AMRLENS_TRANSLATABLE("Study", "Means over items, from 0 to 100, ± twice the standard error."),
                {{AMRLENS_TRANSLATABLE("Study", "System"), AMRLENS_TRANSLATABLE("Study", "Items"),
                  AMRLENS_TRANSLATABLE("Study", "Meaning"), AMRLENS_TRANSLATABLE("Study", "Fluency")}}};
    addMeans(table, study, {&Answer::meaning, &Answer::fluency}, 2);
    return table;
}

Table errors(const Study& study) {
    Table table{
        AMRLENS_TRANSLATABLE("Study", "Errors"),
        AMRLENS_TRANSLATABLE(
            "Study",
            "Means for a sentence. MQM counts 5 for a major error and 1 for a minor one, and nothing for a wrong "
            "graph; lower is better, ± twice the standard error."),
        {{AMRLENS_TRANSLATABLE("Study", "System"), AMRLENS_TRANSLATABLE("Study", "Items"), "MQM"}}};
    std::vector<Measure> measures{[](const Answer& answer) {
        double penalty = 0;
        for (const Mark& mark : answer.marks) {
            if (mark.label != wrongGraphLabel)
                penalty += mark.major ? majorPenalty : minorPenalty;
        }
        return penalty;
    }};
    for (int label = 0; label < std::ssize(study.design.labels); ++label) {
        table.rows.front().push_back(study.design.labels[label]);
        measures.emplace_back(
            [label](const Answer& answer) { return std::ranges::count(answer.marks, label, &Mark::label); });
    }
    addMeans(table, study, measures, 1);
    return table;
}

Table flagAccuracy(const Study& study) {
    Table table{AMRLENS_TRANSLATABLE("Study", "Automatic flags"),
                AMRLENS_TRANSLATABLE("Study", "A flag and a mark match when they share a node or a word and, but for "
                                              "the last row, their type. A flag counts once for each answer."),
                {{AMRLENS_TRANSLATABLE("Study", "Type"), AMRLENS_TRANSLATABLE("Study", "Flags"),
                  AMRLENS_TRANSLATABLE("Study", "Precision %"), AMRLENS_TRANSLATABLE("Study", "Marks"),
                  AMRLENS_TRANSLATABLE("Study", "Recall %")}},
                1};
    if (study.design.assisted)
        table.caveat =
            AMRLENS_TRANSLATABLE("Study", "The annotators were shown the flags, so these figures flatter them.");
    constexpr int anyType = 3;
    for (int type = 0; type <= anyType; ++type) {
        const auto isCounted = [&](const Mark& mark) {
            return type == anyType ? mark.label < anyType : mark.label == type;
        };
        const auto tally = [&](const std::vector<Mark>& own, const std::vector<Mark>& others,
                               std::array<int, 2>& counts) {
            for (const Mark& mark : own) {
                const bool isMet = std::ranges::any_of(
                    others, [&](const Mark& other) { return isCounted(other) && other.meets(mark); });
                counts.at(isMet) += isCounted(mark) ? 1 : 0;
            }
        };
        std::array<int, 2> flags{};
        std::array<int, 2> marks{};
        for (const Item& item : study.items) {
            for (const Answer* answer :
                 item.sentences.front().diagnosed ? study.verdicts(item) : std::vector<const Answer*>()) {
                tally(item.sentences.front().flags, answer->marks, flags);
                tally(answer->marks, item.sentences.front().flags, marks);
            }
        }
        table.rows.push_back(
            {type == anyType ? AMRLENS_TRANSLATABLE("Study", "any of them") : study.design.labels[type],
             to_string(flags[0] + flags[1]), figure(100.0 * flags[1] / (flags[0] + flags[1]), 1),
             to_string(marks[0] + marks[1]), figure(100.0 * marks[1] / (marks[0] + marks[1]), 1)});
    }
    return table;
}

} // namespace

double secondsSpent(const Study& study, int item, const std::string& annotator) {
    double milliseconds = 0;
    for (const Judgement* judgement : study.history(item, annotator))
        milliseconds += static_cast<double>(judgement->milliseconds);
    return milliseconds / 1000;
}

std::string figure(double value, int digits) {
    return std::isfinite(value) ? std::format("{:.{}f}", value, digits) : "–";
}

std::vector<Table> results(const Study& study) {
    if (!study.isOrganisers())
        throw std::runtime_error("an annotator's file has no results; merge it into the organiser's");
    std::vector tables{progress(study), conflicts(study)};
    if (study.design.protocol == Protocol::Preference)
        tables.push_back(preferences(study));
    else
        tables.push_back(study.design.protocol == Protocol::Rating ? ratings(study) : errors(study));
    const bool hasAnswers = tables.back().rows.size() > 1;
    tables.push_back(agreement(study));
    if (study.design.protocol == Protocol::Marking && hasAnswers)
        tables.push_back(flagAccuracy(study));
    std::erase_if(tables, [](const Table& table) { return table.rows.size() < 2; });
    return tables;
}

std::string asMarkdown(const std::vector<Table>& tables) {
    std::string result;
    for (const Table& table : tables)
        result += std::format(
            "{}## {}\n\n{}{}", result.empty() ? "" : "\n", table.title, text::markdownTable(table.rows),
            table.note.empty() ? "" : '\n' + table.note + (table.caveat.empty() ? "" : " ") + table.caveat + '\n');
    return result;
}

} // namespace amrlens::study
