#include "app/main_window.h"

#include "widgets/annotate/study_dialog.h"
#include "widgets/annotate/study_window.h"

namespace amrlens::app {

void MainWindow::createStudy() {
    m_document.whenSaved([this] {
        study::Plan plan;
        plan.session = m_document.path();
        const analysis::Viewpoint& view = m_workbench.view();
        plan.request = {m_workbench.filter().toStdString(),
                        view.nameOf(view.system),
                        view.nameOf(view.against),
                        view.threshold,
                        {}};
        plan.scoring = m_workbench.scoring();
        std::ranges::transform(view.systems, std::back_inserter(plan.systems), &session::System::name);
        auto* dialog = new widgets::StudyDialog(plan, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &widgets::StudyDialog::created, this, &MainWindow::openFile);
        dialog->open();
    });
}

void MainWindow::openFile(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::exists(path, ignored) || !study::StudyFile::isStudy(path)) {
        m_document.open(path);
        return;
    }
    auto* window = new widgets::StudyWindow(path);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

} // namespace amrlens::app
