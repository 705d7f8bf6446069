cmake_minimum_required(VERSION 3.17)
project(serpent CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(Revolve REQUIRED)
revolve_add_module(serpent src/scene.cpp)
if(NOT MSVC)
  target_compile_options(serpent PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror)
endif()
