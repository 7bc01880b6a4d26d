find_package(CLI11 REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Concurrent Core5Compat)

function(warpglass_library name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE header_patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns} ${header_patterns})
  add_library(${name} STATIC ${sources})
  warpglass_favour_build_time(${name})
  warpglass_join_by_folder(${name})
endfunction()

warpglass_library(warpglass-common common)
target_link_libraries(warpglass-common PUBLIC warpglass-core Qt6::Core Qt6::Concurrent Qt6::Core5Compat)
target_link_libraries(warpglass-common INTERFACE $<TARGET_OBJECTS:warpglass-resources>)
add_dependencies(warpglass-common warpglass-resources)
target_compile_definitions(warpglass-common PUBLIC QT_NO_KEYWORDS WARPGLASS_VERSION="${PROJECT_VERSION}")

warpglass_library(warpglass-toolchain toolchain)
target_link_libraries(warpglass-toolchain PUBLIC warpglass-common)

# Only libclang's header is needed here. The library is loaded at run time, from beside whichever clang is found then.
file(GLOB llvm_folders /usr/lib/llvm-* /opt/homebrew/opt/llvm /usr/local/opt/llvm "$ENV{ProgramFiles}/LLVM")
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h PATHS ${llvm_folders} PATH_SUFFIXES include REQUIRED)
target_include_directories(warpglass-toolchain SYSTEM PRIVATE ${LIBCLANG_INCLUDE_DIR})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(warpglass-cli ${cli_sources})
target_link_libraries(warpglass-cli PRIVATE warpglass-toolchain CLI11::CLI11)
warpglass_favour_build_time(warpglass-cli)
warpglass_join_by_folder(warpglass-cli)
# The macros of windows.h would reach the folder's other files.
set_source_files_properties(cli/console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
install(TARGETS warpglass-cli)

# The child process of `exec`. It exports the CUDA runtime to the program that it loads, and uses no Qt.
if(UNIX)
  file(GLOB runtime_sources CONFIGURE_DEPENDS runtime/*.cpp)
  list(FILTER runtime_sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(warpglass-runtime OBJECT ${runtime_sources})
  target_link_libraries(warpglass-runtime PUBLIC warpglass-core)
  target_precompile_headers(warpglass-runtime PRIVATE ${WARPGLASS_COMMON_HEADERS} <nlohmann/json.hpp>)
  add_executable(warpglass-runner runtime/main.cpp toolchain/program_channel.cpp)
  set_target_properties(warpglass-runner PROPERTIES ENABLE_EXPORTS ON)
  target_link_libraries(warpglass-runner PRIVATE warpglass-runtime ${CMAKE_DL_LIBS})
  foreach(target warpglass-runtime warpglass-runner)
    warpglass_favour_build_time(${target})
    warpglass_join_by_folder(${target})
  endforeach()
  add_dependencies(warpglass-cli warpglass-runner)
  install(TARGETS warpglass-runner)
endif()

foreach(target warpglass-common warpglass-toolchain warpglass-cli)
  target_precompile_headers(${target} PRIVATE ${WARPGLASS_APP_HEADERS})
endforeach()

add_executable(generate-kernels EXCLUDE_FROM_ALL tools/generate_kernels.cpp)
target_link_libraries(generate-kernels PRIVATE warpglass-toolchain)
add_custom_target(
  regenerate-kernels
  COMMAND generate-kernels ${PROJECT_SOURCE_DIR}/resources/kernels
  COMMAND generate-kernels ${PROJECT_SOURCE_DIR}/resources/exercises
  COMMENT "Compiling the bundled kernels; this needs clang and ptxas")

if(WARPGLASS_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport Svg LinguistTools)
  find_package(GIF 5 REQUIRED)
  if(WARPGLASS_QCUSTOMPLOT_SOURCE)
    add_library(qcustomplot STATIC ${WARPGLASS_QCUSTOMPLOT_SOURCE}/qcustomplot.cpp ${WARPGLASS_QCUSTOMPLOT_SOURCE}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON COMPILE_OPTIONS $<IF:$<BOOL:${MSVC}>,/bigobj,-w>)
    target_include_directories(qcustomplot SYSTEM PUBLIC ${WARPGLASS_QCUSTOMPLOT_SOURCE})
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
  else()
    find_package(QCustomPlotQt6 REQUIRED)
  endif()
  warpglass_library(warpglass-model gui/style gui/model)
  target_link_libraries(warpglass-model PUBLIC warpglass-toolchain Qt6::Widgets)
  warpglass_library(warpglass-gui gui/widgets gui/views gui/settings gui/editor gui/lessons gui/export gui/shell)
  set_target_properties(warpglass-model warpglass-gui PROPERTIES AUTOMOC ON)
  target_link_libraries(warpglass-gui PUBLIC warpglass-model PRIVATE Qt6::PrintSupport Qt6::Svg GIF::GIF QCustomPlotQt6::QCustomPlotQt6)

  foreach(target warpglass-model warpglass-gui)
    target_precompile_headers(${target} PRIVATE ${WARPGLASS_GUI_HEADERS})
  endforeach()

  file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
  qt_add_lrelease(warpglass-gui TS_FILES ${catalogs} QM_FILES_OUTPUT_VARIABLE compiled_catalogs OPTIONS -silent)
  qt_add_resources(warpglass-gui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogs})

  add_executable(warpglass WIN32 MACOSX_BUNDLE gui/main.cpp)
  target_link_libraries(warpglass PRIVATE warpglass-gui)
  warpglass_favour_build_time(warpglass)
  if(UNIX)
    add_dependencies(warpglass warpglass-runner)
  endif()
  install(TARGETS warpglass BUNDLE DESTINATION .)
endif()
