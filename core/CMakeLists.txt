find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(TBB REQUIRED)
# Debian's packages of these two have no CMake files.
find_library(SLEEF_LIBRARY sleef REQUIRED)
find_path(SLEEF_INCLUDE_DIR sleef.h REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(warpglass-core STATIC ${sources})
warpglass_join_by_folder(warpglass-core)
target_include_directories(warpglass-core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(warpglass-core PUBLIC fmt::fmt nlohmann_json::nlohmann_json tl::expected Threads::Threads)
target_include_directories(warpglass-core SYSTEM PRIVATE ${SLEEF_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
target_link_libraries(warpglass-core PRIVATE TBB::tbb ${SLEEF_LIBRARY})
target_precompile_headers(warpglass-core PRIVATE ${WARPGLASS_COMMON_HEADERS})
if(NOT MSVC)
  target_compile_options(warpglass-core PRIVATE -fno-math-errno)
  set_source_files_properties(execution/float_ops.cpp execution/conversion.cpp PROPERTIES COMPILE_OPTIONS -frounding-math
                              SKIP_PRECOMPILE_HEADERS ON)
  # Neighbouring counters are stored one at a time, so loading them as a vector stalls.
  set_source_files_properties(timing/sm.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize SKIP_PRECOMPILE_HEADERS ON)
endif()

# GCC copies 16 bytes at a time even in AVX2 code, and a 32-byte load then waits for both halves.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag("-mmove-max=256 -mstore-max=256" WARPGLASS_HAS_WIDE_MOVES)
if(WARPGLASS_HAS_WIDE_MOVES)
  target_compile_options(warpglass-core PRIVATE -mmove-max=256 -mstore-max=256)
endif()
