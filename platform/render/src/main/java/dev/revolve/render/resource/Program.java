package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.ShaderCode;
import java.util.List;

/** A vertex and a fragment shader on the device. */
public final class Program extends Resource {
    private final ShaderCode code;

    Program(ShaderCode code) {
        this.code = code;
    }

    @Override
    public List<Allocation> allocations() {
        return List.of(Allocation.onHeap(this, bytesOf(code.vertex()) + bytesOf(code.fragment())));
    }

    private static long bytesOf(ShaderCode.Stage stage) {
        return (long) stage.spirv().length + stage.glsl().length();
    }

    @Override
    protected void upload(Device device) {
        device.createProgram(slot, code);
    }

    @Override
    void delete(Device device) {
        device.deleteProgram(slot);
    }
}
