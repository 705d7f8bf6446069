cmake_minimum_required(VERSION 3.17)
project(motion C)
set(CMAKE_C_STANDARD 11)

# On another machine, set REVOLVE_SDK to Revolve's folder. `revolve pack` and `revolve dev` use their own.
find_package(Revolve REQUIRED HINTS "$ENV{REVOLVE_SDK}/sdk/cmake" "@SDK_CMAKE@")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/main/c/*.c)
revolve_add_library(motion ${sources})
if(NOT MSVC)
  target_compile_options(motion PRIVATE -Wall -Wextra)
endif()
