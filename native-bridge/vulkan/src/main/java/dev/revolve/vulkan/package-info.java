/** The Vulkan 1.3 back end. */
@NullMarked
package dev.revolve.vulkan;

import org.jspecify.annotations.NullMarked;
