# Uses the system's QCustomPlot if it has one for Qt 6. If not, this fetches the two files, and app/ builds them.
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
find_package(QCustomPlotQt6 QUIET)
if(NOT QCustomPlotQt6_FOUND)
  message(STATUS "Fetching QCustomPlot. With no network, name a folder with its source in WARPGLASS_QCUSTOMPLOT_SOURCE.")
  if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
  endif()
  include(FetchContent)
  FetchContent_Declare(
    qcustomplot
    URL https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz
    URL_HASH SHA256=5e2d22dec779db8f01f357cbdb25e54fbcf971adaee75eae8d7ad2444487182f)
  FetchContent_MakeAvailable(qcustomplot)
  set(WARPGLASS_QCUSTOMPLOT_SOURCE ${qcustomplot_SOURCE_DIR})
endif()
