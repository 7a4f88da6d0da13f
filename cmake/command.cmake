find_path(GLPK_INCLUDE_DIR glpk.h REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)

# Everything but main, so that tests can call it.
tuppence_sources(command_sources cli prove)
list(FILTER command_sources EXCLUDE REGEX "/cli/main\\.c$")
add_library(tuppence_command STATIC ${command_sources})
target_include_directories(tuppence_command PRIVATE ${GLPK_INCLUDE_DIR})
target_link_libraries(tuppence_command PUBLIC tuppence_internal ${GLPK_LIBRARY} m)

# Relative, so that a tarball works wherever it is unpacked.
include(GNUInstallDirs)
file(RELATIVE_PATH page_from_program
     ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tuppence)
set_property(SOURCE src/cli/web.c PROPERTY
  COMPILE_DEFINITIONS TP_PAGE_FROM_PROGRAM="${page_from_program}")

add_executable(tuppence src/cli/main.c)
target_link_libraries(tuppence PRIVATE tuppence_command)

add_executable(minimax_table EXCLUDE_FROM_ALL tools/minimax_table.c)
target_link_libraries(minimax_table PRIVATE tuppence_command)
