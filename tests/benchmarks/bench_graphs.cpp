// Times reading an AMR file, and laying out and drawing graphs of several sizes. Usage: bench_graphs AMR_FILE

#include "model/amr/reader.h"
#include "tests/support/random_graph.h"
#include "widgets/graph/drawing.h"

#include <QApplication>

#include <chrono>
#include <format>
#include <iostream>

namespace {

using namespace amrlens;

double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void report(const std::string& label, std::vector<double> times) {
    std::ranges::sort(times);
    std::cout << std::format("{}: median {:.1f} ms, worst {:.1f} ms, of {}\n", label, times[times.size() / 2],
                             times.back(), times.size());
}

/// Everything between selecting an entry and seeing it, but for the window system.
double timeDrawing(const amr::Graph& graph) {
    static QImage canvas(1000, 700, QImage::Format_ARGB32_Premultiplied);
    return milliseconds([&] {
        const widgets::Drawing drawing(graph, {});
        QPainter painter(&canvas);
        painter.setRenderHint(QPainter::Antialiasing);
        const double scale =
            std::min(canvas.width() / drawing.bounds().width(), canvas.height() / drawing.bounds().height());
        painter.scale(scale, scale);
        drawing.paint(painter);
    });
}

void run(const std::filesystem::path& file) {
    std::vector<amr::Entry> entries;
    std::vector<double> times(11);
    std::ranges::generate(times, [&] { return milliseconds([&] { entries = amr::readCorpusFile(file); }); });
    report(std::format("read {} graphs", entries.size()), times);

    timeDrawing(entries.front().graph);
    times.clear();
    for (const amr::Entry& entry : entries) {
        if (entry.graph.size() >= 45 && entry.graph.size() <= 55)
            times.push_back(timeDrawing(entry.graph));
    }
    if (!times.empty())
        report("lay out and draw the file's graphs of 45 to 55 nodes", times);
    for (const int nodes : {50, 300, 900}) {
        times.clear();
        for (unsigned seed = 0; seed < (nodes > 50 ? 3U : 21U); ++seed)
            times.push_back(timeDrawing(amr::readEntry(test::randomGraph(nodes, seed), "").graph));
        report(std::format("lay out and draw random graphs of {} nodes", nodes), times);
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        run(QApplication::arguments().value(1).toStdString());
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
