# The page's tests. `make web` builds the page itself, and they are skipped until it has.
add_executable(native_engine ../examples/requests.c)
target_link_libraries(native_engine PRIVATE tuppence_static)

# Only the WebAssembly links this; it is compiled here so that it is linted.
add_library(wasm_exports OBJECT ../js/exports.c)
target_link_libraries(wasm_exports PRIVATE tuppence_static)
target_compile_options(wasm_exports PRIVATE $<$<BOOL:${TUPPENCE_WERROR}>:-Werror>)

# Coverage is judged without these tests, so their counts are put aside.
set(environment GCOV_PREFIX=${CMAKE_CURRENT_BINARY_DIR}/uncounted
    TUPPENCE=$<TARGET_FILE:tuppence> NATIVE_ENGINE=$<TARGET_FILE:native_engine>)
file(GLOB tests CONFIGURE_DEPENDS tests/*.test.ts)
foreach(test ${tests})
  get_filename_component(name ${test} NAME_WE)
  add_test(NAME page_${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${test})
  set_tests_properties(page_${name} PROPERTIES
    LABELS page SKIP_RETURN_CODE 77 COST 10 ENVIRONMENT "${environment}")
endforeach()

add_test(NAME page_examples WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND python3 -B tests/engine/test_examples.py web/run.sh web/tests/answer.ts)
set_tests_properties(page_examples PROPERTIES LABELS page)

# `make test` leaves these to LONG=ON, and so to CI, to stay under three minutes.
set(long every-row-lesson every-tenpenny-lesson path answers class plans print backup
         site start oldest)
list(TRANSFORM long PREPEND page_)
set_property(TEST ${long} APPEND PROPERTY LABELS long)

# The longest go first, and the native tests last, so that none is left running alone.
set_tests_properties(page_every-row-lesson page_row page_recent page_path page_tenpenny page_set-work
                     PROPERTIES COST 100)
