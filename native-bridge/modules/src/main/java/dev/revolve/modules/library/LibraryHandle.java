package dev.revolve.modules.library;

import static java.lang.foreign.ValueLayout.ADDRESS;

import dev.revolve.api.library.LibraryException;
import dev.revolve.api.library.NativeLibrary;
import dev.revolve.api.library.NativeObject;
import dev.revolve.spi.guest.Natives;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** A handle on a load: its owner, or one that is borrowed from another. */
final class LibraryHandle implements NativeLibrary, ReleaseStack.Held {
    private static final MethodHandle GIVES_POINTER = Natives.pointerTo(FunctionDescriptor.of(ADDRESS));
    private static final MethodHandle TAKES_POINTER = Natives.pointerTo(FunctionDescriptor.ofVoid(ADDRESS));
    private static final String OWN_INTERFACE = "rv_library_interface";

    private final LibraryLoad load;
    private final ReleaseStack holder;
    private final boolean owner;
    private final CallGuard gate;

    /** The life of the addresses that are handed out. */
    @SuppressWarnings("MustBeClosedChecker") // It is closed with the handle.
    private final Arena addresses = Arena.ofShared();

    private final ReleaseStack dependents = new ReleaseStack();

    /** Objects with the same table share a class. */
    private final Map<List<Object>, Binding<?>> objectClasses = new ConcurrentHashMap<>();

    /** Calls share it and closing takes it, so that no object is half made when the library goes. */
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    private boolean released;

    LibraryHandle(LibraryLoad load, ReleaseStack holder, boolean owner) {
        this.load = load;
        this.holder = holder;
        this.owner = owner;
        gate = new CallGuard("the library " + load.fileName(), MemorySegment.NULL, load.mark);
    }

    @Override
    public String fileName() {
        return load.fileName();
    }

    @Override
    public int loadCount() {
        return load.count();
    }

    @Override
    public boolean isOpen() {
        return gate.isOpen();
    }

    @Override
    public boolean isOwner() {
        return owner;
    }

    @Override
    public NativeLibrary borrow() {
        return whileOpen(() -> dependents.add(new LibraryHandle(load, dependents, false)));
    }

    @Override
    public Optional<MemorySegment> find(String symbol) {
        return whileOpen(() -> load.library().find(symbol).map(address -> address.reinterpret(addresses, null)));
    }

    @Override
    public MemorySegment require(String symbol) {
        return find(symbol)
                .orElseThrow(() -> new LibraryException(fileName() + " does not export " + symbol
                        + ". Check the spelling, and declare it with RV_EXPORT and C linkage"));
    }

    @Override
    public <T> T bind(Class<T> functions) {
        return whileOpen(() ->
                new Binding<>(functions, new Exports(load.library()::find), fileName(), false).create(gate, () -> {}));
    }

    @Override
    public <T> T ownInterface(Class<T> type) {
        return whileOpen(() -> {
            MemorySegment address = load.library()
                    .findOwn(OWN_INTERFACE)
                    .map(function -> (MemorySegment) load.call(GIVES_POINTER, function))
                    .filter(table -> table.address() != 0)
                    .orElseThrow(() -> new LibraryException(fileName() + " offers no interface of its own. Define "
                            + OWN_INTERFACE + " as revolve_library.h declares it, or bind its exported functions"));
            FunctionTable table = new FunctionTable(address, FunctionTable.HEAD_BYTES);
            table.requireVersion(type, fileName());
            return new Binding<>(type, table, fileName(), false).create(gate, () -> {});
        });
    }

    @Override
    public <T extends NativeObject> T create(String factory, Class<T> type) {
        return whileOpen(() -> {
            MemorySegment self = (MemorySegment) load.call(GIVES_POINTER, require(factory));
            MemorySegment address = self.address() == 0
                    ? self
                    : self.reinterpret(ADDRESS.byteSize()).get(ADDRESS, 0);
            if (address.address() == 0) {
                throw new LibraryException(
                        factory + " in " + fileName() + " returned NULL, or an rv_object with no table");
            }
            FunctionTable table = new FunctionTable(address, FunctionTable.OBJECT_HEAD_BYTES);
            Instance instance = dependents.add(new Instance(self, table.destructor(), "an object from " + factory));
            try {
                table.requireVersion(type, fileName());
                Binding<?> binding = objectClasses.computeIfAbsent(
                        List.of(type, address.address()), _ -> new Binding<>(type, table, fileName(), true));
                return type.cast(binding.create(instance.calls, instance::release));
            } catch (RuntimeException e) {
                instance.release();
                throw e;
            }
        });
    }

    private <T> T whileOpen(Supplier<T> work) {
        lock.readLock().lock();
        try {
            gate.requireOpen();
            return work.get();
        } finally {
            lock.readLock().unlock();
        }
    }

    @Override
    public void close() {
        release();
    }

    @Override
    public boolean release() {
        lock.writeLock().lock();
        try {
            if (released) {
                return true;
            }
            boolean idle = gate.close() && CallGuard.close(addresses);
            idle &= dependents.releaseAll();
            // A borrowed handle that is still in use stays on its lender's list, and holds up that one's unload.
            released = idle || owner;
            if (released) {
                holder.remove(this);
            }
            if (owner && idle) {
                load.giveBack();
            } else if (owner) {
                load.abandon();
            }
            return idle;
        } finally {
            lock.writeLock().unlock();
        }
    }

    /** An object of the library's. */
    private final class Instance implements ReleaseStack.Held {
        private final MemorySegment self;
        private final MemorySegment destructor;
        private final CallGuard calls;
        private boolean destroyed;

        Instance(MemorySegment self, MemorySegment destructor, String subject) {
            this.self = self;
            this.destructor = destructor;
            calls = new CallGuard(subject + " in " + fileName(), self, load.mark);
        }

        @Override
        public synchronized boolean release() {
            if (!destroyed && calls.close()) {
                destroyed = true;
                if (destructor.address() != 0) {
                    load.call(TAKES_POINTER, destructor, self);
                }
                dependents.remove(this);
            }
            return destroyed;
        }
    }
}
