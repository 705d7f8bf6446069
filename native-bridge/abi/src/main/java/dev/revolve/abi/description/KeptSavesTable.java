package dev.revolve.abi.description;

import dev.revolve.api.hosttable.Doc;
import dev.revolve.api.hosttable.HostTable;
import dev.revolve.api.hosttable.Length;

/** Describes {@code kept_saves.h}. */
@HostTable(name = "rv.kept_saves")
@Doc("The copies of the bundle's saves that the platform has kept, as at a rollback. The latest comes first.")
public interface KeptSavesTable {
    @Doc("The time is in seconds since 1970, and the version is that of the bundle that had written the saves.")
    record KeptSavesInfo(
            long time,
            int number,
            int slotCount,
            @Length(64) String version,
            @Length(128) String reason) {}

    int count();

    KeptSavesInfo at(int index);

    @Doc("Makes all slots what they are in the copy with that number. The present saves are kept as a new copy.")
    void restore(int number);
}
