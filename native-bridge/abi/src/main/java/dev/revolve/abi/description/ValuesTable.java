package dev.revolve.abi.description;

import dev.revolve.abi.model.Constants;
import dev.revolve.api.hosttable.Doc;
import dev.revolve.api.hosttable.HostTable;

/** Describes {@code values.h}. */
@HostTable(name = "rv.values")
@Doc("Text and numbers by name: arguments, results and what all scenes share.")
public interface ValuesTable {
    @Constants(prefix = "RV_", doc = "The sets of named values.")
    enum ValueSet {
        @Doc("read: what the scene was entered with")
        ARGUMENTS,
        @Doc("read: what the scene that it pushed ended with")
        RESULT,
        @Doc("read and write: the values of the whole game")
        SHARED,
        @Doc("write: the arguments or the result that go with this call's command")
        OUTGOING
    }

    String getText(int set, String name);

    void putText(int set, String name, String text);

    double getNumber(int set, String name);

    void putNumber(int set, String name, double number);
}
