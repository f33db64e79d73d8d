#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace amrlens::widgets {

/// A dialog's message, over a bar while work goes on.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void showMessage(const QString& message);
    /// A total of 0 means that the length of the work is not known.
    void showWork(const QString& activity, int done = 0, int total = 0);
    /// In bytes.
    void showDownload(qint64 done, qint64 total);
    QString message() const;

private:
    QLabel* m_label;
    QProgressBar* m_bar;
};

} // namespace amrlens::widgets
