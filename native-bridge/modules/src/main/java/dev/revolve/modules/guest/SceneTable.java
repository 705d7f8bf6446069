package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;

/** A module's {@code rv_scene}, found through its entry point, with the ABI version checked before all else. */
final class SceneTable {
    private static final MethodHandle ENTRY = Natives.pointerTo(FunctionDescriptor.of(ADDRESS));
    private static final int MAX_SCENES = 4096;

    private final MemorySegment[] functions = new MemorySegment[SceneCall.values().length];
    private final long instanceSize;

    private SceneTable(MemorySegment scene) {
        instanceSize = Integer.toUnsignedLong(scene.get(JAVA_INT, Abi.offset(Abi.SCENE, "instance_size")));
        for (SceneCall call : SceneCall.values()) {
            boolean function = call != SceneCall.OPEN && call != SceneCall.SHARE;
            long at = function ? Abi.offset(Abi.SCENE, call.label()) : scene.byteSize();
            // A table from an earlier minor version ends sooner.
            functions[call.ordinal()] =
                    at + ADDRESS.byteSize() <= scene.byteSize() ? scene.get(ADDRESS, at) : MemorySegment.NULL;
        }
    }

    static SceneTable find(SharedLibrary library, String libraryName, String id) {
        MemorySegment module = moduleOf(library, libraryName);
        int count = module.get(JAVA_INT, Abi.offset(Abi.MODULE, "scene_count"));
        MemorySegment scenes = module.get(ADDRESS, Abi.offset(Abi.MODULE, "scenes"));
        if (count < 0 || count > MAX_SCENES || (count > 0 && scenes.address() == 0)) {
            throw malformed(libraryName, "rv_module has no proper list of scenes");
        }
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            MemorySegment pointer =
                    scenes.reinterpret(count * ADDRESS.byteSize()).getAtIndex(ADDRESS, i);
            MemorySegment scene = sized(
                    pointer, Abi.offset(Abi.SCENE, "size"), Abi.offset(Abi.SCENE, "load"), libraryName, "rv_scene");
            MemorySegment name = scene.get(ADDRESS, Abi.offset(Abi.SCENE, "id"));
            ids.add(name.address() == 0 ? "one with no id" : Natives.text(name));
            if (ids.getLast().equals(id)) {
                return new SceneTable(scene);
            }
        }
        throw new CallFailure(
                "its library " + libraryName + " has no scene '" + id + "', only " + ids,
                "Use the same id in the rv_scene and in Revolve-Scenes in bnd.bnd.");
    }

    private static MemorySegment moduleOf(SharedLibrary library, String libraryName) {
        MemorySegment entry = library.find(Abi.ENTRY_POINT)
                .orElseThrow(
                        () -> new CallFailure(
                                "its library " + libraryName + " is missing the entry point " + Abi.ENTRY_POINT,
                                "Define 'RV_EXPORT const rv_module *rv_entry(void)', as revolve.h declares it, and pack it again."));
        MemorySegment module = (MemorySegment) Natives.call(ENTRY, entry);
        if (module.address() == 0) {
            throw malformed(libraryName, "rv_entry returned NULL");
        }
        MemorySegment version = module.reinterpret(Abi.offset(Abi.MODULE, "size"));
        long major = Integer.toUnsignedLong(version.get(JAVA_INT, Abi.offset(Abi.MODULE, "abi_major")));
        long minor = Integer.toUnsignedLong(version.get(JAVA_INT, Abi.offset(Abi.MODULE, "abi_minor")));
        if (major != Abi.MAJOR || minor > Abi.MINOR) {
            boolean old = major < Abi.MAJOR;
            throw new CallFailure(
                    "its library " + libraryName + " is built for ABI " + major + "." + minor + ", which is too "
                            + (old ? "old" : "new") + " for this runtime's " + Abi.MAJOR + "." + Abi.MINOR,
                    "Build it against this runtime's revolve.h" + (old ? "." : ", or run it on a newer Revolve."));
        }
        return sized(module, Abi.offset(Abi.MODULE, "size"), Abi.MODULE.byteSize(), libraryName, "rv_module");
    }

    private static MemorySegment sized(
            MemorySegment pointer, long sizeAt, long least, String libraryName, String struct) {
        long size = pointer.address() == 0
                ? 0
                : Integer.toUnsignedLong(pointer.reinterpret(least).get(JAVA_INT, sizeAt));
        if (size < least) {
            throw malformed(libraryName, "an " + struct + " is NULL, or its size is not sizeof(" + struct + ")");
        }
        return pointer.reinterpret(size);
    }

    private static CallFailure malformed(String libraryName, String problem) {
        return new CallFailure(
                "in its library " + libraryName + ", " + problem, "Fill in the tables as revolve.h describes.");
    }

    /** The function's address, which is 0 if the scene has none. */
    MemorySegment function(SceneCall call) {
        return functions[call.ordinal()];
    }

    long instanceSize() {
        return instanceSize;
    }
}
