#include "model/study/planning.h"

#include "model/amr/draft.h"
#include "model/analysis/training_plan.h"
#include "model/study/page.h"
#include "model/study/study_file.h"
#include "model/text/files.h"
#include "model/text/unicode.h"
#include "model/text/words.h"

#include <format>
#include <set>

namespace amrlens::study {
namespace {

namespace fs = std::filesystem;

/// One key picks each.
constexpr std::size_t maxLabels = 9;

int placeIn(const std::vector<int>& indices, int index) {
    return index == amr::none ? amr::none : static_cast<int>(std::ranges::find(indices, index) - indices.begin());
}

/// `graph` is the entry's as the study writes it.
Sentence sentenceOf(const std::string& system, const std::string& text, const session::StoredOutput* stored,
                    const amr::Draft::Written& graph, float threshold) {
    Sentence sentence{{}, system, {}, stored && !stored->run.model.empty() && stored->output.error.empty()};
    const std::vector<text::Word> words = text::splitWords(text);
    int done = 0;
    for (const text::Word& word : words)
        sentence.words.emplace_back(text::Span{std::exchange(done, word.span.end), word.span.end}.of(text));
    if (!stored)
        return sentence;
    for (const diagnosis::Finding& finding : stored->output.diagnosis.findings) {
        if (finding.confidence < threshold)
            continue;
        Mark mark{.label = static_cast<int>(finding.type()),
                  .major = true,
                  .node = placeIn(graph.nodes, finding.node),
                  .edge = placeIn(graph.edges, finding.edge),
                  .suggested = true};
        for (int word = 0; word < std::ssize(words) && !finding.span.empty(); ++word) {
            if (words[word].span.overlaps(finding.span))
                mark.words = {mark.words.empty() ? word : mark.words.begin, word + 1};
        }
        sentence.flags.push_back(std::move(mark));
    }
    return sentence;
}

std::vector<std::string> systemsOf(const Plan& plan, const analysis::Viewpoint& view) {
    std::vector<std::string> systems = plan.systems;
    if (systems.empty())
        std::ranges::transform(view.systems, std::back_inserter(systems), &session::System::name);
    for (const std::string& system : systems) {
        if (system != session::System::reference().name)
            view.systemNamed(system);
    }
    if (std::set(systems.begin(), systems.end()).size() != systems.size())
        throw std::runtime_error("a system is named twice");
    if (systems.size() < (plan.design.protocol == Protocol::Preference ? 2U : 1U))
        throw std::runtime_error("a study needs a system, and one of preferences needs two");
    return systems;
}

void requireSense(const Plan& plan) {
    std::set<std::string> names{organiser};
    for (const std::string& name : plan.annotators) {
        if (name.empty() || name.starts_with('.') || name.find_first_of("/\\\t\n") != std::string::npos ||
            !names.insert(text::lowerCase(name)).second)
            throw std::runtime_error(std::format(
                R"(each annotator needs their own name, fit for a file and not "{}": "{}")", organiser, name));
    }
    if (plan.annotators.empty() || plan.overlap > std::ssize(plan.annotators))
        throw std::runtime_error("a study needs annotators, and at least as many as its overlap");
    if (plan.design.assisted && plan.design.protocol != Protocol::Marking)
        throw std::runtime_error("only the marking of errors can be assisted");
    if (standardLabels.size() + plan.design.labels.size() > maxLabels)
        throw std::runtime_error(
            std::format("a study may have {} labels of its own", maxLabels - standardLabels.size()));
}

/// The practice entries, then the sample, in a seeded order.
void draw(const Plan& plan, const std::vector<std::string>& systems, exchange::Selection& selection) {
    std::vector<int> usable;
    for (int i = 0; i < std::ssize(selection.items); ++i) {
        const analysis::Item& item = selection.items[i];
        const auto hasSentence = [&](const std::string& system) {
            if (system == session::System::reference().name)
                return !item.entry->record.sentence.empty();
            const session::OutputSummary* output = item.output(selection.view.systemNamed(system));
            return output && (!output->failed || !output->text.empty());
        };
        if (item.entry->record.hasGraph && std::ranges::all_of(systems, hasSentence))
            usable.push_back(i);
    }
    if (const int needed = plan.practice + std::max(plan.sample, 1); std::ssize(usable) < needed)
        throw std::runtime_error(std::format(
            "{} entries are needed, and {} pass the filter with a sentence from every system", needed, usable.size()));
    std::mt19937 random(plan.seed);
    analysis::shuffle(usable, random);
    usable.resize(plan.sample > 0 ? plan.practice + plan.sample : usable.size());
    std::vector<analysis::Item> drawn;
    drawn.reserve(usable.size());
    for (const int index : usable)
        drawn.push_back(selection.items[index]);
    selection.items = std::move(drawn);
}

/// The sentences of each of an entry's items. Their order does not follow the seed, which an annotator could guess.
std::vector<std::vector<Sentence>> groupsOf(const std::vector<Sentence>& sentences, Protocol protocol,
                                            std::mt19937& secret) {
    std::vector<std::vector<Sentence>> groups;
    for (std::size_t first = 0; first < sentences.size(); ++first) {
        if (protocol != Protocol::Preference)
            groups.push_back({sentences[first]});
        for (std::size_t second = 0; protocol == Protocol::Preference && second < first; ++second)
            std::ranges::shuffle(groups.emplace_back(std::vector{sentences[first], sentences[second]}), secret);
    }
    std::ranges::shuffle(groups, secret);
    return groups;
}

} // namespace

Study plan(const Plan& plan, const std::stop_token& stop) {
    requireSense(plan);
    session::Session session = session::Session::open(plan.session);
    exchange::Selection selection = exchange::select(session, plan.request, metrics::Scorer(plan.scoring), stop);
    const std::vector<std::string> systems = systemsOf(plan, selection.view);
    draw(plan, systems, selection);

    Study study;
    study.design = plan.design;
    study.design.id = randomId();
    study.design.labels.insert(study.design.labels.begin(), standardLabels.begin(), standardLabels.end());
    std::mt19937 secret(std::random_device{}());
    int entries = 0;
    std::size_t turn = 0;
    exchange::forEachEntry(
        session, selection, selection.items.size(), {{}, stop}, [&](const exchange::FullEntry& full) {
            const amr::Draft::Written graph = amr::Draft(full.entry.graph).write();
            std::vector<Sentence> sentences;
            for (const std::string& system : systems) {
                const session::StoredOutput* stored =
                    system == session::System::reference().name ? nullptr : full.of(selection.view.systemNamed(system));
                sentences.push_back(sentenceOf(system, stored ? stored->output.text : full.entry.sentence, stored,
                                               graph, plan.request.threshold));
            }
            // A sentence without suggestions would look faultless, and give its system away.
            for (const Sentence& sentence : sentences) {
                if (plan.design.assisted && !sentence.diagnosed)
                    throw std::runtime_error(
                        std::format("an assisted study needs flags for every sentence, and {} has none for {}",
                                    sentence.system, full.entry.id));
            }
            const bool isPractice = entries++ < plan.practice;
            std::vector<std::string> annotators;
            for (int i = 0; i < plan.overlap && !isPractice; ++i)
                annotators.push_back(plan.annotators[(turn + i) % plan.annotators.size()]);
            turn += isPractice ? 0 : 1;
            std::vector<std::vector<Sentence>> groups = groupsOf(sentences, plan.design.protocol, secret);
            groups.resize(isPractice ? 1 : groups.size());
            for (std::vector<Sentence>& group : groups)
                study.items.push_back({static_cast<int>(study.items.size()) + 1,
                                       full.entry.id,
                                       graph.text,
                                       std::move(group),
                                       annotators.empty() ? plan.annotators : annotators,
                                       isPractice,
                                       {}});
        });
    return study;
}

Study assignmentOf(const Study& study, const std::string& annotator) {
    Study own;
    own.design = study.design;
    own.design.owner = annotator;
    for (Item item : study.items) {
        if (std::ranges::count(item.annotators, annotator) == 0)
            continue;
        const Answer* expected = study.answer(item.number, organiser);
        if (item.practice && !expected)
            throw std::runtime_error(
                std::format("practice item {} has no expected answer yet; open the study in the window, and answer it",
                            item.number));
        item.expected = item.practice ? *expected : Answer();
        item.entry.clear();
        item.annotators = {annotator};
        for (Sentence& sentence : item.sentences)
            sentence = {sentence.words, {}, study.design.assisted ? sentence.flags : std::vector<Mark>(), false};
        own.items.push_back(std::move(item));
    }
    for (const Judgement& judgement : study.judgements()) {
        if (judgement.annotator == annotator)
            own.add(judgement);
    }
    return own;
}

std::vector<fs::path> writeAssignments(const Study& study, const fs::path& folder, const exchange::GraphPainter& paint,
                                       const std::stop_token& stop) {
    if (!study.isOrganisers())
        throw std::runtime_error("this is an annotator's file, and not the organiser's");
    std::vector<fs::path> written;
    for (const std::string& annotator : study.annotators()) {
        if (fs::path(annotator).has_parent_path())
            throw std::runtime_error("an annotator's name is no name for a file: " + annotator);
        const Study own = assignmentOf(study, annotator);
        fs::create_directories(folder);
        const fs::path file = folder / (annotator + fileExtension);
        if (!fs::exists(file))
            StudyFile::create(written.emplace_back(file), own);
        else if (const Design there = StudyFile(file).study().design;
                 there.id != study.design.id || there.owner != annotator)
            throw std::runtime_error(file.string() + ": this is another study's file; choose another folder");
        if (const fs::path page = folder / (annotator + ".html"); paint && !fs::exists(page))
            text::replaceFile(written.emplace_back(page), [&](std::ostream& out) { writePage(out, own, paint, stop); });
    }
    return written;
}

} // namespace amrlens::study
