package dev.revolve.modules.tables;

/** Where the calls to one table go. */
interface TableService {
    /** An object, and the table's interface as that object implements it. */
    record Instance(Class<?> type, Object object) {}

    /** The same instance for as long as it is in service. Throws {@link CallFailure} if there is none just now. */
    Instance get();
}
