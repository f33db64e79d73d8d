find_package(ZLIB REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(amrlens_widgets STATIC ${sources})
set_target_properties(amrlens_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(amrlens_widgets PUBLIC amrlens_study amrlens_teaching amrlens_layout Qt6::Widgets Qt6::Svg
    PRIVATE ZLIB::ZLIB)
target_precompile_headers(amrlens_widgets PRIVATE <QAbstractItemView> <QApplication> <QGraphicsView> <QPainter>
    <QTextEdit> <QtEvents> <filesystem> <stop_token>)
