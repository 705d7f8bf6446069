package dev.revolve.abi.description;

import dev.revolve.abi.model.Constants;
import dev.revolve.api.hosttable.Doc;
import dev.revolve.api.hosttable.HostTable;
import dev.revolve.api.hosttable.Length;

/** Describes {@code options.h}. */
@HostTable(name = "rv.options")
@Doc(
        "The options that bundles describe with Metatype, as in OSGI-INF/metatype. The settings screen has a page for each.")
@Constants(prefix = "RV_OPTION_", of = dev.revolve.api.storage.Option.Kind.class)
public interface OptionsTable {
    record OptionsPageStruct(
            @Length(256) String pid,
            @Length(256) String title,
            @Length(512) String description,
            int optionCount) {}

    record OptionStruct(
            @Length(256) String name,
            @Length(256) String label,
            @Length(512) String description,
            @Doc("one to a line") @Length(2048) String choices,
            @Doc("likewise") @Length(2048) String choiceLabels,
            @Doc("RV_OPTION_*") int kind,
            float min,
            float max) {}

    String get(String pid, String name);

    void set(String pid, String name, String value);

    int pageCount();

    OptionsPageStruct pageAt(int index);

    OptionStruct optionAt(int page, int index);
}
