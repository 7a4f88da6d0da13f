# The library, static and shared. It needs only GMP and threads.
find_package(Threads REQUIRED)
find_path(GMP_INCLUDE_DIR gmp.h REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)

tuppence_sources(library_sources base row tenpenny match class engine public)
add_library(tuppence_objects OBJECT ${library_sources})
set_target_properties(tuppence_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_compile_definitions(tuppence_objects PRIVATE TP_VERSION="${PROJECT_VERSION}")
target_include_directories(tuppence_objects PRIVATE include src ${GMP_INCLUDE_DIR})

add_library(tuppence_shared SHARED $<TARGET_OBJECTS:tuppence_objects>)
add_library(tuppence_static STATIC $<TARGET_OBJECTS:tuppence_objects>)
# The SONAME's number changes only if a program built on an earlier release would break.
set_target_properties(tuppence_shared PROPERTIES
  EXPORT_NAME tuppence VERSION ${PROJECT_VERSION} SOVERSION 0)
set_target_properties(tuppence_static PROPERTIES EXPORT_NAME static)
foreach(library tuppence_shared tuppence_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tuppence)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE
    $<BUILD_INTERFACE:${GMP_LIBRARY}> $<INSTALL_INTERFACE:gmp> Threads::Threads)
endforeach()
add_library(tuppence::tuppence ALIAS tuppence_shared)
add_library(tuppence::static ALIAS tuppence_static)

# For the command, tests and benchmarks, which may use the headers in src/.
add_library(tuppence_internal INTERFACE)
target_include_directories(tuppence_internal INTERFACE src ${GMP_INCLUDE_DIR})
target_link_libraries(tuppence_internal INTERFACE tuppence_static ${GMP_LIBRARY} Threads::Threads)
