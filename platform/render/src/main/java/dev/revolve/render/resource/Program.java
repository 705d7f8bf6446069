package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.ShaderCode;

/** A vertex and a fragment shader on the device. */
public final class Program extends Resource {
    private final ShaderCode code;

    Program(ShaderCode code) {
        this.code = code;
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
