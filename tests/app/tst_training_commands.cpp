#include "model/analysis/recipe.h"
#include "tests/support/program.h"

#include <QRegularExpression>
#include <QTcpServer>

#include <sys/resource.h>

#include <csignal>

using namespace amrlens;
using test::amrlensWith;
using test::Arguments;
using test::qt;
using test::Result;
namespace fs = std::filesystem;

namespace {

Arguments training(const fs::path& output, int steps) {
    return {"train",      test::samples(),           "-o",          output, "--recipe", test::tiny() / "generator.json",
            "--backbone", test::tiny() / "backbone", "--precision", "fp32", "--device", "cpu",
            "--steps",    std::to_string(steps)};
}

/// A checkpoint's tensors, one after another; they are all 32-bit.
std::vector<float> numbersIn(const fs::path& folder) {
    const std::string bytes = text::readBytes(folder / "checkpoint.safetensors");
    std::uint64_t header = 0;
    std::memcpy(&header, bytes.data(), sizeof header);
    std::vector<float> numbers((bytes.size() - sizeof header - header) / sizeof(float));
    std::memcpy(numbers.data(), &bytes[sizeof header + header], numbers.size() * sizeof(float));
    return numbers;
}

float largestGap(const std::vector<float>& a, const std::vector<float>& b) {
    float largest = a.size() == b.size() ? 0 : 1e9F;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        largest = std::max(largest, std::abs(a[i] - b[i]));
    return largest;
}

/// As Slurm starts them, on the loopback address.
std::array<Result, 2> twoProcesses(const Arguments& first, const Arguments& second) {
    QTcpServer free;
    free.listen(QHostAddress::LocalHost);
    test::Program::Variables place{{"MASTER_ADDR", "127.0.0.1"}, {"MASTER_PORT", QString::number(free.serverPort())},
                                   {"GLOO_SOCKET_IFNAME", "lo"}, {"SLURM_STEP_NUM_TASKS", "2"},
                                   {"SLURM_PROCID", "0"},        {"OMP_NUM_THREADS", "1"}};
    free.close();
    test::Program leader(first, place);
    place["SLURM_PROCID"] = "1";
    test::Program other(second, place);
    return {leader.result(), other.result()};
}

} // namespace

class TestTrainingCommands : public QObject {
    Q_OBJECT

private slots:
    void twoProcessesGiveTheUpdateOfOne() {
        const test::Scratch scratch;
        QCOMPARE(amrlensWith(training(scratch / "one", 4)).status, 0);
        QCOMPARE(amrlensWith(training(scratch / "fewer", 3)).status, 0);
        const auto [leader, other] = twoProcesses(training(scratch / "two", 4), training(scratch / "two", 4));
        QVERIFY2(leader.status == 0 && other.status == 0, qPrintable(leader.errors + other.errors));
        QVERIFY(other.lines.isEmpty());
        QCOMPARE_LT(largestGap(numbersIn(scratch / "one"), numbersIn(scratch / "two")), 2e-4F);
        QCOMPARE_GT(largestGap(numbersIn(scratch / "one"), numbersIn(scratch / "fewer")), 2e-3F);
        const std::array unlike = twoProcesses(training(scratch / "odd", 4), training(scratch / "odd", 5));
        VERIFY_CONTAINS(unlike[0].errors, "processes differ");
    }

    void aKillOrAFullDiskLosesNoCheckpoint() {
        const test::Scratch scratch;
        QCOMPARE(amrlensWith(training(scratch / "whole", 250)).status, 0);
        const Arguments arguments = training(scratch / "model", 250);
        {
            test::Program killed(arguments);
            QTRY_VERIFY_WITH_TIMEOUT(fs::exists(scratch / "model/checkpoint.safetensors"), 100'000);
            killed.kill();
            QCOMPARE(killed.result().status, -1);
        }
        const std::string saved = text::readBytes(scratch / "model/checkpoint.safetensors");

        // The child inherits a limit on the size of files, which makes a write fail halfway as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{saved.size() / 2, usual.rlim_max};
        static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
        setrlimit(RLIMIT_FSIZE, &small);
        test::Program starved(arguments);
        setrlimit(RLIMIT_FSIZE, &usual);
        const Result failed = starved.result();
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.errors, "checkpoint.safetensors: cannot write");
        QVERIFY(text::readBytes(scratch / "model/checkpoint.safetensors") == saved);

        QCOMPARE(amrlensWith(arguments).status, 0);
        QVERIFY(text::readBytes(scratch / "model/weights.safetensors") ==
                text::readBytes(scratch / "whole/weights.safetensors"));
    }

    void anLdcFolderGetsThePapersRecipe() {
        const test::Scratch scratch;
        for (const char* split :
             {"amrs/split/training", "amrs/split/dev", "amrs/split/test", "alignments/split/training"}) {
            fs::create_directories(scratch / "ldc/data" / split);
            fs::copy(test::samples(), scratch / "ldc/data" / split / "amr-release-3.0-amrs-bolt.txt");
        }
        const Arguments arguments{"experiment",
                                  scratch / "ldc",
                                  "-o",
                                  scratch / "out",
                                  "--steps",
                                  "2",
                                  "--beam",
                                  "1",
                                  "--backbone",
                                  test::tiny() / "backbone",
                                  "--role-reader",
                                  test::tiny() / "role-reader",
                                  "--checker",
                                  test::tiny() / "checker"};
        const Result result = amrlensWith(arguments);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QStringList systems;
        for (const QString& line : result.lines.mid(2, 6))
            systems << line.section(u'|', 1, 1).trimmed();
        QCOMPARE(systems, (QStringList{"penman", "base", "reconstruction", "coverage", "both", "guided"}));
        VERIFY_CONTAINS(result.lines.front(), "METEOR");
        VERIFY_CONTAINS(result.lines.join(u'\n'), "differs from base");
        VERIFY_CONTAINS(result.lines.join(u'\n'), "jamr");

        const auto manifest = nlohmann::json::parse(text::readBytes(scratch / "out/both/model.json"));
        QVERIFY(manifest["architecture"]["full"] && manifest["architecture"]["coverage"] &&
                !manifest["architecture"]["guided"]);
        QCOMPARE(manifest["training"]["optimiser"].get<std::string>(), "radam");
        QCOMPARE(manifest["training"]["accumulate"].get<int>(), 10);
        const Result again = amrlensWith(arguments);
        QCOMPARE(again.lines, result.lines);
        QVERIFY(!again.errors.contains("step 1/2"));
        VERIFY_CONTAINS(amrlensWith({"experiment", scratch / "out", "-o", scratch / "other"}).errors,
                        "unpacked LDC release");
    }

    void modelsAreAddedUsedAndRemovedByName() {
        const test::Scratch scratch;
        const auto run = [&](const Arguments& arguments) {
            return amrlensWith(arguments, {{"XDG_DATA_HOME", qt((scratch / "data").string())}});
        };
        const fs::path amrlib = test::fixtures() / "checkpoints/amrlib";
        QCOMPARE(run({"models", "add", amrlib, "--name", "mine"}).lines,
                 QStringList{"mine  amrlib: T5, 2+2 layers of width 16"});
        VERIFY_CONTAINS(run({"models", "add", amrlib, "--name", "default"}).errors, "already called");
        VERIFY_CONTAINS(run({"models", "add", test::tiny() / "backbone"}).errors, "not trained on AMR");
        const Result listed = run({"models", "list", "--json"});
        QCOMPARE(listed.json(0)["name"], "default");
        QCOMPARE(listed.json(3)["location"], qt(fs::canonical(amrlib).string()));
        QCOMPARE(run({"generate", test::samples(), "--model", "mine", "--beam", "1"}).lines.size(), 7);
        VERIFY_CONTAINS(run({"models", "remove", "mine", "--files"}).errors, "not amrlens's to delete");
        QCOMPARE(run({"models", "remove", "default"}).status, 1);
        QCOMPARE(run({"models", "remove", "mine"}).status, 0);
        VERIFY_CONTAINS(run({"generate", test::samples(), "--model", "mine"}).errors, "no such model");
    }

    void theEncodersStudyAndThePronounTestNeedNoBackbone() {
        const test::Scratch scratch;
        for (const char* split : {"train", "dev", "test"}) {
            fs::create_directories(scratch / "data" / split);
            fs::copy(test::samples(), scratch / "data" / split);
        }
        const Result study = amrlensWith({"experiment", scratch / "data", "-o", scratch / "out", "--plan", "encoders",
                                          "--only", "seq", "--only", "gcn-graph", "--steps", "2", "--beam", "1"});
        QVERIFY2(study.status == 0, qPrintable(study.errors));
        VERIFY_CONTAINS(study.errors, "matching words alone");
        const QString tables = study.lines.join(u'\n').simplified();
        VERIFY_CONTAINS(tables, "Re-entrancies, in METEOR: | System | 0 (4 graphs) | 1–5 (3 graphs) |");
        QVERIFY(tables.contains(QRegularExpression("gcn-graph \\| [-+][0-9.]+ \\([-+][0-9.]+, [-+][0-9.]+\\)")));

        const Arguments pronouns{
            "pronouns", test::samples(), "--model", scratch / "out/seq", "-o", scratch / "failures.amrlens"};
        const Result tested = amrlensWith(pronouns);
        QVERIFY2(tested.status == 0, qPrintable(tested.errors));
        VERIFY_CONTAINS(tested.lines.join(u' ').simplified(), "| gender | 2 |");
        VERIFY_CONTAINS(amrlensWith(pronouns).errors, "this file exists");
    }
};

QTEST_GUILESS_MAIN(TestTrainingCommands)
#include "tst_training_commands.moc"
