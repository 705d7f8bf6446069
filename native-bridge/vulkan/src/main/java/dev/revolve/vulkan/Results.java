package dev.revolve.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.backend.OutOfDeviceMemoryException;
import java.nio.LongBuffer;
import java.util.function.ToIntFunction;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.KHRSurface;

/** Turns Vulkan's results into the SPI's exceptions. */
final class Results {
    private Results() {}

    static void check(int result, String action) {
        if (result < 0) {
            throw new DeviceException("can't " + action + ": "
                    + switch (result) {
                        case VK_ERROR_DEVICE_LOST -> "the device was lost";
                        case VK_ERROR_INCOMPATIBLE_DRIVER -> "no Vulkan driver is installed";
                        case VK_ERROR_OUT_OF_HOST_MEMORY, VK_ERROR_OUT_OF_DEVICE_MEMORY -> "there is too little memory";
                        case KHRSurface.VK_ERROR_SURFACE_LOST_KHR -> "the window's surface was lost";
                        default -> "Vulkan's error " + result;
                    });
        }
    }

    /** After a call that makes something. What does not fit is its owner's problem, not the device's. */
    static void checkMade(int result, String what, long bytes) {
        if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
            throw new OutOfDeviceMemoryException(what, bytes);
        }
        check(result, "make " + what);
    }

    /** Runs a call that makes an object, and returns its handle. */
    static long create(String what, ToIntFunction<LongBuffer> call) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer handle = stack.callocLong(1);
            checkMade(call.applyAsInt(handle), what, 0);
            return handle.get(0);
        }
    }
}
