#include "model/study/exports.h"

#include "model/exchange/tables.h"
#include "model/session/schema.h"
#include "model/study/results.h"
#include "model/text/files.h"
#include "model/text/unicode.h"

#include <nlohmann/json.hpp>

#include <format>

namespace amrlens::study {
namespace {

using Json = nlohmann::ordered_json;

/// One person's answer to one item.
struct Standing {
    const Item& item;
    const amr::Graph& graph;
    const Judgement& judgement;
    double seconds; ///< on all their tries
};

void forEachAnswer(const Study& study, const std::function<void(const Standing&)>& visit) {
    for (const Item& item : study.items) {
        std::vector<std::string> names = item.annotators;
        names.emplace_back(organiser);
        const amr::Graph graph = item.parsed();
        for (const std::string& name : names) {
            if (item.practice || !study.answer(item.number, name))
                continue;
            visit({item, graph, *study.standing(item.number, name).front(), secondsSpent(study, item.number, name)});
        }
    }
}

Json describe(const Mark& mark, const Design& design, const Standing& answer) {
    const Sentence& sentence = answer.item.sentences.front();
    const std::string words(text::trimmed(sentence.text(mark.words)));
    const int end = text::countCodePoints(sentence.text({0, mark.words.end}));
    return {{"label", design.labels[mark.label]},
            {"severity", mark.major ? "major" : "minor"},
            {"words", words},
            {"span", mark.words.empty() ? Json() : Json{end - text::countCodePoints(words), end}},
            {"node", mark.node == amr::none ? Json() : Json(answer.graph.nodes[mark.node].address)},
            {"edge", mark.edge == amr::none ? Json() : Json(answer.graph.edges[mark.edge].address)},
            {"place", placeOf(mark, answer.graph)},
            {"suggested", mark.suggested},
            {"mark_comment", mark.comment}};
}

/// Without its marks.
Json describe(const Design& design, const Standing& answer) {
    const std::vector<Sentence>& sentences = answer.item.sentences;
    const Answer& given = answer.judgement.answer;
    Json json{{"item", answer.item.number},
              {"id", answer.item.entry},
              {"annotator", answer.judgement.annotator},
              {"system", sentences.front().system},
              {"text", sentences.front().text()}};
    if (design.protocol == Protocol::Preference)
        json.update(Json{{"second_system", sentences.back().system},
                         {"second_text", sentences.back().text()},
                         {"preferred", std::array{"first", "second", "tie"}.at(given.preferred)}});
    if (design.protocol == Protocol::Rating)
        json.update(Json{{"meaning", given.meaning}, {"fluency", given.fluency}});
    json.update(Json{{"comment", given.comment}, {"seconds", answer.seconds}, {"assisted", design.assisted}});
    return json;
}

void writeJsonLines(std::ostream& out, const Study& study) {
    forEachAnswer(study, [&](const Standing& answer) {
        Json json = describe(study.design, answer);
        json["graph"] = answer.item.graph;
        if (study.design.protocol == Protocol::Marking)
            json["marks"] = Json::array();
        for (const Mark& mark : answer.judgement.answer.marks)
            json["marks"].push_back(describe(mark, study.design, answer));
        out << json.dump(-1, ' ', true) << '\n';
    });
}

void writeCsv(std::ostream& out, const Study& study) {
    const auto rowOf = [&](const Standing& answer, const Mark* mark) {
        Json row = describe(study.design, answer);
        const Json cells = study.design.protocol == Protocol::Marking
                               ? describe(mark ? *mark : Mark(), study.design, answer)
                               : Json::object();
        for (const auto& [name, cell] : cells.items())
            row[name] = mark ? cell : Json();
        return row;
    };
    {
        exchange::CsvLine header(out);
        const Json row = rowOf({study.items.front(), {}, {}, 0}, nullptr);
        for (const auto& [name, cell] : row.items())
            header << name;
    }
    const auto write = [&](const Json& row) {
        exchange::CsvLine line(out);
        for (const Json& cell : row) {
            if (cell.is_string())
                line << cell.get_ref<const std::string&>();
            else
                line << (cell.is_null() ? "" : cell.dump());
        }
    };
    forEachAnswer(study, [&](const Standing& answer) {
        if (answer.judgement.answer.marks.empty())
            write(rowOf(answer, nullptr));
        for (const Mark& mark : answer.judgement.answer.marks)
            write(rowOf(answer, &mark));
    });
}

/// On one line, and with nothing that reads as MQM's tags.
std::string cell(std::string_view text) {
    std::string result;
    for (const char c : text) {
        if (!text::isAsciiSpace(c) || !result.ends_with(' '))
            result += text::isAsciiSpace(c) ? ' ' : c;
        if (result.ends_with("<v>") || result.ends_with("</v>"))
            result.replace(result.size() - 1, 1, " >");
    }
    return result;
}

std::string tagged(std::string_view text, text::Span span) {
    if (span.empty())
        return cell(text);
    return cell(text.substr(0, span.begin)) + "<v>" + cell(span.of(text)) + "</v>" + cell(text.substr(span.end));
}

void writeMqm(std::ostream& out, const Study& study) {
    constexpr std::array categories{"Accuracy/Omission", "Accuracy/Addition", "Accuracy/Mistranslation", "Fluency",
                                    "Source error"};
    out << "system\tdoc\tdoc_id\tseg_id\trater\tsource\ttarget\tcategory\tseverity\tcomment\n";
    std::map<std::pair<std::string, std::string>, std::size_t> segments;
    forEachAnswer(study, [&](const Standing& answer) {
        const Item& item = answer.item;
        const Sentence& sentence = item.sentences.front();
        const std::size_t segment = segments.try_emplace({item.entry, item.graph}, segments.size() + 1).first->second;
        const auto write = [&](text::Span source, text::Span target, const std::string& category, const char* severity,
                               const std::string& comment) {
            out << std::format("{}\t{}\t1\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", cell(sentence.system), cell(item.entry),
                               segment, cell(answer.judgement.annotator), tagged(item.graph, source),
                               tagged(sentence.text(), target), cell(category), severity, cell(comment));
        };
        const Answer& given = answer.judgement.answer;
        if (given.marks.empty())
            write({}, {}, "No-error", "No-error", given.comment);
        for (const Mark& mark : given.marks) {
            const std::size_t end = sentence.text({0, mark.words.end}).size();
            const text::Span target = text::Span::between(end - text::trimmed(sentence.text(mark.words)).size(), end);
            // MQM has one span a row.
            text::Span source;
            if (mark.node != amr::none && target.empty())
                source = mark.edge == amr::none ? answer.graph.nodes[mark.node].source
                                                : answer.graph.edges[mark.edge].roleSource;
            write(source, target,
                  mark.label < std::ssize(categories) ? categories.at(mark.label)
                                                      : "Other/" + study.design.labels[mark.label],
                  mark.major ? "Major" : "Minor", mark.comment.empty() ? given.comment : mark.comment);
        }
    });
}

} // namespace

void exportAnswers(const Study& study, std::string_view format, const std::filesystem::path& output) {
    if (std::ranges::count(exportFormats, format) == 0 ||
        (format == "mqm" && study.design.protocol != Protocol::Marking))
        throw std::runtime_error("a study is exported as csv or jsonl or, if it marks errors, as mqm");
    session::refuseToReplaceWork(output);
    text::replaceFile(output, [&](std::ostream& out) {
        if (format == "mqm")
            writeMqm(out, study);
        else
            (format == "csv" ? writeCsv : writeJsonLines)(out, study);
    });
}

} // namespace amrlens::study
