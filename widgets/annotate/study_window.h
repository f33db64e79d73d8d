#pragma once

#include "widgets/annotate/study_document.h"

#include <QMainWindow>

class QStackedWidget;
class QTextBrowser;

namespace amrlens::widgets {

class Banner;

/// An annotator's file, or the organiser's. It is a window of its own, so that nothing in it can tell the systems
/// apart.
class StudyWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit StudyWindow(const std::filesystem::path& path, QWidget* parent = nullptr);
    ~StudyWindow() override;

    StudyDocument& document() { return m_document; }
    /// Each annotator's file and page.
    void writeAssignments(const std::filesystem::path& folder);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();
    void addOrganisersTools(QMenu* menu);
    void chooseExport();
    void updateResults();

    StudyDocument m_document;
    Banner* m_banner;
    QStackedWidget* m_pages;
    QTextBrowser* m_results = nullptr;
};

} // namespace amrlens::widgets
