#include "app/window.h"

#include "app/languages.h"
#include "app/main_window.h"
#include "widgets/annotate/study_window.h"
#include "widgets/graph/figure.h"

#include <QApplication>
#include <QStandardPaths>
#include <QStyleHints>

namespace amrlens::app {
namespace {

/// A QApplication that is given none of the user's arguments: they are ours.
class Application {
public:
    Application() {
        QCoreApplication::setOrganizationName(QStringLiteral("amrlens"));
        QCoreApplication::setApplicationName(QStringLiteral("amrlens"));
        QCoreApplication::setApplicationVersion(QStringLiteral(AMRLENS_VERSION));
        QGuiApplication::setApplicationDisplayName(QStringLiteral("amrlens"));
    }

private:
    std::string m_name = "amrlens";
    int m_count = 1;
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    QApplication m_application{m_count, m_arguments.data()};
};

} // namespace

int runWindow(const std::filesystem::path& file, const analysis::AnalyserSettings& settings) {
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        throw std::runtime_error(
            "there is no display for the window; amrlens --help lists the sub-commands, which need none");
    const Application application;
    QApplication::setWindowIcon(widgets::themedIcon(QStringLiteral("amrlens"), {}));
    useLanguage(QSettings().value("language").toString());
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);

    const auto chosenScheme = [] { return static_cast<Qt::ColorScheme>(QSettings().value("theme").toInt()); };
    widgets::applyTheme(chosenScheme());
    QObject::connect(
        QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp,
        [chosenScheme] { widgets::applyTheme(chosenScheme()); }, Qt::QueuedConnection);

    if (study::StudyFile::isStudy(file)) {
        widgets::StudyWindow window(file);
        window.show();
        return QApplication::exec();
    }
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    MainWindow window(settings, std::filesystem::path(data.toStdString()) / "amrlens");
    if (file.empty())
        window.resume();
    else
        window.document().open(file);
    window.show();
    return QApplication::exec();
}

void renderGraph(const amr::Graph& graph, const std::filesystem::path& file, bool dark) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application;
    widgets::Figure({.graph = graph,
                     .sentence = {},
                     .palette = widgets::paletteFor(dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light)})
        .save(file);
}

bool isPictureName(const std::filesystem::path& file) {
    return widgets::Figure::canSave(file);
}

void withArtist(float threshold, const std::function<void(const exchange::Artist&)>& work) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application;
    work(widgets::Figure::artist(threshold, widgets::paletteFor(Qt::ColorScheme::Light)));
}

} // namespace amrlens::app
