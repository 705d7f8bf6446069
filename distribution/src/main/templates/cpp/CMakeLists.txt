cmake_minimum_required(VERSION 3.17)
project(module CXX)
set(CMAKE_CXX_STANDARD 17)

# On another machine, set REVOLVE_SDK to Revolve's folder. `revolve pack` and `revolve dev` use their own.
find_package(Revolve REQUIRED HINTS "$ENV{REVOLVE_SDK}/sdk/cmake" "@SDK_CMAKE@")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
revolve_add_module(@NAME@-module ${sources})
if(NOT MSVC)
  target_compile_options(@NAME@-module PRIVATE -Wall -Wextra)
endif()
