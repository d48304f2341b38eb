file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(raceway_widgets STATIC ${sources})
set_target_properties(raceway_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(raceway_widgets PUBLIC
  raceway_project Qt6::Widgets Qt6::Svg Qt6::Charts QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(raceway_widgets PRIVATE
  <QtWidgets> <QtCharts> <qcustomplot.h> <complex> <random> <span> <stop_token>)
file(GLOB icons CONFIGURE_DEPENDS ../resources/icons/*.svg)
qt_add_resources(raceway_widgets style PREFIX / BASE ../resources FILES ../resources/style.qss ${icons})
