#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace amrlens::widgets {

/// A message across the top of the window, with what can be done about it. Unlike a dialog, it blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    /// Each remedy becomes a button that also closes the banner.
    void showMessage(const QString& message, const QList<QAction*>& remedies = {});
    QString message() const;

private:
    QLabel* m_label;
    QHBoxLayout* m_remedies;
};

} // namespace amrlens::widgets
