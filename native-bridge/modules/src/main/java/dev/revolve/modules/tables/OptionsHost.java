package dev.revolve.modules.tables;

import static dev.revolve.modules.tables.Lookups.choice;

import dev.revolve.abi.description.OptionsTable;
import dev.revolve.api.storage.Option;
import dev.revolve.api.storage.Options;
import dev.revolve.api.storage.OptionsPage;

/** The options that bundles describe with Metatype. */
final class OptionsHost implements OptionsTable {
    private final Options options;

    OptionsHost(SceneTables tables) {
        options = tables.scope().options();
    }

    @Override
    public String get(String pid, String name) {
        String value = options.values(pid).find(name);
        if (value == null) {
            throw new IllegalArgumentException("there is no option '" + name + "' in " + pid);
        }
        return value;
    }

    @Override
    public void set(String pid, String name, String value) {
        options.set(pid, name, value);
    }

    @Override
    public int pageCount() {
        return options.pages().size();
    }

    @Override
    public OptionsPageStruct pageAt(int index) {
        OptionsPage page = choice(options.pages(), index, "page");
        return new OptionsPageStruct(
                page.pid(), page.title(), page.description(), page.options().size());
    }

    @Override
    public OptionStruct optionAt(int page, int index) {
        Option option = choice(choice(options.pages(), page, "page").options(), index, "option");
        return new OptionStruct(
                option.name(),
                option.label(),
                option.description(),
                String.join("\n", option.choices()),
                String.join("\n", option.choiceLabels()),
                option.kind().ordinal(),
                (float) option.min(),
                (float) option.max());
    }
}
