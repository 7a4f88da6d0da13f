find_package(cmocka REQUIRED)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE .)
target_link_libraries(test_support INTERFACE tuppence_command ${CMOCKA_LIBRARIES})

# A folder's helpers are compiled once, for all its tests.
function(link_helpers test area)
  file(GLOB helpers CONFIGURE_DEPENDS ${area}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(helpers AND NOT TARGET ${area}_helpers)
    add_library(${area}_helpers STATIC ${helpers})
    target_link_libraries(${area}_helpers PRIVATE test_support)
  endif()
  target_link_libraries(${test} PRIVATE $<TARGET_NAME_IF_EXISTS:${area}_helpers> test_support)
endfunction()

# In each folder, test_*.c is a cmocka program and the folder's other C files are its helpers;
# test_*.sh drives the command. shared/ is optional: tests that need it skip without it.
set(shared_dir "${PROJECT_SOURCE_DIR}/../shared")
add_custom_target(thread_tests)
add_dependencies(thread_tests tuppence)
file(GLOB tests CONFIGURE_DEPENDS */test_*.c */test_*.sh)
foreach(test ${tests})
  cmake_path(GET test PARENT_PATH folder)
  cmake_path(GET folder FILENAME area)
  cmake_path(GET test STEM name)
  string(REGEX REPLACE "^test" ${area} name ${name})
  if(test MATCHES "\\.c$")
    add_executable(${name} ${test})
    link_helpers(${name} ${area})
    add_test(NAME ${name} COMMAND ${name})
  else()
    string(APPEND name "_sh")
    add_test(NAME ${name} COMMAND bash ${test})
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
    "TUPPENCE=$<TARGET_FILE:tuppence>;SOURCE_DIR=${PROJECT_SOURCE_DIR};SHARED_DIR=${shared_dir}")

  # ThreadSanitizer runs the tests that speak of threads.
  file(STRINGS ${test} mentions REGEX "threads|THREADS")
  if(mentions)
    set_tests_properties(${name} PROPERTIES LABELS threads)
    if(TARGET ${name})
      add_dependencies(thread_tests ${name})
    endif()
  endif()
endforeach()

add_subdirectory(engine)

# The longest goes early, so that it is not left running alone.
set_tests_properties(row_scan PROPERTIES COST 100)

target_link_options(trust_allocations PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=pthread_create)

# Always compiled, so that they are linted and cannot rot; linked only for fuzzing.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/fuzz_*.c)
add_custom_target(fuzzers)
foreach(fuzzer ${fuzzers})
  get_filename_component(name ${fuzzer} NAME_WE)
  if(TUPPENCE_FUZZ)
    add_executable(${name} ${fuzzer})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${fuzzer})
  endif()
  target_link_libraries(${name} PRIVATE tuppence_command)
  add_dependencies(fuzzers ${name})
endforeach()
