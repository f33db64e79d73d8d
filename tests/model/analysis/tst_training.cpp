#include "model/analysis/training_examples.h"
#include "model/analysis/training_run.h"
#include "model/analysis/variation.h"
#include "tests/support/random_graph.h"
#include "tests/support/support.h"

using namespace amrlens;
using test::qt;
namespace fs = std::filesystem;

namespace {

analysis::TrainingRequest request(const std::string& recipe, int steps, const fs::path& output) {
    analysis::TrainingRequest result;
    result.recipe = analysis::Recipe::read(test::tiny() / (recipe + ".json"));
    result.recipe.setSteps(steps);
    result.source = test::tinySettings().backbone;
    result.data = test::samples();
    result.output = output;
    result.roleReader = test::tiny() / "role-reader";
    result.runtime.device = neural::Device::Cpu;
    return result;
}

struct Log {
    std::vector<neural::TrainingReport> reports;
    QString notes;
};

/// With `interrupt`, training is asked to stop at its first report.
Log train(const analysis::TrainingRequest& what, bool interrupt = false) {
    Log log;
    std::stop_source stop;
    analysis::runTraining(what,
                          {[&](const fs::path&, const amr::Problem& problem) {
                               log.notes += QStringLiteral("skipped %1; ").arg(problem.line);
                           },
                           [&](const std::string& note) { log.notes += qt(note); },
                           [&](const neural::TrainingReport& report) {
                               log.reports.push_back(report);
                               if (interrupt)
                                   stop.request_stop();
                           }},
                          stop.get_token());
    return log;
}

QString sentenceOf(const fs::path& model, const amr::Graph& graph) {
    analysis::AnalyserSettings settings = test::tinySettings();
    settings.model = model;
    settings.textOnly = true;
    return qt(analysis::Analyser(settings).analyse(std::array{analysis::Task{&graph, {}}}).front().text);
}

analysis::TrainingRequest fineTuning(const fs::path& from, const fs::path& output, int steps, double rate,
                                     const char* recipe = "fine-tune") {
    analysis::TrainingRequest result = request("generator", 1, output);
    result.from = from;
    result.recipe = analysis::Recipe::read(recipe, {{"batch_tokens", 60}, {"dropout", 0}});
    result.recipe.setSteps(steps);
    result.recipe.setRate(rate);
    result.runtime.precision = neural::Precision::Fp32;
    return result;
}

const char* const newPair = "# ::snt The cat swims.\n(s / swim-01 :ARG0 (c / cat))\n";

} // namespace

class TestTraining : public QObject {
    Q_OBJECT

private slots:
    void everyLossFalls() {
        const test::Scratch scratch;
        for (const auto& [recipe, terms] : {std::pair{"generator", 4U}, {"role-reader", 1U}, {"checker", 4U}}) {
            analysis::TrainingRequest what = request(recipe, 200, scratch / recipe);
            what.dev = {test::samples()};
            const Log log = train(what);
            QCOMPARE(log.reports.back().losses.size(), terms);
            for (const auto& [name, loss] : log.reports.back().losses)
                QVERIFY2(loss < 0.8 * log.reports.front().losses.at(name), name.c_str());
            QVERIFY(log.reports.back().devLoss.has_value());
            QCOMPARE(hub::readModelFolder(what.output, recipe).architecture.rank, what.recipe.model.architecture.rank);
        }
    }

    void resumesExactly() {
        const test::Scratch scratch;
        train(request("generator", 30, scratch / "whole"));
        QVERIFY_THROWS_EXCEPTION(hub::Cancelled, train(request("generator", 30, scratch / "parts"), true));
        QVERIFY(!fs::exists(scratch / "parts/model.json"));
        VERIFY_CONTAINS(test::errorOf([&] { train(request("generator", 40, scratch / "parts")); }), "another recipe");
        const Log resumed = train(request("generator", 30, scratch / "parts"));
        QCOMPARE(resumed.reports.size(), 30U);
        QVERIFY(resumed.reports.front().isRecalled && !resumed.reports.back().isRecalled);
        QVERIFY(text::readBytes(scratch / "parts/weights.safetensors") ==
                text::readBytes(scratch / "whole/weights.safetensors"));
    }

    void anyModelIsFineTuned_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("recipe");
        QTest::newRow("ours") << "tiny/generator" << "fine-tune";
        QTest::newRow("adapters on a T5") << "checkpoints/amrlib" << "fine-tune";
        QTest::newRow("all of a BART") << "checkpoints/amrbart-1" << "fine-tune-full";
        QTest::newRow("all of a T5") << "checkpoints/ukp-t5.ckpt" << "fine-tune-full";
    }

    void anyModelIsFineTuned() {
        QFETCH(const QString, from);
        QFETCH(const QString, recipe);
        const test::Scratch scratch;
        const amr::Entry pair = amr::readEntry(newPair, "");
        analysis::TrainingRequest what = fineTuning(test::fixtures() / from.toStdString(), scratch / "first", 300,
                                                    from.startsWith("tiny") ? 0.002 : 0.01, qPrintable(recipe));
        what.data = scratch.write("data.amr", newPair);
        // Behind its frozen output layer, the tiny T5 learns the words but not when to stop.
        const auto hasLearnt = [&](const fs::path& model) {
            return sentenceOf(model, pair.graph).startsWith("The cat swims");
        };
        QVERIFY(!hasLearnt(what.from));
        train(what);
        fs::rename(scratch / "first", scratch / "moved");
        QVERIFY(hasLearnt(scratch / "moved"));

        // It starts where the first left off, and does not need that one afterwards.
        QCOMPARE(qt(analysis::fineTuningRecipe(scratch / "moved")), recipe);
        what = fineTuning(scratch / "moved", scratch / "second", 1, 1e-6, qPrintable(recipe));
        what.data = scratch / "data.amr";
        train(what);
        fs::remove_all(scratch / "moved");
        QVERIFY(hasLearnt(scratch / "second"));
    }

    void keepsTheWeightsWithTheLowestDevLoss() {
        const test::Scratch scratch;
        analysis::TrainingRequest what = fineTuning(test::tiny() / "generator", scratch / "model", 40, 0.005);
        what.data = scratch.write("data.amr", newPair);
        what.dev = {test::samples()};
        std::vector<double> losses;
        for (const neural::TrainingReport& report : train(what).reports)
            losses.push_back(report.devLoss.value_or(1e9));
        const auto best = std::ranges::min_element(losses);
        QCOMPARE_LT(*best, losses.back() / 2);
        VERIFY_CONTAINS(qt(text::readBytes(scratch / "model/README.md")),
                        QStringLiteral("those of step %1.").arg(best - losses.begin() + 1));

        what = fineTuning(scratch / "model", scratch / "measured", 1, 1e-9);
        what.dev = {test::samples()};
        QCOMPARE_LT(std::abs(train(what).reports.back().devLoss.value_or(1e9) - *best), 0.01 * *best);
    }

    void aStepInPartsEqualsAWholeOne() {
        const test::Scratch scratch;
        const auto lastLoss = [&](int parts, const char* optimiser) {
            analysis::TrainingRequest what = request("generator", 1, scratch / (optimiser + std::to_string(parts)));
            what.recipe = analysis::Recipe::read(
                test::tiny() / "generator.json",
                {{"batch_tokens", 600 / parts}, {"accumulate", parts}, {"optimiser", optimiser}});
            what.recipe.setSteps(9);
            what.runtime.precision = neural::Precision::Fp32;
            return train(what).reports.back().loss;
        };
        const double whole = lastLoss(1, "radam");
        QCOMPARE_LT(std::abs(whole - lastLoss(6, "radam")), 1e-3);
        // RAdam starts slowly.
        QCOMPARE_LT(lastLoss(1, "adamw"), whole - 0.1);
    }

    void aNewCoverageLayerKeepsItsBackbonesScale() {
        const test::Scratch scratch;
        const auto firstLoss = [&](bool coverage) {
            analysis::TrainingRequest what = request("generator", 1, scratch / std::to_string(coverage));
            what.recipe = analysis::Recipe::read(
                "fine-tune", {{"linearisation", "penman"}, {"architecture", {{"coverage", coverage}}}});
            what.recipe.setSteps(1);
            what.source.folder = test::fixtures() / "checkpoints/amrlib";
            return train(what).reports.front().loss;
        };
        QCOMPARE_LT(std::abs((firstLoss(true) / firstLoss(false)) - 1), 0.1);
    }

    void anEpochIsEachPairOnce() {
        const test::Scratch scratch;
        analysis::TrainingRequest what = fineTuning(test::tiny() / "generator", scratch / "model", 1, 1e-4);
        what.recipe.setEpochs(3);
        VERIFY_CONTAINS(train(what).notes, "steps over 21 pairs");
    }

    void aDivergingLossStops() {
        const test::Scratch scratch;
        VERIFY_CONTAINS(
            test::errorOf([&] { train(fineTuning(test::tiny() / "generator", scratch / "model", 200, 5)); }),
            "diverged at step");
        QVERIFY(!fs::exists(scratch / "model/model.json"));
    }

    void shuffledBranchesSayTheSame() {
        std::seed_seq seed{1};
        std::mt19937 random(seed);
        int moved = 0;
        for (unsigned i = 0; i < 30; ++i) {
            const amr::Graph graph = amr::readEntry(test::randomGraph(12, i), "").graph;
            const std::vector<amr::Triple> before = amr::triples(graph);
            const std::vector<amr::Triple> after = amr::triples(analysis::withBranchesShuffled(graph, random));
            QVERIFY(std::ranges::is_permutation(before, after));
            moved += before != after ? 1 : 0;
        }
        QCOMPARE_GT(moved, 20);
    }

    void namesAndNumbersChangeInGraphAndSentenceAlike() {
        const std::vector<amr::Entry> names = amr::readEntries(R"((c / city :name (n / name :op1 "San" :op2 "Juan")))");
        std::string sentence = "Rome had 250 cats and 12 of Paris's 120 dogs.";
        amr::Graph graph =
            amr::readEntry(
                R"((h / have-03 :ARG0 (c / city :name (n / name :op1 "Rome")) :ARG1 (a / cat :quant 250) :ARG1 (d / dog :quant 12)))",
                "")
                .graph;
        std::seed_seq seed{1};
        std::mt19937 random(seed);
        analysis::Renamer(names).rename(graph, sentence, random);
        QCOMPARE(graph.nodes[3].label + ' ' + graph.nodes[4].label, "San Juan");
        QCOMPARE_NE(graph.nodes[6].label, "250");
        QCOMPARE(sentence, "San Juan had " + graph.nodes[6].label + " cats and 12 of Paris's 120 dogs.");
        QCOMPARE(graph.nodes[8].label, "12");
    }

    void aBadRecipeNamesItsFault() {
        const test::Scratch scratch;
        const auto error = [&](const char* json) {
            return test::errorOf([&] { analysis::Recipe::read(scratch.write("recipe.json", json)); });
        };
        QCOMPARE(error(R"({"extends": "paper"})"), "");
        VERIFY_CONTAINS(error(R"({"extends": "recipe.json"})"), "extends itself");
        VERIFY_CONTAINS(error(R"({"extends": "default", "linearisation": "penman"})"), "reconstruction reads pointers");
        VERIFY_CONTAINS(error(R"({"extends": "default", "optimiser": "sgd"})"), "radam");
    }

    void leavesOutBrokenAndHeldOutEntries() {
        const test::Scratch scratch;
        analysis::TrainingRequest what = request("generator", 1, scratch / "model");
        what.data = scratch.write("data.amr", "(b / broken\n\n" + text::readBytes(test::samples()));
        what.holdOut = {scratch.write("held.jsonl", "{\"text\": \"the cat does not want to swim .\"}")};
        VERIFY_CONTAINS(train(what).notes, "skipped 1; 6 pairs (1 held out");
    }

    void neverReplacesAFinishedModel() {
        const test::Scratch scratch;
        fs::copy(test::tiny() / "generator", scratch / "model");
        VERIFY_CONTAINS(test::errorOf([&] { train(request("generator", 1, scratch / "model")); }),
                        "already holds a model");
    }

    void targetsAreOrdinaryEnglish() {
        const char* question = "# ::snt when do i reach rome\n(r / reach-01 :time (a / amr-unknown) :ARG1 (c / city "
                               ":name (n / name :op1 \"Rome\")))";
        QCOMPARE(analysis::targetSentence(amr::readEntry(question, "")), "When do I reach Rome?");
        QCOMPARE(analysis::targetSentence(amr::readEntry("# ::snt mRNA does n't decay\n(d / decay-01)", "")),
                 "mRNA doesn't decay.");
        QCOMPARE(analysis::targetSentence(amr::readEntry("# ::snt im sure thats its , they ' re\n(s / sure-02)", "")),
                 "I'm sure that's its, they're.");
    }

    void shippedRecipesMatchShippedModels() {
        for (const auto& [name, kind] : {std::pair{"default", hub::generatorKind},
                                         {"baseline", hub::generatorKind},
                                         {"role-reader", hub::roleReaderKind},
                                         {"checker", hub::checkerKind}}) {
            const fs::path resources = hub::resourcesFolder();
            const analysis::Recipe recipe =
                analysis::Recipe::read(resources / "recipes" / (std::string(name) + ".json"));
            const hub::ModelFolder model = hub::readModelFolder(resources / "models" / name, kind);
            QCOMPARE(model.architecture.coverage, recipe.model.architecture.coverage);
            QVERIFY(model.backbone == recipe.model.backbone);
            QVERIFY(model.decoding == recipe.model.decoding && model.calibration == recipe.model.calibration);
            const auto recorded = nlohmann::json::parse(text::readBytes(model.path / "model.json"))["training"];
            // The generators record their second run.
            const nlohmann::json settings =
                (kind == hub::generatorKind ? analysis::Recipe::read("refine") : recipe).settings();
            for (const auto& [key, value] : settings.items())
                QCOMPARE(recorded[key].dump(), value.dump());
        }
    }
};

QTEST_APPLESS_MAIN(TestTraining)
#include "tst_training.moc"
