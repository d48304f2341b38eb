raceway_add_library(base base PUBLIC Qt6::Core)
target_include_directories(raceway_base PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(raceway_base PUBLIC RACEWAY_VERSION="${PROJECT_VERSION}")
target_precompile_headers(raceway_base PRIVATE
  <QtCore> <algorithm> <complex> <functional> <map> <memory> <optional> <random> <span> <stop_token> <vector>)

if(RACEWAY_TRANSLATIONS)
  qt_add_translation(translations ../translations/raceway_zh_CN.ts OPTIONS -silent)
  qt_add_resources(raceway_base translations PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})
endif()

raceway_add_library(signal signal PUBLIC raceway_base)
raceway_add_library(io io PUBLIC raceway_signal
  PRIVATE Matio::Matio HDF5::HDF5 SndFile::SndFile ZLIB::ZLIB Deflate::Deflate FastFloat::FastFloat
          dragonbox::dragonbox)
qt_add_resources(raceway_io public_sets PREFIX / BASE ../resources FILES ../resources/public-sets.json)
raceway_add_library(dsp dsp PUBLIC raceway_io PRIVATE Fftw::Fftw Soxr::Soxr)
raceway_add_library(diagnosis diagnosis PUBLIC raceway_dsp)
raceway_add_library(metrics metrics PUBLIC raceway_base PRIVATE Eigen3::Eigen)
raceway_add_library(datasets datasets PUBLIC raceway_diagnosis)
qt_add_resources(raceway_datasets public_labels PREFIX / BASE ../resources FILES ../resources/public-labels.json)
raceway_add_library(learning learning PUBLIC raceway_datasets raceway_metrics PRIVATE ZLIB::ZLIB)
raceway_add_library(experiments experiments PUBLIC raceway_learning)
raceway_add_library(project project PUBLIC raceway_experiments)
qt_add_resources(raceway_project lessons PREFIX / BASE ../resources FILES ../resources/lessons.json)

foreach(name signal io dsp diagnosis metrics datasets learning experiments project)
  target_precompile_headers(raceway_${name} REUSE_FROM raceway_base)
endforeach()

# The modules that core/learning loads at run time.
add_custom_target(raceway_backends)
add_subdirectory(learning/torch)
if(RACEWAY_XGBOOST)
  add_subdirectory(learning/trees)
endif()
