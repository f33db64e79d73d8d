// Times the window on a large session. Usage: bench_workbench SMALL.amrlens ENTRIES LARGE.amrlens
// If LARGE does not exist, it is made by repeating SMALL's entries and systems up to ENTRIES and five; run it again.

#include "app/main_window.h"
#include "widgets/inspect/graph_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTabBar>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <format>
#include <iostream>

namespace {

using namespace amrlens;

constexpr int systems = 5;
constexpr std::size_t batch = 2000;

void enlarge(const std::filesystem::path& small, std::size_t count, const std::filesystem::path& large) {
    session::Session source = session::Session::open(small);
    std::vector<amr::Entry> entries;
    std::vector<std::vector<session::StoredOutput>> outputs;
    for (const session::EntrySummary& entry : source.entrySummaries()) {
        entries.push_back(amr::readEntry(entry.record.text, entry.record.name));
        outputs.push_back(source.outputs(entry.record.revision, entries.back().graph));
    }
    session::Session target = session::Session::openOrCreate(large);
    while (std::cmp_less(target.countEntries(), count))
        target.addEntries("large", std::span(entries).first(std::min(entries.size(), count - target.countEntries())));
    for (int system = 0; system < systems; ++system) {
        const session::Id run =
            target.runFor("system-" + std::to_string(system), session::SystemKind::Imported, outputs.at(0).at(0).run);
        std::vector<session::NewOutput> added;
        for (std::size_t i = 0; i < count; ++i) {
            const std::vector<session::StoredOutput>& own = outputs[i % entries.size()];
            added.push_back({static_cast<session::Id>(i) + 1, entries[i % entries.size()].graph,
                             own.at(system % own.size()).output});
            if (added.size() == batch || i + 1 == count)
                target.addOutputs(run, std::exchange(added, {}));
        }
    }
}

/// The milliseconds from `act` until `isDone` and the window is painted.
double timed(const std::function<void()>& act, const std::function<bool()>& isDone) {
    QElapsedTimer timer;
    timer.start();
    act();
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void run(const std::filesystem::path& file) {
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.path());
    widgets::applyTheme(Qt::ColorScheme::Light);
    app::MainWindow window(analysis::AnalyserSettings::shipped(), scratch.path().toStdString());
    window.resize(1440, 900);
    window.show();
    QCoreApplication::processEvents();
    widgets::Document& document = window.document();
    widgets::Workbench& workbench = window.workbench();
    const auto report = [](const std::string& what, double time) {
        std::cout << std::format("{}: {:.0f} ms\n", what, time);
    };
    const auto isShown = [&, view = window.findChild<QMainWindow*>()->findChild<widgets::GraphView*>()] {
        return !document.isBusy() && view->drawing();
    };
    const auto isIdle = [&] { return !workbench.isBusy(); };

    report("open, until the list and the first graph show", timed([&] { document.open(file); }, isShown));
    report("then, until every entry can be filtered",
           timed([] {}, [&] { return workbench.items().back().outline != nullptr; }));
    report("then, until every sentence is scored", timed([] {}, isIdle));
    std::vector<double> moves;
    for (int i = 1; i <= 101; ++i)
        moves.push_back(timed([&] { document.select(i * 577 % document.rowCount()); }, isShown));
    std::ranges::sort(moves);
    report("move to an entry, median", moves[moves.size() / 2]);
    report("move to an entry, worst", moves.back());
    report("the overview's totals and charts",
           timed([&] { window.findChild<QTabBar*>("workspaces")->setCurrentIndex(1); },
                 [&] { return workbench.overview().entries > 0; }));
    report("then, its significance tests", timed([] {}, isIdle));
    for (const char* filter : {"volcano", "flag:any sort:-trouble", "sort:-chrf-diff", "sort:text",
                               "concept:*-91 size>10 sort:meteor", "(x / * :ARG0 (y / *) :ARG1 (z / * :ARG0 y))"}) {
        report(filter, timed([&] { workbench.setFilter(filter); }, [] { return true; }));
        timed([] {}, isIdle);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << std::format("peak memory: {} MB\n", usage.ru_maxrss / 1024);
}

} // namespace

int main(int argc, char** argv) {
    neural::keepFreedMemory();
    try {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        const QStringList arguments = QApplication::arguments();
        const std::filesystem::path large = arguments.value(3).toStdString();
        if (std::filesystem::exists(large))
            run(large);
        else
            enlarge(arguments.value(1).toStdString(), arguments.value(2).toUInt(), large);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
