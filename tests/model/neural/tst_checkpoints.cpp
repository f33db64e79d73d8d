#include "model/analysis/opened_model.h"
#include "model/hub/checksum.h"
#include "model/neural/pickle.h"
#include "model/neural/vocabularies.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace amrlens;
using hub::Linearisation;
using test::qt;
namespace fs = std::filesystem;

namespace {

constexpr neural::Runtime exact{neural::Device::Cpu, neural::Precision::Fp32};

fs::path checkpoint(const std::string& name) {
    return test::fixtures() / "checkpoints" / name;
}

analysis::OpenedModel open(const fs::path& path) {
    return analysis::ModelOpener{test::tinySettings().backbone}.generator(path);
}

amr::Graph ada() {
    return amr::readEntry(R"((w / want-01 :polarity - :ARG0 (p / person :wiki "Ada_Lovelace" :name (n / name :op1 "Ada"
                              :op2 "Lovelace")) :ARG1 (g / go-02 :ARG0 p)))",
                          "")
        .graph;
}

QString joined(const text::TokenIds& ids) {
    QStringList numbers;
    for (const int id : ids)
        numbers << QString::number(id);
    return numbers.join(u' ');
}

} // namespace

class TestCheckpoints : public QObject {
    Q_OBJECT

private slots:
    void equalsTransformers_data() {
        QTest::addColumn<Linearisation>("linearisation");
        QTest::newRow("spring.pt") << Linearisation::Spring;
        QTest::newRow("amrbart-1") << Linearisation::Amrbart1;
        QTest::newRow("amrbart-2") << Linearisation::Amrbart2;
        QTest::newRow("ukp-bart.ckpt") << Linearisation::Ukp;
        QTest::newRow("ukp-t5.ckpt") << Linearisation::Ukp;
        QTest::newRow("amrlib") << Linearisation::Penman;
    }

    void equalsTransformers() {
        QFETCH(const Linearisation, linearisation);
        const auto answers =
            nlohmann::json::parse(text::readBytes(checkpoint("transformers.json")))[QTest::currentDataTag()];
        const analysis::OpenedModel model = open(checkpoint(QTest::currentDataTag()));
        QCOMPARE(model.folder.linearisation, linearisation);
        const neural::Generator generator(model.folder, model.backbone, exact);
        const std::vector<neural::Input> inputs = test::inputsOf(answers["inputs"]);
        const neural::Matrix logits = generator.logits(inputs.back(), answers["output"]);
        for (std::size_t i = 0; i < answers["logits"].size(); ++i)
            QCOMPARE_LT(std::abs(logits.row(logits.rows() - 1)[i] - answers["logits"][i].get<float>()), 1e-3F);
        const std::vector<neural::Generated> found =
            generator.generate(inputs, {.beams = 4, .maxLength = 12, .frame = model.vocabulary()->frame()});
        for (std::size_t i = 0; i < inputs.size(); ++i)
            QCOMPARE(joined(found[i].ids), joined(answers["beams"][i]));
        QVERIFY(!fs::exists("the-pickle-ran"));
    }

    void eachGetsHeatAndFlags_data() { equalsTransformers_data(); }

    void eachGetsHeatAndFlags() {
        analysis::AnalyserSettings settings = test::tinySettings();
        settings.model = checkpoint(QTest::currentDataTag());
        const analysis::Analyser analyser(settings);
        QCOMPARE(analyser.run().heatSource, "cross-attention");
        QCOMPARE(analyser.runtime().precision, neural::Precision::Fp32);
        const amr::Graph graph = amr::readCorpusFile(test::samples()).at(1).graph;
        const std::vector<session::Output> outputs =
            analyser.analyse(std::array{analysis::Task{&graph, {}}, analysis::Task{&graph, "The cat does want."}});
        QVERIFY(outputs[0].error.empty() && outputs[0].outputIds.size() > 1);
        const diagnosis::Diagnosis& result = outputs[1].diagnosis;
        QCOMPARE(result.words.size(), 5U);
        QCOMPARE(std::ranges::count_if(result.heat.values, [](float value) { return value > 0; }), 5 * graph.size());
        QVERIFY(
            std::ranges::any_of(result.findings, [](const diagnosis::Finding& finding) { return finding.isFlag(); }));
        QCOMPARE(analyser.explain(graph, "The").steps.back().offset, 3);
    }

    void textIsSpelledAsItsAuthorsDo_data() {
        QTest::addColumn<QString>("spelled");
        QTest::newRow("amrlib")
            << R"( (w / want-01 :polarity - :ARG0 (p / person :name (n / name :op1 "Ada" :op2 "Lovelace")) :ARG1 (g / go-02 :ARG0 p))</s>)";
        QTest::newRow("ukp-t5.ckpt")
            << " translate Graph to English: ( want:polarity -:ARG0 ( person:wiki Ada_Lovelace:name ( name:op1 Ada:op2 "
               "Lovelace ) ):ARG1 ( go:ARG0 person ) )</s>";
    }

    void textIsSpelledAsItsAuthorsDo() {
        QFETCH(const QString, spelled);
        const auto vocabulary = open(checkpoint(QTest::currentDataTag())).vocabulary();
        const neural::GraphInput input = vocabulary->encode(ada());
        QString whole;
        QString top;
        for (std::size_t i = 0; i < input.ids.size(); ++i) {
            whole += qt(vocabulary->spelling(input.ids[i], input));
            top +=
                input.nodeOfToken[i] == 0 && input.spellsLabel[i] ? qt(vocabulary->spelling(input.ids[i], input)) : "";
        }
        // The tiny tokeniser lacks some letters.
        const QString pattern =
            QRegularExpression::escape(whole).replace(QRegularExpression::escape("<s>"), "\\S{1,2}");
        QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(spelled).hasMatch(),
                 qPrintable(whole));
        QCOMPARE(top.remove("-01"), " want");
    }

    /// The checksums are of the lists that SPRING's and AMRBART's own code makes.
    void addedTokensAreTheAuthors() {
        for (const auto& [linearisation, start] : {std::pair{Linearisation::Spring, "15821de3f3b39a0f"},
                                                   {Linearisation::Amrbart1, "4d788c91a7358d09"},
                                                   {Linearisation::Amrbart2, "99071ca75e41cb92"}}) {
            QStringList tokens;
            std::ranges::transform(neural::springTokens(linearisation), std::back_inserter(tokens), qt);
            QCOMPARE(hub::sha256(tokens.join(u'\n').replace(u' ', u'Ġ').toStdString()).substr(0, 16), start);
        }
    }

    /// The ids are those of the authors' own preprocessing.
    void idsAreTheAuthorsWithBartsTokeniser() {
        fs::path folder;
        const hub::Backbone bart =
            hub::readModelFolder(analysis::AnalyserSettings::shipped().model, hub::generatorKind).backbone;
        if (!test::errorOf([&] {
                 folder = hub::fetchBackbone(bart, hub::BackboneSource::fromEnvironment());
             }).isEmpty())
            QSKIP("BART-base is not in the Hugging Face cache");
        const auto bpe = std::make_shared<const text::Bpe>(folder);
        const auto vocabularyOf = [&](std::int64_t rows) {
            neural::Config config;
            config.vocabularySize = rows;
            hub::ModelFolder model;
            model.linearisation = neural::Vocabulary::identify(config, *bpe);
            return neural::Vocabulary::create(model, config, bpe);
        };
        const QString graph =
            "36 53069 50274 53002 111 52944 36 53070 621 53023 %1 33202 5463 5536 4450 %2 52998 36 53071 766 52939 %1 "
            "33202 %2 52940 %1 5463 5536 4450 %2 4839 4839 52945 36 53072 50306 52944 53070 4839 4839";
        const auto spring = vocabularyOf(53587);
        QCOMPARE(joined(spring->encode(ada()).ids), "0 " + graph.arg(53583).arg(53584) + " 2");
        QCOMPARE(joined(vocabularyOf(53844)->encode(ada()).ids),
                 "0 50264 2 53842 " + graph.arg(53838).arg(53839) + " 53843");
        QCOMPARE(joined(vocabularyOf(53228)->encode(ada()).ids),
                 "0 50264 2 53226 " + graph.arg(53222).arg(53223) + " 53227");
        QCOMPARE(joined(vocabularyOf(50418)->encode(ada()).ids),
                 "0 36 236 50404 12 50369 1640 621 50265 9167 102 1215 25419 5536 4450 50393 1640 766 50322 9167 102 "
                 "50312 25419 5536 4450 4839 4839 50416 1640 213 50369 5970 4839 4839 2");

        QStringList tokens;
        for (
            const int id :
            spring
                ->encode(
                    amr::readEntry(
                        R"((z / zorble-01 :mod b :ARG1-of (b / boy) :consist-of 1-2345 :prep-with "16:30" :op6 "New York"))",
                        "")
                        .graph)
                .ids)
            tokens << qt(spring->spelling(id, {}));
        QCOMPARE(
            tokens.join(u'|'),
            R"(<s>| (| <pointer:0>| z|or|ble|-01| :mod| <pointer:1>| :ARG1|-of| (| <pointer:1>| boy| )| :consist-of| 1|-|2|345| :| prep|-|with| <lit>| 16|:|30| </lit>| :| op|6| "|New| York|"| )|</s>)");
    }

    void aModelOfFormat2Opens() {
        analysis::AnalyserSettings settings = test::tinySettings();
        settings.model = test::fixtures() / "format-2-model";
        const amr::Graph graph = amr::readEntry("(s / swim-01 :ARG0 (c / cat))", "").graph;
        QCOMPARE(analysis::Analyser(settings).analyse(std::array{analysis::Task{&graph, {}}}).front().text,
                 "The cat swims.");
    }

    void tooManyVariablesIsAnError() {
        VERIFY_CONTAINS(qt(open(checkpoint("amrbart-2"))
                               .vocabulary()
                               ->encode(amr::readEntry(test::randomGraph(160, 1), "").graph)
                               .problem),
                        "pointers for 151");
    }

    void aMismatchNamesItsCause() {
        const test::Scratch scratch;
        const auto error = [](const fs::path& path) { return test::errorOf([&] { open(path).vocabulary(); }); };
        VERIFY_CONTAINS(error(test::tiny() / "backbone"), "not trained on AMR");
        VERIFY_CONTAINS(error(scratch / "nothing"), "no such model");
        VERIFY_CONTAINS(error(test::samples()), "neither a safetensors nor a PyTorch file");
        VERIFY_CONTAINS(error(test::tiny() / "generator/weights.safetensors"), "neither BART nor T5");
        VERIFY_CONTAINS(error(checkpoint("")), "several checkpoints");

        fs::copy(checkpoint("amrbart-1"), scratch / "model");
        QCOMPARE(error(scratch / "model"), "");
        fs::copy(test::tiny() / "backbone/merges.txt", scratch / "model");
        auto tokens = nlohmann::json::parse(text::readBytes(test::tiny() / "backbone/vocab.json"));
        const std::size_t size = tokens.size();
        tokens["<mask>"] = size;
        scratch.write("model/vocab.json", tokens.dump());
        VERIFY_CONTAINS(error(scratch / "model"), "4219 token embeddings for a tokeniser of 641");
        tokens.erase("<mask>");
        const std::string last =
            std::ranges::find_if(tokens.items(), [&](const auto& item) { return item.value() == size - 1; }).key();
        tokens.erase(last);
        tokens.update({{"<mask>", size - 1}, {"Ġcause-01", size}, {"Ġother-01", size + 1}});
        scratch.write("model/vocab.json", tokens.dump());
        scratch.write("model/merges.txt", "");
        VERIFY_CONTAINS(error(scratch / "model"), "vocab.json has \"other-01\" as token 641");
        scratch.write("model/config.json", R"({"vocab_size": 50265})");
        VERIFY_CONTAINS(error(scratch / "model"), "config.json has vocab_size 50265, but the weights need 4219");
    }

    void damageIsAnErrorAndNeverACrash() {
        const test::Scratch scratch;
        std::seed_seq seed{1};
        std::mt19937 random(seed);
        for (const char* name : {"spring.pt", "ukp-bart.ckpt"}) {
            const std::string whole = text::readBytes(checkpoint(name));
            const auto load = [&](const std::string& bytes) {
                return test::errorOf([&] { neural::Generator({}, scratch.write("model.pt", bytes), exact); });
            };
            QCOMPARE(load(whole), "");
            VERIFY_CONTAINS(load(whole.substr(0, whole.size() - 200)), "cut short");
            int refused = 0;
            for (int trial = 0; trial < 100; ++trial) {
                std::string bytes = whole;
                for (int i = 0; i < 3; ++i)
                    bytes[random() % 10'000] = static_cast<char>(random());
                const QString error = load(bytes);
                QVERIFY2(error.isEmpty() || error.contains("model.pt: "), qPrintable(error));
                refused += error.isEmpty() ? 0 : 1;
            }
            QCOMPARE_GT(refused, 50);
        }
    }

    void aPickleIsOnlyDescribed() {
        std::istringstream in(std::string("\x80\x02"
                                          "cos\nsystem\nU\x04true\x85R."));
        const neural::Pickle pickle(in);
        QCOMPARE(pickle.root().kind, neural::Pickle::Value::Kind::Call);
        QCOMPARE(pickle.item(pickle.root(), 0).text, "os system");
    }
};

QTEST_APPLESS_MAIN(TestCheckpoints)
#include "tst_checkpoints.moc"
