#include "widgets/style/banner.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace amrlens::widgets {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(new QLabel(this)), m_remedies(new QHBoxLayout) {
    setObjectName(QStringLiteral("banner"));
    m_label->setTextFormat(Qt::PlainText);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setWordWrap(true);
    m_label->setMinimumWidth(1);
    auto* dismiss = new QPushButton(tr("Dismiss"), this);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

    auto* buttons = new QHBoxLayout;
    buttons->addLayout(m_remedies);
    buttons->addWidget(dismiss);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addWidget(m_label);
    layout->addLayout(buttons);
    hide();
}

void Banner::showMessage(const QString& message, const QList<QAction*>& remedies) {
    m_label->setText(message);
    while (const std::unique_ptr<QLayoutItem> item{m_remedies->takeAt(0)})
        item->widget()->deleteLater();
    for (const QAction* remedy : remedies) {
        auto* button = new QPushButton(remedy->text(), this);
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        connect(button, &QPushButton::clicked, remedy, &QAction::trigger);
        m_remedies->addWidget(button);
    }
    show();
}

QString Banner::message() const {
    return isHidden() ? QString() : m_label->text();
}

} // namespace amrlens::widgets
