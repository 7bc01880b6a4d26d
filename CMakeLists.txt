cmake_minimum_required(VERSION 3.22)
project(
  Warpglass
  VERSION 0.1.0
  DESCRIPTION "Shows how a GPU schedules work"
  LANGUAGES CXX)

option(WARPGLASS_GUI "Build the window as well as the command line" ON)
option(WARPGLASS_TESTS "Build the tests and benchmarks" ON)
option(WARPGLASS_FUZZ "Build the libFuzzer targets; use the fuzz preset" OFF)
set(WARPGLASS_QCUSTOMPLOT_SOURCE "" CACHE PATH "A folder with qcustomplot.h and qcustomplot.cpp, in place of an installed library")
option(WARPGLASS_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
  add_compile_options(/W3 /utf-8 /fp:precise $<$<BOOL:${WARPGLASS_WERROR}>:/WX>)
else()
  # No contraction: answer keys need the same numbers on every processor.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                      $<$<BOOL:${WARPGLASS_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: it fires inside std::string
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC bug 54412: it takes Windows' stack to be aligned for AVX. Large files also need more sections.
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  add_compile_options(-Wno-deprecated-declarations) # it fires inside libstdc++ 12's stable_sort
endif()

# Only the simulator's speed matters; everything else builds much faster at -O1.
function(warpglass_favour_build_time target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# With CMAKE_UNITY_BUILD, a folder's sources are compiled as one, so names that are private to a file must not clash
# within its folder. .ci/tidy.py joins them in the same way.
function(warpglass_join_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(path ${source} ABSOLUTE)
    get_filename_component(folder ${path} DIRECTORY)
    get_filename_component(name ${folder} NAME)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

# Library headers take most of a file's compile time, so each group of targets precompiles those that it uses.
set(WARPGLASS_COMMON_HEADERS <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string>
                             <variant> <vector> <fmt/format.h> <tl/expected.hpp>)
set(WARPGLASS_APP_HEADERS ${WARPGLASS_COMMON_HEADERS} <nlohmann/json.hpp> <QCoreApplication> <QFileInfo> <QLocale>)
set(WARPGLASS_GUI_HEADERS ${WARPGLASS_APP_HEADERS} <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QTimer>)

add_subdirectory(core)
find_package(Qt6 6.2 REQUIRED COMPONENTS Core)
if(WARPGLASS_GUI AND NOT WARPGLASS_QCUSTOMPLOT_SOURCE)
  include(resources/packaging/qcustomplot.cmake)
endif()
add_subdirectory(resources)
add_subdirectory(app)
add_subdirectory(resources/packaging)
if(MINGW)
  include(resources/packaging/windows/programs.cmake)
endif()
if(WARPGLASS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tests/installed)
endif()
