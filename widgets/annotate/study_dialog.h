#pragma once

#include "model/study/planning.h"
#include "widgets/document/job_queue.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace amrlens::widgets {

class StatusLine;

/// Makes a study from a session.
class StudyDialog : public QDialog {
    Q_OBJECT

public:
    /// `plan` has the session, its filter, and the systems on offer.
    StudyDialog(study::Plan plan, QWidget* parent);
    ~StudyDialog() override;

    void createAt(const std::filesystem::path& file);

signals:
    void created(const std::filesystem::path& file);

private:
    study::Plan m_plan;
    QLineEdit* m_title;
    QComboBox* m_protocol;
    QListWidget* m_systems;
    QLineEdit* m_filter;
    QSpinBox* m_sample;
    QSpinBox* m_seed;
    QLineEdit* m_annotators;
    QSpinBox* m_overlap;
    QSpinBox* m_practice;
    QLineEdit* m_labels;
    QCheckBox* m_assisted;
    QPlainTextEdit* m_instructions;
    StatusLine* m_status;
    JobQueue m_queue;
};

} // namespace amrlens::widgets
