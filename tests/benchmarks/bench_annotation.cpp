// Times the annotator's window from a key to the next item, and the merging of twenty files of 2,000 judgements.
// Usage: bench_annotation SESSION, whose entries are repeated to make the items.

#include "model/hub/resources.h"
#include "model/study/planning.h"
#include "model/study/results.h"
#include "widgets/annotate/answer_forms.h"
#include "widgets/annotate/study_window.h"
#include "widgets/inspect/graph_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <format>
#include <iostream>

namespace {

using namespace amrlens;
namespace fs = std::filesystem;

constexpr int annotators = 20;
constexpr int items = 2000;

study::Study largeStudy(const fs::path& session) {
    study::Plan plan;
    plan.session = session;
    plan.scoring.lexicon = hub::resourcesFolder() / "lexicon";
    for (int i = 0; i < annotators; ++i)
        plan.annotators.push_back(std::to_string(i));
    study::Study study = study::plan(plan);
    const std::vector<study::Item> own = std::exchange(study.items, {});
    for (int i = 0; i < items; ++i)
        study.items.emplace_back(own[i % own.size()]).number = i + 1;
    return study;
}

void timeTheWindow(const fs::path& file) {
    widgets::StudyWindow window(file);
    window.show();
    const auto settle = [&] {
        while (window.document().isBusy() || !window.findChild<widgets::GraphView*>()->drawing())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    };
    settle();
    std::vector<double> times;
    for (int i = 0; i < 200; ++i) {
        QElapsedTimer clock;
        clock.start();
        window.findChild<widgets::AnswerForm*>()->findChild<QAbstractButton*>()->click();
        settle();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::cout << std::format("answer to next item: median {:.0f} ms, 99th percentile {:.0f} ms\n", times[100],
                             times[197]);
}

void timeMerging(const study::Study& study, const QTemporaryDir& scratch) {
    std::vector<fs::path> files;
    for (const std::string& name : study.annotators()) {
        study::Study own = study::assignmentOf(study, name);
        for (const study::Item& item : own.items)
            own.add(own.judge(item.number, {.given = true, .preferred = (item.number + std::stoi(name)) % 3}, 5000));
        study::StudyFile::create(files.emplace_back(scratch.filePath(name.c_str()).toStdString()), own);
    }
    const fs::path all = scratch.filePath("all").toStdString();
    study::StudyFile::create(all, study);
    QElapsedTimer clock;
    clock.start();
    study::StudyFile file(all);
    const int merged = file.merge(files);
    std::cout << std::format("merging {} judgements: {} ms\n", merged, clock.restart());
    const std::size_t tables = results(file.study()).size();
    std::cout << std::format("{} tables of results: {} ms\n", tables, clock.elapsed());
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        const QTemporaryDir scratch;
        const study::Study study = largeStudy(QApplication::arguments().value(1).toStdString());
        const fs::path file = scratch.filePath("own").toStdString();
        study::StudyFile::create(file, study::assignmentOf(study, "0"));
        timeTheWindow(file);
        timeMerging(study, scratch);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
