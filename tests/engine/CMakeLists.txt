# Each test_*.py asks the library through a runner. The manual's examples also go through the
# Python package, here, and through the WebAssembly, in web/.
add_executable(answer runners/answer.c)
target_link_libraries(answer PRIVATE tuppence_static)

file(GLOB tests CONFIGURE_DEPENDS test_*.py)
foreach(test ${tests})
  cmake_path(GET test STEM name)
  string(REGEX REPLACE "^test" engine name ${name})
  add_test(NAME ${name} COMMAND python3 -B ${test} $<TARGET_FILE:answer>)
endforeach()

execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/python.sh ERROR_QUIET
                OUTPUT_VARIABLE python OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT python)
  return()
endif()
execute_process(COMMAND ${python} -c "import sysconfig; print(sysconfig.get_path('include'))"
                OUTPUT_VARIABLE headers OUTPUT_STRIP_TRAILING_WHITESPACE)

# The package, over the library that is already built.
add_library(python_library MODULE ${PROJECT_SOURCE_DIR}/python/library.c)
set_target_properties(python_library PROPERTIES
  PREFIX "" OUTPUT_NAME _library LIBRARY_OUTPUT_DIRECTORY tuppence)
target_include_directories(python_library SYSTEM PRIVATE ${headers})
target_compile_options(python_library PRIVATE $<$<BOOL:${TUPPENCE_WERROR}>:-Werror>)
target_link_libraries(python_library PRIVATE tuppence_internal)
target_link_options(python_library PRIVATE $<$<PLATFORM_ID:Darwin>:LINKER:-undefined,dynamic_lookup>)
file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/tuppence/*.py)
foreach(module ${modules})
  cmake_path(GET module FILENAME name)
  configure_file(${module} tuppence/${name} COPYONLY)
endforeach()

# Python cannot load a library that has sanitizers. `make test-package` runs this on the wheel.
if(NOT TUPPENCE_SANITIZE)
  add_test(NAME engine_examples_python WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
           COMMAND python3 -B test_examples.py ${python} runners/answer.py)
  set_tests_properties(engine_examples_python PROPERTIES
    ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()
