#include "model/amr/anonymised.h"
#include "model/analysis/contrasts.h"
#include "model/analysis/opened_model.h"
#include "model/analysis/training_run.h"
#include "model/neural/word_vocabulary.h"
#include "model/session/session.h"
#include "model/text/inflection.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

#include <QTest>

#include <QFloat16>

#include <format>
#include <set>

using namespace amrlens;
using test::qt;

namespace {

using Vector = std::vector<double>;
using Rows = std::vector<Vector>;

constexpr int width = 4;
constexpr std::string_view wanting =
    "(w / want-01 :polarity - :ARG0 (p / person :name (n / name :op1 \"Ada\")) :ARG1 (g / go-02 :ARG0 p))";

amr::Graph graphOf(std::string_view penman) {
    return amr::readEntry(penman, "1").graph;
}

Vector operator+(Vector a, const Vector& b) {
    std::ranges::transform(a, b, a.begin(), std::plus());
    return a;
}

Vector joined(Vector a, const Vector& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

double sigmoid(double x) {
    return 1 / (1 + std::exp(-x));
}

/// A model's weights as plain numbers, and the equations of docs/structural.md written out with them.
class Equations {
public:
    explicit Equations(const std::filesystem::path& model) : m_bytes(text::readBytes(model / "weights.safetensors")) {
        std::memcpy(&m_start, m_bytes.data(), sizeof m_start);
        m_header = nlohmann::json::parse(m_bytes.substr(8, m_start));
    }

    Rows embed(const text::TokenIds& ids) const {
        const Vector table = tensor("embedding");
        Rows rows;
        for (const int id : ids) {
            rows.emplace_back();
            for (int i = 0; i < width; ++i)
                rows.back().push_back(table.at((id * width) + i) * std::sqrt(width));
        }
        return rows;
    }

    Rows biLstm(const Rows& x) const {
        Rows states(x.size());
        State state;
        for (std::size_t i = 0; i < x.size(); ++i)
            states[i] = (state = cell("bilstm.forward", x[i], state)).h;
        state = {};
        for (std::size_t i = x.size(); i-- > 0;)
            states[i] = joined(states[i], (state = cell("bilstm.backward", x[i], state)).h);
        return states;
    }

    Rows treeLstm(const Rows& x, const neural::TokenEdges& edges) const {
        std::vector<State> up(x.size());
        const std::function<void(int)> climb = [&](int node) {
            const Vector known = affine("tree.up.input", x[node]);
            State sum;
            for (const auto& [parent, child] : edges) {
                if (parent != node)
                    continue;
                climb(child);
                sum.h = sum.h + up[child].h;
                for (int i = 0; i < half; ++i)
                    sum.c[i] +=
                        sigmoid(known[(3 * half) + i] + times("tree.up.forget", up[child].h)[i]) * up[child].c[i];
            }
            const Vector gates = times("tree.up.children", sum.h) + known;
            for (int i = 0; i < half; ++i) {
                up[node].c[i] = (sigmoid(gates[i]) * std::tanh(gates[(2 * half) + i])) + sum.c[i];
                up[node].h[i] = sigmoid(gates[half + i]) * std::tanh(up[node].c[i]);
            }
        };
        climb(0);
        std::vector<State> down(x.size());
        down[0] = {affine("tree.root", up[0].h), up[0].c};
        for (double& value : down[0].h)
            value = std::tanh(value);
        for (const auto& [parent, child] : edges)
            down[child] = cell("tree.down", up[child].h, down[parent]);
        Rows states;
        for (std::size_t i = 0; i < x.size(); ++i)
            states.push_back(joined(up[i].h, down[i].h));
        return states;
    }

    Rows gcn(Rows x, const neural::TokenEdges& edges) const {
        for (const char* layer : {"gcn.0", "gcn.1"}) {
            Rows said;
            for (const Vector& row : x)
                said.push_back(affine(layer, row));
            for (int node = 0; node < std::ssize(x); ++node) {
                for (int i = 0; i < width; ++i) {
                    double heard = said[node][i];
                    for (const auto& [parent, child] : edges)
                        heard += (parent == node ? said[child][width + i] : 0) +
                                 (child == node ? said[parent][(2 * width) + i] : 0);
                    const double gate = std::tanh(said[node][(3 * width) + i]);
                    x[node][i] = (std::max(heard, 0.0) * gate) + (x[node][i] * (1 - gate));
                }
            }
        }
        return x;
    }

private:
    static constexpr int half = width / 2;
    struct State {
        Vector h = Vector(half);
        Vector c = Vector(half);
    };

    Vector tensor(const std::string& name) const {
        const std::array<std::size_t, 2> place = m_header.at(name).at("data_offsets");
        std::vector<qfloat16> values((place[1] - place[0]) / 2);
        std::memcpy(static_cast<void*>(values.data()), &m_bytes[8 + m_start + place[0]], place[1] - place[0]);
        return {values.begin(), values.end()};
    }

    Vector times(const std::string& name, const Vector& x) const {
        const Vector matrix = tensor(name);
        Vector y(matrix.size() / x.size());
        for (std::size_t i = 0; i < matrix.size(); ++i)
            y[i / x.size()] += matrix[i] * x[i % x.size()];
        return y;
    }

    Vector affine(const std::string& name, const Vector& x) const {
        return times(name + ".weight", x) + tensor(name + ".bias");
    }

    State cell(const std::string& name, const Vector& x, State state) const {
        const Vector gates = affine(name + ".input", x) + times(name + ".state", state.h);
        for (int i = 0; i < half; ++i) {
            state.c[i] =
                (sigmoid(gates[half + i]) * state.c[i]) + (sigmoid(gates[i]) * std::tanh(gates[(3 * half) + i]));
            state.h[i] = sigmoid(gates[(2 * half) + i]) * std::tanh(state.c[i]);
        }
        return state;
    }

    std::string m_bytes;
    std::uint64_t m_start = 0;
    nlohmann::json m_header;
};

void train(const std::filesystem::path& data, const std::filesystem::path& output, std::string_view encoder, int size,
           int steps) {
    analysis::TrainingRequest request;
    request.recipe = analysis::Recipe::read(
        "structural-small", {{"architecture", {{"encoder", encoder}, {"embedding", size}, {"width", size}}},
                             {"min_count", 1},
                             {"batch_tokens", 150},
                             {"dropout", 0}});
    request.recipe.setSteps(steps);
    request.recipe.setRate(0.03);
    request.data = data;
    request.output = output;
    request.runtime.device = neural::Device::Cpu;
    const auto ignore = [](const auto&...) {};
    analysis::runTraining(request, {ignore, ignore, ignore});
}

/// With no backbone to be had.
analysis::AnalyserSettings offline(const std::filesystem::path& model) {
    analysis::AnalyserSettings settings = analysis::AnalyserSettings::shipped();
    settings.model = model;
    settings.backbone = {.folder = {}, .cache = test::tiny(), .endpoint = {}, .offline = true};
    settings.runtime.device = neural::Device::Cpu;
    return settings;
}

} // namespace

/// Damonte and Cohen's encoders, their input, and their test of pronouns.
class TestStructural : public QObject {
    Q_OBJECT

    const std::filesystem::path m_shipped = hub::resourcesFolder() / "models" / "gcnseq-graph";
    test::Scratch m_scratch;

private slots:
    void eachEncoderFollowsItsEquations_data() {
        QTest::addColumn<QString>("encoder");
        for (const std::string_view name : hub::structuralEncoders)
            QTest::newRow(std::string(name).c_str()) << qt(name);
    }

    void eachEncoderFollowsItsEquations() {
        QFETCH(const QString, encoder);
        const std::filesystem::path folder = m_scratch / encoder.toStdString();
        // A few steps, so that no bias is still zero.
        train(m_scratch.write("want.amr", "# ::snt Ada does not want to go.\n" + std::string(wanting) +
                                              "\n\n# ::snt Cats.\n(c / cat)"),
              folder, encoder.toStdString(), width, 4);
        const analysis::OpenedModel model = analysis::ModelOpener().generator(folder);
        const neural::GraphInput input = model.vocabulary()->encode(graphOf(wanting));
        QCOMPARE(input.edges.back().second, encoder.endsWith("-graph") ? 4 : 9);

        const Equations equations(folder);
        Rows x = equations.embed(input.ids);
        const QString layers = encoder.section(u'-', 0, 0);
        if (layers.startsWith("seq"))
            x = equations.biLstm(x);
        if (layers.contains("gcn"))
            x = equations.gcn(x, input.edges);
        if (layers.contains("treelstm")) {
            const Rows tree = equations.treeLstm(x, input.edges);
            for (std::size_t i = 0; i < x.size(); ++i)
                x[i] = layers == "treelstmseq" ? joined(tree[i], x[i]) : tree[i];
        }
        if (layers.endsWith("seq") && layers != "seq")
            x = equations.biLstm(x);

        const neural::Matrix states =
            neural::Generator(model.folder, {}, {neural::Device::Cpu}).encode({input.ids, input.edges});
        QCOMPARE(states.rows(), 11);
        for (int token = 0; token < states.rows(); ++token) {
            for (int i = 0; i < width; ++i)
                QCOMPARE_LT(std::abs(states.row(token)[i] - x[token][i]), 1e-5);
        }
    }

    void graphAndTreeDifferExactlyAtReentrancies() {
        int seen = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const amr::Graph graph = graphOf(test::randomGraph(2 + (trial % 25), trial));
            const amr::AnonymisedGraph input(graph);
            std::map<int, int> firstToken;
            std::set<int> children;
            for (int token = 0; token < std::ssize(input.tokens); ++token)
                firstToken.emplace(input.origins[token].node, token);
            const auto merged = [&](int token) {
                return input.origins[token].node == amr::none ? token : firstToken[input.origins[token].node];
            };
            std::ptrdiff_t moved = 0;
            for (std::size_t i = 0; i < input.treeEdges.size(); ++i) {
                const auto [parent, child] = input.treeEdges[i];
                QVERIFY(parent < child && children.insert(child).second);
                QCOMPARE(input.edges.at(i), std::pair(merged(parent), merged(child)));
                moved += input.edges[i].second != child ? 1 : 0;
            }
            QCOMPARE(moved, std::ranges::count(graph.edges, true, &amr::Edge::reentrant));
            seen += moved > 0 ? 1 : 0;
        }
        QCOMPARE_GT(seen, 20);
    }

    void aTreeLstmLearnsTheSamplesAndABatchChangesNothing() {
        train(test::samples(), m_scratch / "learner", "seqtreelstm", 32, 130);
        const analysis::Analyser analyser(offline(m_scratch / "learner"));
        const std::vector<amr::Entry> entries = amr::readCorpusFile(test::samples());
        std::vector<analysis::Task> tasks;
        std::ranges::transform(entries, std::back_inserter(tasks),
                               [](const amr::Entry& entry) { return analysis::Task{&entry.graph, {}}; });
        const std::vector<session::Output> outputs = analyser.analyse(tasks);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            QCOMPARE(qt(outputs[i].text), qt(entries[i].sentence));
            tasks[i].sentence = entries[(i + 1) % entries.size()].sentence;
        }
        const std::vector<double> together = analyser.score(tasks);
        for (std::size_t i = 0; i < entries.size(); ++i)
            QCOMPARE_LT(std::abs(analyser.score({&tasks[i], 1}).front() - together[i]), 1e-2);
    }

    void sentencesComeBackAsTheyWere_data() {
        QTest::addColumn<QString>("penman");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("name and date") << "(a / arrive-01 :ARG1 (p / person :name (n / name :op1 \"Zoë\" :op2 "
                                          "\"O'Neil\")) :time (d / date-entity :day 23 :month 5 :year 1999))"
                                       << "Zoë O'Neil arrived on May 23rd, 1999.";
        QTest::newRow("unseen") << "(z / zorp-01 :polarity - :ARG0 (g / glimmy :quant 2) :ARG1 (o / oodle))"
                                << "Two glimmies aren't zorping an oodle.";
        QTest::newRow("phrase")
            << "(g / give-up-07 :ARG0 (i / i) :ARG1 (m / monetary-quantity :quant 2500000 :unit (d / dollar)))"
            << "I gave up \"2.5 million dollars\"!";
    }

    void sentencesComeBackAsTheyWere() {
        QFETCH(const QString, penman);
        QFETCH(const QString, sentence);
        const neural::WordVocabulary vocabulary(hub::readModelFolder(m_shipped, hub::generatorKind));
        const neural::GraphInput input = vocabulary.encode(graphOf(penman.toStdString()));
        const text::Subwords encoded = vocabulary.encodeSentence(sentence.toStdString(), input);
        QCOMPARE(qt(vocabulary.decode(vocabulary.frame().around(encoded.ids), input).text), sentence);
    }

    void inflectsBySpelling() {
        using enum text::Inflection;
        for (const auto& [word, inflection, expected] :
             std::vector<std::tuple<std::string, text::Inflection, QString>>{{"stop", Ed, "stopped"},
                                                                             {"try", Ed, "tried"},
                                                                             {"make", Ing, "making"},
                                                                             {"lie", Ing, "lying"},
                                                                             {"rain", Ing, "raining"},
                                                                             {"box", S, "boxes"},
                                                                             {"give up", Ing, "giving up"},
                                                                             {"happy", Ly, "happily"},
                                                                             {"decide", Ion, "decision"},
                                                                             {"112", Th, "112th"},
                                                                             {"42", InWords, "forty-two"},
                                                                             {"I", S, "I"}})
            QCOMPARE(qt(text::inflected(word, inflection)), expected);
    }

    void theShippedOneNeedsNoBackboneAndCopiesWhatItNeverSaw() {
        const analysis::Analyser analyser(offline(m_shipped));
        QVERIFY(analyser.lacksBackbone());
        const amr::Graph graph = graphOf("(s / see-01 :ARG0 (p / person :name (n / name :op1 \"Xiu\" :op2 "
                                         "\"Ødegård\")) :ARG1 (w / wumpus :quant 417))");
        const std::vector<session::Output> outputs =
            analyser.analyse(std::array{analysis::Task{&graph, {}}, analysis::Task{&graph, "Xiu Ødegård saw 417."},
                                        analysis::Task{&graph, "Quux", true}});
        for (const char* part : {"Xiu Ødegård", "417", "wumpus"})
            VERIFY_CONTAINS(qt(outputs[0].text), part);
        const int wumpus = 5;
        QCOMPARE_GT(outputs[0].diagnosis.heat.mass(wumpus), 0.5);
        QCOMPARE(outputs[1].diagnosis.findings.at(0).node, wumpus);
        QVERIFY(outputs[1].diagnosis.findings[0].isFlag());
        VERIFY_CONTAINS(qt(outputs[2].error), "cannot write “Quux”");
    }

    void cyclesSingleNodesAndLargeGraphsWork() {
        std::string large = "(a / and";
        for (int i = 1; i <= 150; ++i)
            large += std::format(" :op{0} (v{0} / kind{0} :mod (m{0} / big))", i);
        const std::array graphs{graphOf("(c / cat)"),
                                graphOf("(l / love-01 :ARG0 (p / person :ARG1-of l :ARG0-of (k / know-01 :ARG1 l)))"),
                                graphOf(large + ')')};
        for (const std::filesystem::path& model : {m_shipped, m_scratch / "treelstm"}) {
            const std::vector<session::Output> outputs =
                analysis::Analyser(offline(model))
                    .analyse(std::array{analysis::Task{graphs.data(), {}}, analysis::Task{&graphs[1], {}},
                                        analysis::Task{&graphs[2], {}}});
            for (const session::Output& output : outputs)
                QVERIFY(output.error.empty() && !output.outputIds.empty() && !qt(output.text).contains(u'<') &&
                        (model != m_shipped || !output.text.empty()));
        }
    }

    void theReleasedFormatOpens() {
        const amr::Graph graph = amr::readCorpusFile(test::samples())[1].graph;
        QCOMPARE(analysis::Analyser(offline(test::fixtures() / "format-3-model"))
                     .analyse(std::array{analysis::Task{&graph, {}}})
                     .front()
                     .text,
                 "The cat does not want to swim.");
    }

    void contrastsChangeOnlyPronounsOfReentrancies() {
        const text::Lexicon lexicon(hub::resourcesFolder() / "lexicon");
        const auto set = analysis::ContrastSet::build(
            amr::readEntries("# ::snt The king lost his hat, and it hurt.\n(l / lose-02 :ARG0 (k / king) :ARG1 (h / "
                             "hat :poss k) :ARG0-of (h2 / hurt-01))\n\n"
                             "# ::snt He lost my hat.\n(l / lose-02 :ARG0 (h2 / he) :ARG1 (h / hat :poss (i / i)))"),
            lexicon);
        std::array<QStringList, 4> said;
        for (const analysis::Contrast& contrast : set.contrasts) {
            QVERIFY(contrast.entry == 0 && contrast.edge == 2 && contrast.changed.begin == 14);
            said.at(static_cast<std::size_t>(contrast.kind)) << qt(contrast.changed.of(contrast.sentence));
        }
        QCOMPARE(said[0], QStringList{"the king"});
        QCOMPARE(said[1], (QStringList{"he", "him", "himself"}));
        QCOMPARE(said[2], (QStringList{"its", "mine", "my", "our", "ours", "their", "theirs", "your", "yours"}));
        QCOMPARE(said[3], (QStringList{"her", "hers"}));
    }

    void readsTheAuthorsFilesAndSavesFailures() {
        const std::string graph = "l / lose :arg0 p / person_name_0 :arg1 ( h / hat :poss p / person ) :time ( d / "
                                  "date-entity year_date-entity_0 )\n";
        const std::string right = "person_name_0 lost his hat in year_date-entity_0 .\n";
        const text::Lexicon lexicon(hub::resourcesFolder() / "lexicon");
        const auto graphs = m_scratch.write("graphs", graph + graph);
        const auto references = m_scratch.write("references", right + right + '\n');
        auto set = analysis::ContrastSet::read(
            graphs, references,
            m_scratch.write("variants", "person_name_0 lost himself hat in year_date-entity_0 .\n" + right), lexicon);
        QCOMPARE(set.entries.size(), 1U);
        QCOMPARE(set.entries[0].graph.edges.back().role, ":year");
        QVERIFY(set.entries[0].graph.edges.at(set.contrasts[0].edge).reentrant);
        const analysis::Analyser analyser(offline(m_shipped));
        set.score(analyser, [](auto, auto) {}, {});
        QCOMPARE_GT(set.contrasts[0].margin, 1);
        QCOMPARE_LT(std::abs(set.contrasts[1].margin), 1e-3);

        set.contrasts[0].margin = -1;
        set.contrasts[1].margin = 1;
        set.saveFailures(m_scratch / "failures.amrlens", "small", analyser.run());
        session::Session session = session::Session::open(m_scratch / "failures.amrlens");
        QCOMPARE(session.countEntries(), 1);
        const auto outputs = session.outputs(session.entrySummaries()[0].record.revision, set.entries[0].graph);
        QCOMPARE(outputs.at(0).output.diagnosis.findings.at(0).edge, set.contrasts[0].edge);
        VERIFY_CONTAINS(test::errorOf([&] {
                            analysis::ContrastSet::read(graphs, references, m_scratch.write("short", right), lexicon);
                        }),
                        "2 references and 1 variants");
        VERIFY_CONTAINS(
            test::errorOf([&] { analysis::ContrastSet::read(references, references, references, lexicon); }),
            "references:1: this is no anonymised graph");
    }
};

QTEST_GUILESS_MAIN(TestStructural)
#include "tst_structural.moc"
