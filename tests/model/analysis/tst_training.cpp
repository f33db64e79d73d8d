#include "model/analysis/training_examples.h"
#include "model/analysis/training_run.h"
#include "tests/support/support.h"

using namespace amrlens;
using test::qt;
namespace fs = std::filesystem;

namespace {

analysis::TrainingRequest request(const std::string& recipe, int steps, const fs::path& output) {
    analysis::TrainingRequest result;
    result.recipe = analysis::Recipe::read(test::tiny() / (recipe + ".json"));
    result.recipe.setSteps(steps);
    result.backbone = test::tiny() / "backbone";
    result.recipe.model.backbone = hub::describeBackbone(result.backbone);
    result.data = test::samples();
    result.output = output;
    result.lexicon = hub::resourcesFolder() / "lexicon";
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
        QCOMPARE(train(request("generator", 30, scratch / "parts")).reports.size(), 1U);
        QVERIFY(text::readBytes(scratch / "parts/weights.safetensors") ==
                text::readBytes(scratch / "whole/weights.safetensors"));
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
    }

    void shippedRecipesMatchShippedModels() {
        for (const auto& [name, kind] : {std::pair{"default", hub::generatorKind},
                                         {"role-reader", hub::roleReaderKind},
                                         {"checker", hub::checkerKind}}) {
            const fs::path resources = hub::resourcesFolder();
            const analysis::Recipe recipe =
                analysis::Recipe::read(resources / "recipes" / (std::string(name) + ".json"));
            const hub::ModelFolder model = hub::readModelFolder(resources / "models" / name, kind);
            QVERIFY(model.backbone == recipe.model.backbone);
            QVERIFY(model.decoding == recipe.model.decoding && model.calibration == recipe.model.calibration);
            const auto recorded = nlohmann::json::parse(text::readBytes(model.path / "model.json"))["training"];
            const nlohmann::json settings = recipe.settings();
            for (const auto& [key, value] : settings.items())
                QCOMPARE(recorded[key].dump(), value.dump());
        }
    }
};

QTEST_APPLESS_MAIN(TestTraining)
#include "tst_training.moc"
