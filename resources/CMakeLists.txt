file(
  GLOB_RECURSE files CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  kernels/* cuda-headers/* examples/* exercises/* lessons/* icons/* style/*)

# Objects, not an archive: nothing refers to a resource by symbol, so a linker would drop it.
set(entries "")
foreach(file IN LISTS files)
  string(APPEND entries "<file alias=\"${file}\">${CMAKE_CURRENT_SOURCE_DIR}/${file}</file>\n")
endforeach()
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource prefix=\"/\">\n${entries}</qresource></RCC>\n")
qt_add_resources(compiled ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc OPTIONS --no-compress)
add_library(warpglass-resources OBJECT ${compiled})
target_link_libraries(warpglass-resources PRIVATE Qt6::Core)
