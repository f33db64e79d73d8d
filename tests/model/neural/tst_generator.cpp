#include "model/amr/edits.h"
#include "model/analysis/corpus.h"
#include "model/analysis/opened_model.h"
#include "model/neural/int8_matrix.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

using namespace amrlens;
using neural::Device;
using neural::Precision;

namespace {

constexpr neural::Runtime exact{Device::Cpu, Precision::Fp32};

float largestDifference(std::span<const float> a, std::span<const float> b) {
    const auto larger = [](float x, float y) { return std::max(x, y); };
    const auto gap = [](float x, float y) { return std::abs(x - y); };
    return a.size() == b.size() ? std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F, larger, gap) : 1e9F;
}

} // namespace

class TestGenerator : public QObject {
    Q_OBJECT

private slots:
    void equalsTransformers() {
        const auto answers = nlohmann::json::parse(text::readBytes(test::tiny() / "transformers.json"));
        const std::vector<neural::Input> inputs = test::inputsOf(answers["inputs"]);
        const neural::Generator bart({}, m_backbone, exact);
        text::TokenIds output = inputs[0].ids;
        output.insert(output.begin(), text::Bpe::end);
        const neural::Matrix logits = bart.logits(inputs[0], output);
        QCOMPARE_LT(largestDifference(logits.row(logits.rows() - 1), answers["logits"].get<std::vector<float>>()),
                    1e-3F);
        for (const int beams : {1, 4}) {
            const std::vector<neural::Generated> found = bart.generate(inputs, {.beams = beams, .maxLength = 20});
            for (std::size_t i = 0; i < inputs.size(); ++i)
                QCOMPARE(found[i].ids, answers["beams"][std::to_string(beams)][i].get<text::TokenIds>());
        }
    }

    void writesWhatItWasTaught() {
        for (const Precision precision : {Precision::Fp32, Precision::Bf16, Precision::Auto}) {
            analysis::AnalyserSettings settings = test::tinySettings();
            settings.runtime.precision = precision;
            const analysis::Analyser analyser(settings);
            for (const amr::Entry& entry : amr::readCorpusFile(test::samples()))
                QCOMPARE(analyser.analyse(std::array{analysis::Task{&entry.graph, {}}}).front().text, entry.sentence);
        }
    }

    void heatFallsOnTheWordsOwnNode() {
        const amr::Entry entry = amr::readCorpusFile(test::samples()).at(1);
        const std::array tasks{analysis::Task{&entry.graph, {}}, analysis::Task{&entry.graph, entry.sentence}};
        const std::vector<session::Output> outputs = analysis::Analyser(test::tinySettings()).analyse(tasks);
        const diagnosis::Diagnosis& result = outputs[0].diagnosis;
        QStringList peaks;
        for (int node = 0; node < entry.graph.size(); ++node)
            peaks << test::qt(result.words[result.heat.peak(node)].of(entry.sentence));
        QCOMPARE(peaks, (QStringList{"want", "not", "cat", "swim"}));
        QCOMPARE_LT(largestDifference(result.heat.values, outputs[1].diagnosis.heat.values), 1e-3F);
    }

    void aBatchChangesNothing() {
        const neural::Generator generator(m_model, m_backbone, exact);
        std::vector<neural::Input> inputs;
        inputs.reserve(10);
        for (unsigned seed = 0; seed < 10; ++seed)
            inputs.push_back(
                {m_vocabulary->encode(amr::readEntry(test::randomGraph(1 + static_cast<int>(seed), seed), "").graph)
                     .ids});
        const std::vector<neural::Generated> together = generator.generate(inputs, {.withAttention = true});
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const neural::Generated alone = generator.generate({&inputs[i], 1}, {.withAttention = true}).front();
            QCOMPARE(together[i].ids, alone.ids);
            QCOMPARE_LT(largestDifference(together[i].attention.values, alone.attention.values), 1e-3F);
            QCOMPARE_LT(std::abs(std::reduce(alone.attention.row(1).begin(), alone.attention.row(1).end()) - 1), 1e-4F);
        }
    }

    void eightBitProductsSurviveOutliers() {
        constexpr std::size_t rows = 203;
        constexpr std::size_t inputs = 256;
        constexpr std::size_t outputs = 37;
        std::seed_seq seed{1};
        std::mt19937 random(seed);
        std::normal_distribution<float> normal;
        std::vector<float> x(rows * inputs);
        std::vector<float> weights(outputs * inputs);
        std::vector<float> bias(outputs);
        for (std::vector<float>* values : {&x, &weights, &bias})
            std::ranges::generate(*values, [&] { return normal(random); });
        for (std::size_t row = 0; row < rows; ++row)
            x[(row * inputs) + 5] = 30;
        std::vector<float> y(neural::Int8Matrix::paddedRows(rows) * outputs);
        neural::Int8Matrix(weights.data(), outputs, inputs).multiply(x.data(), rows, bias.data(), y.data());
        double error = 0;
        double size = 0;
        for (std::size_t i = 0; i < rows * outputs; ++i) {
            const float* row = &x[i / outputs * inputs];
            const double expected =
                std::inner_product(row, row + inputs, &weights[i % outputs * inputs], double{bias[i % outputs]});
            error += std::pow(y[i] - expected, 2);
            size += expected * expected;
        }
        QCOMPARE_LT(std::sqrt(error / size), 0.025);
    }

    void aBatchShrinksWhenMemoryRunsOutAndTheOrderStays() {
        std::vector<amr::Graph> graphs;
        std::vector<analysis::Task> tasks;
        graphs.reserve(50);
        tasks.reserve(50);
        for (unsigned seed = 0; seed < 50; ++seed)
            tasks.push_back({&graphs.emplace_back(
                                 amr::readEntry(test::randomGraph(1 + static_cast<int>(seed * 7 % 9), seed), "").graph),
                             std::to_string(seed)});
        std::size_t room = 3;
        const auto echo = [&](std::span<const analysis::Task> batch) {
            if (batch.size() > room)
                throw std::bad_alloc();
            std::vector<session::Output> outputs;
            outputs.reserve(batch.size());
            for (const analysis::Task& task : batch)
                outputs.push_back({task.sentence.value_or(""), {}, {}, {}, {}});
            return outputs;
        };
        std::size_t next = 0;
        const auto expectInOrder = [&](std::size_t first, const std::vector<session::Output>& outputs) {
            QCOMPARE(first, next);
            for (const session::Output& output : outputs)
                QCOMPARE(output.text, std::to_string(next++));
        };
        analysis::analyseInBatches(echo, tasks, 8, expectInOrder);
        QCOMPARE(next, tasks.size());
        room = 0;
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, analysis::analyseInBatches(echo, tasks, 8, expectInOrder));
    }

    void usersTextIsNeverAnAddedToken() {
        const amr::Graph graph =
            amr::readEntry("(n / <P1> :value \"<P0>\" :value \":ARG0\" :value \"</s>\")", "").graph;
        const neural::GraphInput input = m_vocabulary->encode(graph);
        const text::Bpe bpe(m_backbone);
        for (std::size_t i = 0; i < input.ids.size(); ++i)
            QVERIFY(!input.spellsLabel[i] || (input.ids[i] > text::Bpe::end && input.ids[i] < bpe.size()));
        QCOMPARE(input.pointerToken, (std::vector{2, amr::none, amr::none, amr::none}));
    }

    void tooLongIsAnErrorForThatEntryAlone() {
        const amr::Graph large = amr::readEntry(test::randomGraph(60, 1), "").graph;
        const amr::Entry small = amr::readCorpusFile(test::samples()).at(1);
        const std::array tasks{analysis::Task{&large, {}}, analysis::Task{&small.graph, std::string(999, '#')},
                               analysis::Task{&small.graph, {}}, analysis::Task{&small.graph, ""}};
        const std::vector<session::Output> outputs = analysis::Analyser(test::tinySettings()).analyse(tasks);
        VERIFY_CONTAINS(test::qt(outputs[0].error), "the graph takes");
        VERIFY_CONTAINS(test::qt(outputs[1].error), "the sentence takes");
        QCOMPARE(outputs[2].text, small.sentence);
        QCOMPARE(outputs[3].diagnosis.findings.at(0).cause, diagnosis::Cause::EmptyText);
    }

    void rerankingTakesTheFirstWithTheFewestFlags() {
        analysis::AnalyserSettings settings = test::tinySettings();
        const analysis::Analyser plain(settings);
        settings.reranks = true;
        const analysis::Analyser reranking(settings);
        int changed = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            const amr::Entry sample = amr::readCorpusFile(test::samples()).at(seed % 6);
            const amr::Graph graph = amr::readEntry(amr::withoutNode(sample, 1 + static_cast<int>(seed / 6)), "").graph;
            std::vector<analysis::Task> candidates;
            for (const auto& [sentence, score] : plain.explain(graph, "").candidates)
                candidates.push_back({&graph, sentence});
            const std::vector<session::Output> all = plain.analyse(candidates);
            const auto best = std::ranges::min_element(all, {}, [](const session::Output& output) {
                return std::ranges::count_if(output.diagnosis.findings,
                                             [](const auto& finding) { return finding.isFlag(); });
            });
            const session::Output chosen = reranking.analyse(std::array{analysis::Task{&graph, {}}}).front();
            QCOMPARE(chosen.text, best->text);
            QCOMPARE(chosen.diagnosis.heat.values.size(), best->diagnosis.heat.values.size());
            changed += best != all.begin() ? 1 : 0;
        }
        QCOMPARE_GT(changed, 0);
    }

    void stopsWhenAsked() {
        const std::stop_source stop;
        stop.request_stop();
        const neural::Generator generator(m_model, m_backbone, exact);
        QVERIFY_THROWS_EXCEPTION(hub::Cancelled,
                                 generator.generate(test::inputsOf({{0, 9, 2}}), {}, {}, stop.get_token()));
    }

    void namesWeightsThatDoNotFit() {
        hub::ModelFolder model = m_model;
        model.addedTokens.pop_back();
        VERIFY_CONTAINS(test::errorOf([&] { neural::Generator(model, m_backbone, exact); }),
                        "added_tokens.weight has the shape");
        const test::Scratch scratch;
        std::filesystem::copy(m_backbone, scratch / "cut");
        std::filesystem::resize_file(scratch / "cut/model.safetensors", 100'000);
        VERIFY_CONTAINS(test::errorOf([&] { neural::Generator(m_model, scratch / "cut", exact); }), "cut short");
    }

private:
    std::filesystem::path m_backbone = test::tiny() / "backbone";
    hub::ModelFolder m_model = hub::readModelFolder(test::tiny() / "generator", hub::generatorKind);
    std::unique_ptr<const neural::Vocabulary> m_vocabulary =
        analysis::ModelOpener().on(m_model, m_backbone).vocabulary();
};

QTEST_APPLESS_MAIN(TestGenerator)
#include "tst_generator.moc"
