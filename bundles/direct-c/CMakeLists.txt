cmake_minimum_required(VERSION 3.17)
project(bars C)
set(CMAKE_C_STANDARD 11)

find_package(Revolve REQUIRED)
revolve_add_module(bars src/scene.c)
if(NOT MSVC)
  target_compile_options(bars PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror)
endif()
