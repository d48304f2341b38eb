# GPU machines build this module against their own PyTorch with their own compiler, so it stays within GCC 13's C++23.
set(CMAKE_CXX_STANDARD 23)

# Separate from the module, so that the tests can call these too.
add_library(raceway_torch_layers OBJECT
  autograd_operation.cpp batch_shard.cpp small_layers.cpp small_products.cpp thread_team.cpp)
target_include_directories(raceway_torch_layers PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(raceway_torch_layers PUBLIC LibTorch::LibTorch PRIVATE Eigen3::Eigen)
# Some of LibTorch's classes have another layout without NDEBUG, and its libraries were built with it.
target_compile_definitions(raceway_torch_layers PUBLIC NDEBUG)
set_source_files_properties(small_layers.cpp small_products.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
target_precompile_headers(raceway_torch_layers PRIVATE <torch/torch.h>)

add_library(raceway-torch MODULE
  adam.cpp allocator.cpp blocks.cpp costs.cpp cpu_executor.cpp cuda_executor.cpp fused_context.cpp
  fused_convolution.cpp fused_gru.cpp fused_layers.cpp fusion.cpp image_branch.cpp layers.cpp network.cpp
  sequence_branch.cpp swin.cpp torch_classifier.cpp ../../base/memory.cpp)
set_target_properties(raceway-torch PROPERTIES PREFIX "" DEFINE_SYMBOL "")
target_link_libraries(raceway-torch PRIVATE raceway_torch_layers)
target_precompile_headers(raceway-torch REUSE_FROM raceway_torch_layers)
if(RACEWAY_CUDA_HEADERS)
  target_sources(raceway-torch PRIVATE cuda_kernels.cpp cuda_support.cpp)
  file(GLOB kernel_sources CONFIGURE_DEPENDS kernels/*)
  # The assembler embeds the kernels' sources, so the compiler does not list them as dependencies.
  set_source_files_properties(cuda_kernels.cpp PROPERTIES OBJECT_DEPENDS "${kernel_sources}")
else()
  target_sources(raceway-torch PRIVATE no_cuda_support.cpp)
endif()
add_dependencies(raceway_backends raceway-torch)
