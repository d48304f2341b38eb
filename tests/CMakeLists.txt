# Each *_test.cpp is one Qt Test program. Those under app/ link the window; the others only the core.
add_library(raceway_test_support STATIC support/support.cpp)
target_link_libraries(raceway_test_support PUBLIC raceway_project Qt6::Test Matio::Matio HDF5::HDF5)
target_compile_definitions(raceway_test_support PUBLIC RACEWAY_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_precompile_headers(raceway_test_support PRIVATE <QtTest> <complex> <random> <span> <stop_token>)

add_library(raceway_window_driver STATIC support/window_driver.cpp)
target_link_libraries(raceway_window_driver PUBLIC raceway_test_support raceway_gui)
target_precompile_headers(raceway_window_driver PRIVATE <QtTest> <QtWidgets> <QtCharts> <qcustomplot.h> <complex> <random>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  # AUTOMOC would add two build steps to each program.
  qt_generate_moc(${source} "${CMAKE_CURRENT_BINARY_DIR}/${name}.moc" TARGET ${name})
  target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.moc")
  target_include_directories(${name} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(${name} raceway_backends)
  if(source MATCHES "^app/window")
    target_link_libraries(${name} PRIVATE raceway_window_driver)
    target_precompile_headers(${name} REUSE_FROM raceway_window_driver)
  elseif(name STREQUAL small_layers_test)
    # Without the core, whose libraries the copies in LibTorch's folder would hide.
    target_link_libraries(${name} PRIVATE raceway_torch_layers Qt6::Test)
  else()
    target_link_libraries(${name} PRIVATE raceway_test_support)
    target_precompile_headers(${name} REUSE_FROM raceway_test_support)
  endif()
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache;QTEST_FUNCTION_TIMEOUT=900000;QT_LOGGING_RULES=default.warning=false")
endforeach()
foreach(name IN ITEMS cli_test experiment_test gpu_test window_report_test)
  add_dependencies(${name} raceway-cli)
endforeach()

add_test(NAME installed_program_test
  COMMAND "${CMAKE_COMMAND}" "-Dbuild_directory=${PROJECT_BINARY_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/installed_program_test.cmake")
set_tests_properties(installed_program_test PROPERTIES TIMEOUT 1500)

add_executable(raceway-screenshots screenshots/screenshots.cpp)
target_link_libraries(raceway-screenshots PRIVATE raceway_window_driver)
target_precompile_headers(raceway-screenshots REUSE_FROM raceway_window_driver)
add_dependencies(raceway-screenshots raceway_backends)

if(RACEWAY_BENCHMARKS)
  file(GLOB sources CONFIGURE_DEPENDS benchmarks/*.cpp)
  add_executable(raceway-benchmarks ${sources})
  target_link_libraries(raceway-benchmarks PRIVATE raceway_window_driver Fftw::Fftw)
  target_precompile_headers(raceway-benchmarks REUSE_FROM raceway_window_driver)
  set_source_files_properties(benchmarks/bench.cpp PROPERTIES
    COMPILE_DEFINITIONS RACEWAY_PEERS="${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/peers")
  add_custom_target(benchmarks DEPENDS raceway-benchmarks raceway-cli raceway_backends)
endif()

# Always compiled, so that it keeps in step. Only the fuzz preset links it, with Clang's libFuzzer.
if(RACEWAY_FUZZ)
  add_executable(raceway-fuzz fuzz/parsers.cpp)
  target_link_options(raceway-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(raceway-fuzz OBJECT fuzz/parsers.cpp)
endif()
target_link_libraries(raceway-fuzz PRIVATE raceway_project)
