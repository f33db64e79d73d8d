#pragma once

#include "model/hub/library.h"
#include "widgets/document/job_queue.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace amrlens::widgets {

class StatusLine;

/// Lists the library's models, and downloads, adds and removes them.
class ModelManager : public QDialog {
    Q_OBJECT

public:
    ModelManager(hub::Library library, QWidget* parent);
    ~ModelManager() override;

    /// Shows the dialog, with the model at `current` marked as in use.
    void present(const std::filesystem::path& current, const hub::BackboneSource& source);
    /// Checks the model, downloading it if need be, and lists it.
    void add(const hub::Library::Entry& model);
    bool isBusy() const { return m_queue.isBusy(); }

signals:
    void chosen(const hub::Library::Entry& model);

private:
    void addFrom(const QString& location);
    void useOrDownload();
    void remove();
    /// Reads the list afresh, and selects the model called `name`.
    void refresh(const std::string& name);
    const hub::Library::Entry* selected() const;
    void end(const QString& message);
    void updateButtons();

    hub::Library m_library;
    hub::BackboneSource m_source;
    std::filesystem::path m_current;
    std::vector<hub::Library::Entry> m_models;
    QTreeWidget* m_list;
    QWidget* m_adding;
    QLineEdit* m_repository;
    StatusLine* m_status;
    QPushButton* m_use;
    QPushButton* m_remove;
    QPushButton* m_stop;
    JobQueue m_queue;
};

} // namespace amrlens::widgets
