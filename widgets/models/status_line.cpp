#include "widgets/models/status_line.h"

#include <QLabel>
#include <QProgressBar>
#include <QVBoxLayout>

namespace amrlens::widgets {

StatusLine::StatusLine(QWidget* parent) : QWidget(parent), m_label(new QLabel), m_bar(new QProgressBar) {
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(6);
    QSizePolicy policy = m_bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_bar->setSizePolicy(policy);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_label);
    layout->addWidget(m_bar);
    m_bar->hide();
}

void StatusLine::showMessage(const QString& message) {
    m_label->setText(message);
    m_bar->hide();
}

void StatusLine::showWork(const QString& activity, int done, int total) {
    m_label->setText(activity);
    m_bar->setRange(0, total);
    m_bar->setValue(done);
    m_bar->show();
}

void StatusLine::showDownload(qint64 done, qint64 total) {
    const auto megabytes = [](qint64 bytes) { return static_cast<int>(bytes / 1'000'000); };
    if (done < total)
        showWork(tr("Downloading: %L1 of %L2 MB").arg(megabytes(done)).arg(megabytes(total)), megabytes(done),
                 megabytes(total));
    else
        showWork(tr("Checking the model…"));
}

QString StatusLine::message() const {
    return m_label->text();
}

} // namespace amrlens::widgets
