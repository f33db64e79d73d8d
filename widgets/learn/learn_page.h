#pragma once

#include "model/teaching/results.h"
#include "widgets/document/inspection.h"
#include "widgets/document/job_queue.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;
class QVBoxLayout;

namespace amrlens::widgets {

class Stage;

/// The Learn workspace: a folder's lessons page by page, each beside its live graph. It needs no model.
class LearnPage : public QWidget {
    Q_OBJECT

public:
    explicit LearnPage(QWidget* parent = nullptr);
    ~LearnPage() override;

    /// Reads the folder afresh. After a failure the lessons stay as they were.
    void open(const std::filesystem::path& folder);
    const std::filesystem::path& folder() const { return m_folder; }
    bool isBusy() const { return m_queue.isBusy(); }
    Inspection& inspection() { return m_inspection; }
    Stage& stage() const { return *m_stage; }
    /// To the next page, or with -1 the previous.
    void turn(int direction);
    void setPresenting(bool isPresenting);

signals:
    void failed(const QString& message);

private:
    void list();
    void showPage();
    void showResults(const teaching::Page& page, bool isSolved);

    std::filesystem::path m_folder;
    std::vector<teaching::Lesson> m_lessons;
    std::vector<std::pair<QTreeWidgetItem*, const teaching::Page*>> m_pages; ///< null for a lesson that is broken
    Inspection m_inspection;
    QTreeWidget* m_contents;
    QLabel* m_lessonTitle;
    QLabel* m_title;
    QLabel* m_text;
    QWidget* m_exercise = nullptr;
    QVBoxLayout* m_column;
    QWidget* m_reading;
    QPushButton* m_back;
    QPushButton* m_next;
    Stage* m_stage;
    int m_current = 0;
    JobQueue m_queue;
};

} // namespace amrlens::widgets
