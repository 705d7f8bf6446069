cmake_minimum_required(VERSION 3.17)
project(bulldozer C)
set(CMAKE_C_STANDARD 11)

find_package(Revolve REQUIRED)
revolve_add_module(bulldozer src/bot.c)
# Without fused multiplications, it plays the same match on every processor.
if(NOT MSVC)
  target_compile_options(bulldozer PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror -ffp-contract=off)
endif()
