# What MinGW's programs need to behave as those of other systems do.
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})

set(exact_math ${CMAKE_CURRENT_BINARY_DIR}/libexact_math.a)
execute_process(COMMAND ${CMAKE_DLLTOOL} --input-def ${here}/exact_math.def --output-lib ${exact_math} COMMAND_ERROR_IS_FATAL ANY)
target_link_libraries(warpglass-core INTERFACE ${exact_math})
# Linux's 8 MiB, for every thread.
target_link_options(warpglass-core INTERFACE LINKER:--stack,8388608)

add_library(warpglass-manifest OBJECT ${here}/warpglass.rc)
target_link_libraries(warpglass-cli PRIVATE warpglass-manifest)
if(WARPGLASS_GUI)
  target_link_libraries(warpglass PRIVATE warpglass-manifest)
endif()
