#pragma once

#include "model/analysis/training_run.h"
#include "model/hub/library.h"
#include "widgets/document/job_queue.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace amrlens::widgets {

class LossChart;
class StatusLine;

/// Fine-tunes a model on the user's AMR file. Training goes on while the dialog is hidden.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    TrainingDialog(hub::Library library, QWidget* parent);
    /// Waits for a checkpoint to be saved.
    ~TrainingDialog() override;

    /// Shows the dialog, which offers `models` to start from.
    void present(const std::vector<hub::Library::Entry>& models, const hub::BackboneSource& source,
                 neural::Runtime runtime);
    bool isRunning() const { return m_queue.isBusy(); }

signals:
    void chosen(const hub::Library::Entry& model);

private:
    QLineEdit* addPath(QFormLayout* form, const QString& label, const char* key, const QString& hint, bool isFolder);
    void start();
    void take(const neural::TrainingReport& report);
    void end(const QString& message);
    void updateButtons();

    hub::Library m_library;
    analysis::TrainingRequest m_request;
    hub::Library::Entry m_trained; ///< without a name until training is done
    QWidget* m_form;
    QComboBox* m_from;
    QLineEdit* m_data = nullptr;
    QLineEdit* m_dev = nullptr;
    QLineEdit* m_output = nullptr;
    QSpinBox* m_epochs;
    LossChart* m_chart;
    StatusLine* m_status;
    QPlainTextEdit* m_log;
    QPushButton* m_train;
    QPushButton* m_stop;
    QPushButton* m_use;
    std::stop_source m_stopping;
    JobQueue m_queue;
};

} // namespace amrlens::widgets
